package twinpad.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.EVERY_PICTURE;
import static twinpad.browser.Needs.Feature.GAMEPADS;
import static twinpad.browser.Needs.Feature.SERVICE_WORKER;
import static twinpad.browser.Needs.Feature.SOUND;

import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twinpad.web.ProbeRom;
import twinpad.web.Zips;

@Needs({EVERY_PICTURE, SOUND, GAMEPADS, SERVICE_WORKER})
class SoloPageTest extends BrowserTest {
  @Test
  void aFirstVisitPlaysTheBuiltInGameWithSoundInWebAssembly() {
    Tab tab = visitor().visit(url());
    tab.page.keyboard().press("Enter");
    Diagnostics playing = tab.await(now -> now.frame() > 130 && now.sound().mostQueuedMillis() > 0);
    assertThat(playing.backend()).isEqualTo("wasm");
    assertThat(playing.hashes()).hasSizeGreaterThanOrEqualTo(120);
    assertThat(tab.page.title()).startsWith("Brink");
  }

  @Test
  void aPickedGameAnswersTheKeyboardAndItsBatterySaveSurvivesAReload() {
    Tab tab = visitor().visit(url()).openProbe(0);
    tab.countTo(1);
    tab.countTo(2);
    tab.awaitFrames(150);
    tab.page.reload();
    tab.awaitCount(2);
  }

  @Test
  void aDroppedZipPlaysAtOnce() {
    byte[] zip = Zips.of(Map.of("readme.txt", new byte[9], "PROBE.NES", ProbeRom.bytes()));
    Tab tab = visitor().visit(url());
    tab.page.evaluate(
        """
        (zip) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(atob(zip), (c) => c.charCodeAt(0))], 'games'));
          document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
        }""",
        Base64.getEncoder().encodeToString(zip));
    tab.awaitCount(0);
    assertThat(tab.page.title()).startsWith("PROBE");
  }

  @Test
  void badFilesAreEachExplainedAndTheGameGoesOn() {
    Tab tab = visitor().visit(url()).openProbe(0);
    byte[] unknownMapper = ProbeRom.bytes();
    unknownMapper[6] = (byte) 0xE0;
    unknownMapper[7] = (byte) 0xF0;
    byte[] zip = Zips.of(Map.of("a.nes", ProbeRom.bytes()));
    tab.open("letter.nes", "Dear friend".getBytes(UTF_8)).awaitText("not a NES game");
    tab.open("cut.nes", Arrays.copyOf(ProbeRom.bytes(), 5000)).awaitText("cut off");
    tab.open("odd.nes", unknownMapper).awaitText("mapper 254");
    tab.open("cut.zip", Arrays.copyOf(zip, 80)).awaitText("This zip");
    tab.countTo(1);
  }

  @Test
  void markupInAFileNameStaysText() {
    Tab tab = visitor().visit(url()).open("<img src=x>.nes", ProbeRom.bytes());
    tab.awaitText("<img src=x>");
    assertThat(tab.page.locator("img[src=x]").count()).isZero();
  }

  @Test
  void afterACrashAReloadStartsSafelyInJavaScript() {
    Tab tab = visitor().visit(url()).openProbe(0);
    tab.page.workers().get(0).evaluate("void setTimeout(() => { throw new Error('a trap'); })");
    tab.awaitText("Twinpad has stopped");
    tab.page.reload();
    tab.awaitText("started with its built-in game");
    assertThat(tab.diagnostics().backend()).isEqualTo("js");
    tab.click("Library").click("Probe").awaitCount(0);
  }
}

package twinpad.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twinpad.nes.cartridge.Cheat;
import twinpad.web.ProbeRom;
import twinpad.web.Zips;

class GameSettingsPageTest extends BrowserTest {
  @Test
  void theRegionIsShownAndChangeableAndCheatsAndPatchesApply() {
    Tab tab = visitor().visit(url()).open("Probe (Europe).nes", ProbeRom.bytes());
    tab.awaitText("PAL");
    tab.click("Game").page.getByLabel("Region").selectOption("Dendy");
    tab.awaitText("Restarted");
    assertThat(tab.page.locator(".now").innerText()).contains("DENDY");

    tab.page.getByLabel("Game Genie code").fill("SXIOP");
    tab.click("Add").page.locator(".notice[data-is=problem]").waitFor();
    assertThat(tab.page.getByLabel("Game Genie code").inputValue()).isEqualTo("SXIOP");

    String code =
        new Cheat(ProbeRom.COLOUR_ADDRESS, ProbeRom.FIRST_COLOUR + 2, Cheat.ALWAYS).code();
    tab.page.getByLabel("Game Genie code").fill(code);
    tab.click("Add").awaitCount(2);
    tab.click("Remove " + code).awaitCount(0);
    tab.pick("Apply an IPS", "hack.ips", ProbeRom.patchToStartAt(5)).awaitCount(5);
  }

  @Test
  void aClickOnThePictureFiresTheZapper() {
    Tab tab = visitor().visit(url()).openProbe(0);
    tab.click("Game").page.getByLabel("Plugged in").selectOption("Pad and Zapper");
    tab.page.locator(".aiming #screen").click();
    tab.awaitCount(1);
  }

  @Test
  void aZipOfSeveralGamesGivesAChoiceAndOtherFormatsAreNamed() {
    Tab tab = visitor().visit(url());
    tab.open("games.7z", "7z\u00BC\u00AF'\u001C and so on".getBytes(ISO_8859_1)).awaitText("7z");
    tab.open("two.zip", Zips.of(Map.of("One.nes", ProbeRom.bytes(), "Two.nes", ProbeRom.bytes())));
    tab.click("Two.nes").awaitCount(0);
    assertThat(tab.page.title()).startsWith("Two");
  }

  @Test
  void afterASpeedIsPickedTheArrowKeysGoToTheGame() {
    Tab tab = visitor().visit(url());
    Locator speed = tab.page.getByLabel("Speed", new Page.GetByLabelOptions().setExact(true));
    speed.dispatchEvent("pointerdown");
    speed.focus();
    speed.selectOption("50");
    tab.page.keyboard().down("ArrowDown");
    tab.awaitHeld(5);
    assertThat(speed.inputValue()).isEqualTo("50");
  }
}

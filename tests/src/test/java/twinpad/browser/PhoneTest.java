package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.GAMEPADS;
import static twinpad.browser.Needs.Feature.SERVICE_WORKER;
import static twinpad.browser.Needs.Feature.SOUND;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import java.util.List;
import org.junit.jupiter.api.Test;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Policy;
import twinpad.saves.Archive;

class PhoneTest extends BrowserTest {
  private static final int A = 0;
  private static final int B = 1;
  private static final int UP = 4;
  private static final int RIGHT = 7;

  @Test
  void aThumbRollsSlidesRestsAndIsCancelledAsOnARealPad() {
    Tab tab = phone(390, 844);
    tab.page.addInitScript("window.buzzes = 0; navigator.vibrate = () => buzzes++");
    Thumb thumb = new Thumb(tab.visit(url()));

    thumb.onButton(B);
    tab.awaitHeld(B);
    thumb.on(".faces", 0.5, 0.5);
    tab.awaitHeld(B, A);
    thumb.onButton(A);
    tab.awaitHeld(A);
    thumb.on(".faces", 0.9, 0.95);
    tab.awaitHeld();
    thumb.lift();

    thumb.onButton(RIGHT);
    tab.awaitHeld(RIGHT);
    thumb.on(".cross", 1.05, -0.05);
    tab.awaitHeld(UP, RIGHT);
    tab.awaitFrames(60); // Long enough for a menu or a selection to come up.
    thumb.cancel();
    tab.awaitHeld();

    assertThat(tab.page.evaluate("[buzzes, visualViewport.scale, String(getSelection())]"))
        .isEqualTo(List.of(4, 1, ""));
  }

  @Test
  void withoutAFullScreenApiTheGameStillFillsThePageAndBackUndoesThat() {
    Tab tab = phone(844, 390);
    tab.page.addInitScript("delete Element.prototype.requestFullscreen");
    tab.visit(url()).click("Rewind and speed").button("Full screen").tap();
    assertThat(tab.button("Invite a friend").isVisible()).isFalse();
    assertThat(tab.page.locator(".touch .cross").isVisible()).isTrue();
    tab.page.goBack();
    tab.button("Invite a friend").waitFor();
  }

  @Test
  void theGameWaitsBehindTheMenuAndBackClosesOneLayerAtATimeBeforeItLeaves() {
    Tab tab = phone(375, 553).visit(url());
    String link = tab.click("Library").click("Back to the game").invite();
    tab.click("QR code").awaitText("Scan to join");
    int frame = tab.diagnostics().frame();

    tab.page.goBack();
    tab.poll(() -> tab.page.getByText("Scan to join").isHidden(), Boolean.TRUE::equals);
    tab.page.waitForTimeout(200);
    assertThat(tab.diagnostics().frame()).isEqualTo(frame);
    tab.page.goBack();
    tab.awaitFrames(10);
    assertThat(tab.page.url()).isEqualTo(link);

    tab.page.evaluate("setTimeout(() => history.back(), 50)");
    tab.page.waitForURL("about:blank");
  }

  @Test
  @Needs({SOUND, GAMEPADS})
  void soundIsMeantForPlaybackComesBackAfterAnotherAppAndStartsFromAGamepad() {
    Tab tab = phone(390, 664);
    tab.page.addInitScript(
        """
        navigator.audioSession = { type: 'auto' };
        window.AudioContext = class extends AudioContext {
          constructor(options) { super(options); window.speaker = this; }
        };
        const pad = { index: 0, id: 'pad', axes: [], buttons: [{ pressed: true }] };
        navigator.getGamepads = () => [pad];
        window.plug = () => dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));
        """);
    tab.visit(url()).page.locator("#screen").tap();
    assertThat(tab.page.evaluate("navigator.audioSession.type")).isEqualTo("playback");
    for (String cause :
        List.of("document.dispatchEvent(new Event('visibilitychange'))", "plug()")) {
      tab.await(now -> now.sound().running());
      tab.page.evaluate("speaker.suspend()");
      tab.await(now -> !now.sound().running());
      tab.page.evaluate(cause);
    }
    tab.await(now -> now.sound().running());
  }

  @Test
  void aBrowserThatIsTooOldOrPromisesNoStorageSaysSo() throws Exception {
    Tab tab = phone(390, 664);
    tab.page.addInitScript("navigator.storage.persist = async () => false");
    tab.visit(url()).openProbe(0).awaitText("may delete your saves");
    assertThat(Archive.recognises(tab.click("Library").download("Download a backup"))).isTrue();
    tab.click("Add to Home Screen").awaitText("press Share");

    tab.page.addInitScript("delete HTMLCanvasElement.prototype.transferControlToOffscreen");
    tab.page.reload();
    tab.awaitText("too old for Twinpad");
  }

  @Test
  void noFilePickerFiltersByExtension() {
    for (String page : List.of("", "inspector.html", "benchmark.html")) {
      Tab tab = phone(390, 844);
      tab.page.navigate(url() + page);

      assertThat(tab.page.locator("[type=file]").all())
          .isNotEmpty()
          .allMatch(picker -> picker.getAttribute("accept") == null);
    }
  }

  @Test
  void theScreenStaysLitWhileTheGameRuns() {
    Tab tab = phone(390, 844);
    tab.page.addInitScript(
        "navigator.wakeLock.request = async () => (window.lit = true, { release: () => (lit = false) })");
    tab.visit(url());
    tab.poll(() -> tab.page.evaluate("window.lit"), Boolean.TRUE::equals);

    tab.button("Pause").tap();
    tab.poll(() -> tab.page.evaluate("window.lit"), Boolean.FALSE::equals);
  }

  @Test
  @Needs(SOUND)
  void aGuestWithOnlyAPhonePlaysStopsAndHostsTheNextEvening() {
    Tab ann = visitor().visit(url()).openProbe(0);
    ann.page.getByLabel("Nickname").fill("Ann");
    Tab bob = phone(390, 844).visit(ann.invite());
    bob.awaitText("Ann is playing Probe.");
    bob.button("Join").tap();
    bob.await(now -> now.sound().running() && now.stage().equals("PLAYING"));
    bob.page.locator(".touch [data-bit='0']").tap();
    ann.awaitCount(1);
    ann.awaitFrames(10);
    ann.countTo(2);
    int reached = bob.awaitSharedFrames(10).confirmedFrame();
    bob.awaitSharedFrames(150);
    ann.page.close();
    bob.page.close();

    bob = bob.sibling().visit(url());
    bob.awaitText("You last played Probe with a friend.");
    bob.button("Library").tap();
    bob.button("Continue Probe together").tap();
    bob.awaitCount(2);
    ann = ann.sibling().join(bob.inviteLink());
    bob.button("Close the menu").tap();
    bob.awaitSharedFrames(10);
    bob.page.locator(".touch [data-bit='0']").tap();

    ann.awaitCount(3);
    assertInSync(ann, bob);
    assertThat(ann.diagnostics().hashes().keySet()).allMatch(frame -> frame > reached);
  }

  @Test
  @Needs(SERVICE_WORKER)
  void itIsInstallableAndPlaysOfflineFromWhereItWasLeft() throws Exception {
    Tab tab = phone(390, 844).visit(url()).openProbe(0);
    tab.countTo(1);
    tab.poll(() -> tab.page.evaluate("!!navigator.serviceWorker.controller"), Boolean.TRUE::equals);
    tab.awaitFrames(90);
    CDPSession tools = tab.page.context().newCDPSession(tab.page);
    JsonObject manifest = tools.send("Page.getAppManifest");
    assertThat(manifest.getAsJsonArray("errors")).isEmpty();
    assertThat(manifest.get("data").getAsString()).contains("standalone", "512x512");

    String address = url();
    restartRelay(Settings.plain("127.0.0.1", 0, Policy.STANDARD));
    tools.send("Network.clearBrowserCache");

    tab.sibling().visit(address).awaitCount(1);
  }
}

package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Policy;

class PhoneTest extends BrowserTest {
  private static final int A = 0;
  private static final int B = 1;
  private static final int UP = 4;
  private static final int RIGHT = 7;
  private static final int NOTCH = 47;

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
  void withANotchAndNoFullScreenTheGameFillsThePageWithThePadOffThePicture() {
    Tab tab = phone(844, 390);
    tab.page.addInitScript("delete Element.prototype.requestFullscreen");
    Map<String, Object> notch =
        Map.of("insets", Map.of("left", NOTCH, "right", NOTCH, "bottom", 21));
    tab.page
        .context()
        .newCDPSession(tab.page)
        .send(
            "Emulation.setSafeAreaInsetsOverride", new Gson().toJsonTree(notch).getAsJsonObject());
    tab.visit(url()).button("Full screen").tap();

    assertThat(tab.button("Invite a friend").isVisible()).isFalse();
    BoundingBox picture = tab.page.locator("#screen").boundingBox();
    assertThat(picture.height).isGreaterThan(300);
    assertThat(tab.page.locator("[data-zone]").all())
        .hasSize(4)
        .extracting(Locator::boundingBox)
        .allMatch(
            zone -> zone.x >= NOTCH && zone.x + zone.width <= 844 - NOTCH, "clear of the notch")
        .allMatch(zone -> zone.x + zone.width <= picture.x || zone.x >= picture.x + picture.width);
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

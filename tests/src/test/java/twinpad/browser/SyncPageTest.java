package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.SERVICE_WORKER;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;
import twinpad.relay.SyncSettings;
import twinpad.relay.lobby.Policy;
import twinpad.tests.netplay.Postgres;
import twinpad.web.ProbeRom;

/** A laptop and a phone that share a library. */
@Needs(SERVICE_WORKER)
class SyncPageTest extends BrowserTest {
  private static final String SYNCED = "Everything is synced.";
  private static final String WARNING = "has not promised to keep your saves";

  @TempDir Path folder;

  @Test
  void onSqliteAndPlainHttpPlayFollowsThePlayer() throws Exception {
    restartRelay(settings(folder.toString(), Policy.STANDARD));
    String address = "http://" + Chromium.LAN_HOST + ":" + relay.port() + "/";
    playOnTwoDevices(address, address);
  }

  @Test
  void onPostgresEachDeviceMayHaveAnotherNode() throws Exception {
    try (Postgres postgres = new Postgres(folder)) {
      Settings settings = settings(postgres.newDatabase(), Policy.STANDARD);
      try (RelayServer one = RelayServer.start(settings);
          RelayServer other = RelayServer.start(settings)) {
        playOnTwoDevices(url(one.port()), url(other.port()));
      }
    }
  }

  private void playOnTwoDevices(String laptopsNode, String phonesNode) throws Exception {
    Tab laptop = visitor().visit(laptopsNode).openProbe(0);
    laptop.countTo(1);
    laptop.click("Saves").awaitText(WARNING);
    String link = linkOf(laptop.click("Sync my games"));
    laptop.click("Pause").awaitText(SYNCED);
    assertThat(laptop.page.locator("body").innerText()).doesNotContain(WARNING);
    assertThat(Tab.qrCodeIn(laptop.page.getByLabel("QR code for"))).isEqualTo(link);
    int frame = laptop.diagnostics().frame();
    byte[] state = laptop.download("Download the state");
    Tab closed = laptop;
    laptop = closed.sibling();
    closed.page.close();

    Tab phone = visitor().visit(link.replace(laptopsNode, phonesNode));
    continueAndHold(phone, "Continue Probe");
    assertThat(phone.page.url()).isEqualTo(phonesNode);
    assertThat(phone.diagnostics().frame()).isEqualTo(frame);
    assertThat(phone.download("Download the state")).isEqualTo(state);
    phone.awaitText(SYNCED);

    phone.page.context().setOffline(true);
    laptop.visit(laptopsNode).click("Saves").awaitText("(this device)");
    laptop.page.context().setOffline(true);
    playOffline(laptop, 3);
    playOffline(phone.click("Play"), 5);
    laptop.page.context().setOffline(false);
    laptop.awaitText(SYNCED);
    phone.page.context().setOffline(false);
    phone.awaitText("Two devices have played on");
    assertThat(phone.page.locator("#sync-dialog canvas").all())
        .map(picture -> ProbeRom.countShownBy(Tab.centreOf(picture)))
        .containsExactlyInAnyOrder(3, 5);
    card(phone, "Continue Probe This device").click();
    phone.awaitCount(5);
    phone.awaitFrames(5);
    phone.click("Pause").awaitText(SYNCED);
    laptop.page.close();
    phone.page.context().close();

    Tab wiped = visitor().visit(link);
    card(wiped, "Continue Probe").click();
    wiped.awaitCount(5);
    assertThat(wiped.page.locator("body").innerText()).doesNotContain("may delete your saves");
    wiped.click("Saves").page.locator("[data-list=history] .entry:enabled").click();
    wiped.awaitCount(3);
    wiped.page.locator("[data-list=history] [data-send='saves.delete']:visible").click();
    wiped.awaitText("also deletes it on your other devices");
    wiped.page.context().close();
  }

  @Test
  void aPhoneGivesTheKeySharesItsLibraryWithItsOtherTabAndDeletesEverything() throws Exception {
    assertThat(visitor().visit(url()).click("Saves").button("Sync my games").count()).isZero();
    restartRelay(settings(folder.toString(), new Policy("sesame", true, Map.of())));
    Tab other = phone(320, 568).visit(url());
    Tab tab = other.sibling().visit(url());
    tab.click("Menu").click("Saves").click("Sync my games").awaitText("This relay needs its key");
    tab.page.getByLabel("The relay's key for sync").fill("sesame");
    String link = linkOf(tab.click("Sync my games"));
    assertThat(linkOf(other.click("Menu").click("Saves"))).isEqualTo(link);
    tab.awaitText("(this device)");

    tab.click("Delete everything from the relay");
    tab.awaitText("All devices stop");
    tab.click("Delete everything");
    other.button("Sync my games").waitFor();

    Tab late = visitor().visit(url()).click("Saves").click("I have a link");
    late.page.getByLabel("A link from another device").fill(link);
    late.click("Open it").awaitText("This relay has no library with that link");
  }

  private static Settings settings(String data, Policy policy) {
    return Settings.plain("127.0.0.1", 0, policy).with(new SyncSettings(data, true));
  }

  private static String linkOf(Tab tab) {
    return tab.page
        .getByRole(AriaRole.TEXTBOX, new Page.GetByRoleOptions().setName("Sync link"))
        .inputValue();
  }

  private static Locator card(Tab tab, String start) {
    return tab.page.getByRole(
        AriaRole.BUTTON, new Page.GetByRoleOptions().setName(Pattern.compile("^" + start)));
  }

  /** Another dialog keeps the game on the frame at which it has arrived, until it is paused. */
  private static void continueAndHold(Tab tab, String name) {
    card(tab, name).waitFor();
    String blank = tab.diagnostics().game();
    tab.page.evaluate("keys.show(); keys.style.display = 'none'");
    card(tab, name).click();
    tab.await(now -> !now.game().equals(blank));
    tab.click("Pause").click("Saves").page.evaluate("keys.close()");
  }

  private static void playOffline(Tab tab, int upTo) {
    tab.awaitCount(1);
    for (int count = 2; count <= upTo; count++) {
      tab.countTo(count);
    }
    tab.click("Pause").awaitText("Offline.");
  }
}

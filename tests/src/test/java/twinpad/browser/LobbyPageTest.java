package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.SOUND;

import com.microsoft.playwright.Page;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Policy;
import twinpad.tests.netplay.RelaySetup;
import twinpad.web.ProbeRom;

class LobbyPageTest extends BrowserTest {
  private static final String SEND_SWITCH = "Send my game";

  @Test
  void theHostPlaysOnWhileWaitingAndTheGuestGetsTheGameAtThatFrame() {
    Tab host = visitor().visit(url()).openProbe(0);
    assertThat(host.page.getByLabel(SEND_SWITCH).isChecked()).isTrue();
    String link = host.invite();
    host.countTo(1);
    Tab guest = visitor().join(link);
    guest.awaitText("Session synced — play resumes");
    guest.awaitCount(1);
    guest.countTo(2);
    host.awaitCount(2);
  }

  @Test
  void aSwitchStaysAsItWasSetWhileTheRelaysAnswerIsOnItsWay() throws Exception {
    try (SlowLink link = new SlowLink(relay.port(), 0, 0)) {
      Tab host = visitor().visit(url(link.port()));
      host.invite();
      host.awaitText("Host (you)");
      link.delayBy(400);
      host.flip("Lock the lobby", true);
      host.flip(SEND_SWITCH, false); // This draws the lobby's panel again.
      host.awaitFrames(5);
      assertThat(host.page.getByLabel("Lock the lobby").isChecked()).isTrue();
    }
  }

  @Test
  void withTheSwitchOffTheGuestMustOpenTheSameGame() throws Exception {
    Tab host = visitor().visit(url()).openProbe(0);
    host.flip(SEND_SWITCH, false);
    Tab guest = visitor().join(host.invite());
    guest.awaitText("Open your own copy of Probe");
    guest.open("Brink.nes", builtInGame()).awaitText("not the game that this lobby plays");
    guest.pick("Choose my copy", "another name.nes", ProbeRom.bytes());
    assertInSync(host, guest);
  }

  @Test
  void whereTheRelayForbidsSendingTheGuestsStoredCopyIsFoundAndItsSaveIsLeftAlone()
      throws Exception {
    restartRelay(Settings.plain("127.0.0.1", 0, new Policy("", false, Map.of())));
    Tab host = visitor().visit(url()).openProbe(0);
    assertThat(host.page.getByLabel(SEND_SWITCH).isDisabled()).isTrue();
    Tab guest = visitor().visit(url()).open("Mine (E).nes", ProbeRom.bytes());
    guest.awaitCount(0);
    guest.countTo(1);
    guest.join(host.invite()).awaitCount(0);
    assertInSync(host, guest);
    guest.countTo(1);
    guest.countTo(2);
    guest.awaitSharedFrames(150);

    Tab later = guest.sibling().visit(url());
    later.awaitCount(1);
    later.awaitText("PAL");
  }

  @Test
  void aWrongLinkAndAFullLobbyAreExplainedAndThePageCarriesOn() {
    Tab host = visitor().visit(url()).openProbe(0);
    String link = host.invite();
    visitor().join(link).awaitSharedFrames(1);

    Tab third = visitor().visit(url() + "#join=" + "0".repeat(32));
    third.awaitText("Nobody is here yet.");
    third.click("Not now").awaitFrames(10);
    third.visit(link).awaitText("Every pad is taken");
    assertThat(third.button("Join").isVisible()).isFalse();
    third.click("Just watch");
    assertInSync(host, third);
    assertThat(third.diagnostics().seat()).isEqualTo(-1);
    assertThat(third.page.getByLabel("Seat of Guest 3").locator("option").allInnerTexts())
        .containsExactly("Watching");
  }

  @Test
  @Needs(SOUND)
  void soundSavesAndNetplayWorkOnPlainHttpUnderASubPath() throws Exception {
    restartRelay(new RelaySetup().basePath("/games/nes").settings());
    String address = "http://" + Chromium.LAN_HOST + ":" + relay.port() + "/games/nes";
    Tab host = visitor().visit(address);
    host.awaitText("plain HTTP");
    assertThat(host.page.evaluate("isSecureContext")).isEqualTo(false);
    host.openProbe(0).countTo(1);
    host.await(now -> now.sound().mostQueuedMillis() > 0);
    host.awaitFrames(150);
    host.visit(address).awaitCount(1);

    String link = host.invite();
    assertThat(link).startsWith(address + "/#");
    host.click("Copy").awaitText("Copied.");
    assertInSync(host, visitor().join(link));
  }

  @Test
  void aGameThatIsChosenUnderResumeSessionInvitesAndAFourScoreOpensFourSeats() {
    Tab host = visitor().visit(url()).openProbe(0).click("Game");
    host.page.getByLabel("Plugged in").selectOption("FOUR_SCORE");
    host.click("Together").pick("Resume from a save", "Probe.nes", ProbeRom.bytes());
    Tab guest = visitor().visit(host.inviteLink());
    guest.awaitText("1 of 4 pads taken");
    guest.click("Join").awaitText("Player 2 (you)");
  }

  @Test
  void aPrivateRelayTakesItsKey() throws Exception {
    restartRelay(Settings.plain("127.0.0.1", 0, new Policy("sesame", true, Map.of())));
    Tab host = visitor().visit(url());
    host.page.getByLabel("Relay key").fill("sesame");
    assertInSync(host, visitor().join(host.invite()));
  }

  @Test
  void aHostWhoLackedTheRelaysKeyTypesItIntoTheRefusal() throws Exception {
    restartRelay(Settings.plain("127.0.0.1", 0, new Policy("sesame", true, Map.of())));
    Tab host = phone(320, 640).visit(url());
    host.page.evaluate("document.querySelector('[data-send=\"together.invite\"]').click()");
    host.awaitText("needs the right key");
    assertThat(host.page.locator("#invite-link").inputValue()).isEmpty();

    host.page.getByLabel("Key", new Page.GetByLabelOptions().setExact(true)).fill("sesame");

    host.click("Try again");

    String link = host.poll(host.page.locator("#invite-link")::inputValue, text -> !text.isEmpty());
    assertInSync(host, visitor().join(link));
  }
}

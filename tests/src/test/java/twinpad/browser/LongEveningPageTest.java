package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.util.List;
import org.junit.jupiter.api.Test;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Policy;
import twinpad.web.ProbeRom;

/** One link for a whole evening, and for next week. */
class LongEveningPageTest extends BrowserTest {
  private static void name(Tab tab, String label, String name) {
    tab.page.getByLabel(label).fill(name);
    tab.page.getByLabel(label).blur();
  }

  @Test
  void theHostChangesTheGameAndComesBackToItAndAGuestCannot() throws Exception {
    Tab host = visitor().visit(url()).openProbe(0);
    Tab guest = visitor().join(host.invite());
    guest.awaitSharedFrames(5);
    guest.countTo(1);
    String probe = guest.diagnostics().game();
    guest.open("Brink.nes", builtInGame()).awaitText("Only the host can change");
    guest.click("Cancel");

    host.open("Brink.nes", builtInGame()).click("Play it together");
    guest.awaitText("Host changed the game to Brink.");
    guest.await(now -> !now.game().equals(probe));
    assertInSync(host, guest);
    host.open("Probe.nes", ProbeRom.bytes()).click("Play it together");
    guest.await(now -> now.game().equals(probe));
    guest.awaitCount(1);
    assertInSync(host, guest);
    assertThat(guest.diagnostics().seat()).isEqualTo(1);
  }

  @Test
  void aRoomOpensAgainAfterARestartForAGuestAndAnEarlyNewcomerWaits() throws Exception {
    Tab host = visitor().visit(url()).openProbe(0);
    String link = host.invite();
    Tab guest = visitor().join(link);
    guest.awaitSharedFrames(5);
    guest.countTo(1);
    name(host, "Keep this link", "Friday");
    guest.awaitText("This link stays valid as Friday");
    for (Tab tab : List.of(guest, host)) {
      tab.click("Leave the lobby").button("Open Friday").waitFor();
    }
    Tab guestNextWeek = guest.sibling();
    Tab hostNextWeek = host.sibling();
    guest.page.close();
    host.page.close();
    restartRelay(Settings.plain("127.0.0.1", relay.port(), Policy.STANDARD));

    Tab early = visitor().visit(link);
    early.awaitText("Nobody is here yet.");
    guestNextWeek.visit(url()).click("Open Friday").awaitText("Waiting for Host");
    early.awaitText("Host is playing Probe");
    early.page.close();
    hostNextWeek.join(link);
    assertInSync(hostNextWeek, guestNextWeek);
    hostNextWeek.awaitCount(1);
    assertThat(guestNextWeek.diagnostics().seat()).isEqualTo(1);
  }

  @Test
  void aSpectatorSeesALoneHostAndTheyTakeTurnsAtOnePad() {
    Tab host = visitor().visit(url()).openProbe(0);
    host.countTo(1);
    String link = host.invite();
    host.page.getByLabel("Seats").selectOption("1");
    Tab friend = visitor().visit(link);
    name(friend, "Your name", "Ben");
    friend.click("Just watch").awaitCount(1);

    host.click("Pass pad 1 to Ben");
    friend.await(now -> now.seat() == 0);
    friend.awaitSharedFrames(5);
    friend.countTo(2);
    host.click("Wait for a pad");
    friend.awaitText("number 1 in the queue");
    host.click("Next in the queue plays").await(now -> now.seat() == 0);
    friend.button("Stop waiting for a pad").waitFor();
    host.awaitCount(2);
  }

  @Test
  void aGuestKeepsSeatAndChatInANewTabAndStaysOutOnceRemoved() throws Exception {
    try (SlowLink line = new SlowLink(relay.port(), 0, 0)) {
      Tab host = visitor().visit(url()).openProbe(0);
      String link = host.invite().replace(url(), url(line.port()));
      Tab first = visitor().join(link);
      first.awaitSharedFrames(5);
      first.page.getByPlaceholder("Say something").fill("still there?");
      line.cut();
      first.click("Send");
      host.awaitText("still there?");
      first.awaitSharedFrames(90);
      Tab guest = first.sibling();
      first.page.close();

      guest.visit(link).awaitText("2 of 2 pads taken");
      assertThat(guest.click("Join").awaitSharedFrames(5).seat()).isEqualTo(1);
      guest.awaitText("still there?");

      host.click("Pause").page.keyboard().press("Backspace");
      guest.awaitText("Session synced — still paused");

      host.click("Remove Player 2");
      guest.awaitText("The host has removed you");
      guest.page.reload();
      guest.click("Play alone").page.waitForURL(address -> !address.contains("#"));
      guest.visit(link).awaitText("The host has removed you");
      host.click("Let removed players back in");
      host.button("Let removed players back in")
          .waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.HIDDEN));
      guest.page.reload();
      guest.await(now -> now.stage().equals("PAUSED"));
    }
  }

  @Test
  void theDayAfterTheGuestInvitesAndEachHasTheSamePad() {
    Tab ann = visitor().visit(url()).openProbe(0);
    Tab ben = visitor().join(ann.invite());
    ben.awaitSharedFrames(5);
    ben.countTo(1);
    ben.click("Leave the lobby");
    ann.click("Leave the lobby");
    ben.page.locator("#together").getByLabel("Continue").first().click();
    ben.awaitText("(you)");
    assertThat(ann.join(ben.inviteLink()).awaitSharedFrames(1).seat()).isZero();
    assertThat(ben.diagnostics().seat()).isEqualTo(1);
  }

  @Test
  void invitingWhileTheServerIsDownSaysSoAndWorksOnceItIsBack() throws Exception {
    Tab host = visitor().visit(url());
    int port = relay.port();
    relay.close();
    host.click("Invite a friend").awaitText("Its server does not answer");
    assertThat(host.page.getByLabel("Invite link").isVisible()).isFalse();
    relay = RelayServer.start("127.0.0.1", port);
    host.click("Try again").awaitText("Waiting for everyone");
  }
}

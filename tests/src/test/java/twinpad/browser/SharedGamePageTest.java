package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.SERVICE_WORKER;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import twinpad.machine.StateFile;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Policy;
import twinpad.state.Container;
import twinpad.state.Snapshot;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;
import twinpad.web.ProbeRom;

class SharedGamePageTest extends BrowserTest {
  private Tab host;
  private Tab guest;

  private void playTheProbeTogether(String address) {
    host = visitor().visit(address).openProbe(0);
    guest = visitor().join(host.invite());
    guest.awaitSharedFrames(10);
    guest.countTo(1);
    host.awaitCount(1);
  }

  private void assertStillTogetherAt(int count) {
    assertInSync(host, guest);
    host.awaitCount(count);
    guest.awaitCount(count);
    assertThat(host.diagnostics().seat()).isZero();
    assertThat(guest.diagnostics().seat()).isEqualTo(1);
  }

  @Test
  void twoPlayersResumeFromAnUploadedStateAtItsFrame() throws Exception {
    Nes nes = NesGame.open("Brink.nes", builtInGame()).powerOn();
    for (int frame = 0; frame < 5000; frame++) {
      nes.advance(frame == 30 ? 8 : 0, false);
    }
    host = visitor().visit(url());
    host.pick("Resume from a save", "evening.tpstate", StateFile.write(nes));
    host.awaitText("Host (you)");
    assertThat(host.diagnostics().frame()).isEqualTo(5000);
    guest = visitor().join(host.invite());

    for (Tab tab : new Tab[] {guest, host}) {
      assertThat(tab.awaitSharedFrames(1).hashes())
          .containsEntry(5000, Snapshot.format(Snapshot.of(nes).hash()))
          .doesNotContainKey(4999);
    }
    guest.awaitText("Session synced — play resumes");
    assertInSync(host, guest);
  }

  @Test
  @Needs(SERVICE_WORKER)
  void theGameOutlivesAReloadOfEachSideACutAndARelayRestartAndIsOneMovieForAll() throws Exception {
    try (SlowLink link = new SlowLink(relay.port(), 0, 0)) {
      playTheProbeTogether(url(link.port()));
      int early = host.diagnostics().confirmedFrame();
      host.awaitSharedFrames(130);
      guest.page.reload();
      assertStillTogetherAt(1);
      host.page.reload();
      assertStillTogetherAt(1);
      link.cut();
      assertStillTogetherAt(1);
      host.countTo(2);
      restartRelay(Settings.plain("127.0.0.1", relay.port(), Policy.STANDARD));
      assertStillTogetherAt(2);

      Tab late = visitor().visit(host.invite()).click("Just watch");
      late.awaitSharedFrames(150);
      for (Tab tab : new Tab[] {host, guest, late}) {
        byte[] movie = tab.click("Saves").download("Download the movie");
        Timeline evening = Timeline.of(MovieFile.read(movie), NesGame.open("p", ProbeRom.bytes()));
        evening.seek(evening.lastFrame());
        assertThat(evening.firstFrame()).isLessThan(early);
        assertThat(evening.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
        assertThat(((Nes) evening.machine()).battery()).startsWith(2);
      }
    }
  }

  @Test
  void pauseSaveLoadRewindSeatsAndChatReachEveryoneAndSayWhoDidIt() {
    playTheProbeTogether(url());
    guest.page.getByLabel("Nickname").fill("Ada");
    guest.page.getByLabel("Message", exactly()).fill("<i>ready?</i>");
    host.awaitText("Ada");
    guest.click("Send");
    host.awaitText("<i>ready?</i>");

    guest.click("Pause");
    host.awaitText("Ada paused the game.");
    host.click("Play on");
    guest.awaitSharedFrames(10);
    host.page.keyboard().press("F2");
    guest.awaitText("Saved as “Shared save”");
    host.countTo(2);
    guest.page.keyboard().press("F4");
    host.awaitText("Ada loaded a save.");
    assertStillTogetherAt(1);

    int afterOne = guest.diagnostics().confirmedFrame();
    host.countTo(2);
    host.scrubTo(afterOne);
    host.click("Play together from here");
    guest.awaitText("Host rewound the game.");
    assertStillTogetherAt(1);

    host.page.getByLabel("Seat of Ada").selectOption("Pad 1");
    guest.await(now -> now.seat() == 0);
    host.await(now -> now.seat() == 1);
    host.click("Remove Ada");
    guest.awaitText("removed");
  }

  private static Page.GetByLabelOptions exactly() {
    return new Page.GetByLabelOptions().setExact(true);
  }

  @Test
  void aDesyncIsAnnouncedAndRepairedWithoutAClick() throws Exception {
    host = visitor().visit(url());
    String link = host.invite();
    host.awaitText("Host (you)");
    JvmPeer faulty = new JvmPeer(link, NesGame.open("Brink.nes", builtInGame()), false);
    try {
      int start = host.poll(faulty::follow, frame -> frame > 0);
      faulty.corruptFrame = start + 60;
      host.poll(() -> faulty.follow() > 0 && host.diagnostics().desyncs() > 0, seen -> seen);
      int noticed = host.diagnostics().confirmedFrame();
      host.poll(faulty::follow, frame -> frame > noticed + 90);
      host.awaitText("The games differed");
      Diagnostics after = host.diagnostics();
      assertThat(after.desyncs()).isEqualTo(1);
      assertThat(Container.hasSignature(host.download("Download desync report"))).isTrue();
      assertThat(after.hashes().get(noticed + 60))
          .isNotNull()
          .isEqualTo(faulty.ownHash(noticed + 60));
    } finally {
      faulty.disconnect();
    }
  }
}

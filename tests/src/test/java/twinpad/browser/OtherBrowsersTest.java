package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import twinpad.machine.StateFile;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.state.Snapshot;
import twinpad.web.ProbeRom;

/** An evening in Firefox and in WebKit, with a friend in Chromium. */
class OtherBrowsersTest extends BrowserTest {
  @TempDir private Path folder;

  @Test
  @Tag("firefox")
  void firefoxPlaysSavesJoinsAndResumes() throws Exception {
    try (DrivenTab tab = DrivenTab.inFirefox(folder, relay.port())) {
      playAndSave(tab);
      join(tab, "direct");
      resume(tab);
    }
  }

  /** Debian's build has no WebRTC. */
  @Test
  @Tag("webkit")
  void webKitPlaysSavesJoinsThroughTheRelayAndResumes() throws Exception {
    try (DrivenTab tab = DrivenTab.inWebKit(folder)) {
      playAndSave(tab);
      join(tab, "relay");
      resume(tab);
    }
  }

  private void playAndSave(DrivenTab tab) throws IOException {
    assertThat(tab.visit(url()).await(now -> now.frame() > 10).backend()).isEqualTo("wasm");
    tab.pick("Open a game", "Probe.nes", ProbeRom.bytes());
    tab.awaitCount(0);
    tab.countTo(1);
    tab.press(Keys.F2);
    tab.awaitText("Saved as");
    tab.countTo(2);
    int frame = tab.diagnostics().frame();
    tab.await(now -> now.frame() > frame + 90); // A battery save is stored within a second.

    tab.reload();
    tab.awaitCount(2);
    tab.press(Keys.F4);
    tab.awaitCount(1);
  }

  private void join(DrivenTab guest, String path) {
    Tab host = visitor().visit(url()).open("Twin.nes", ProbeRom.twin(1));
    host.awaitCount(0);
    guest.visit(host.invite()).click("Join");
    guest.await(now -> now.stage().equals("PLAYING") && now.path().equals(path));
    host.awaitSharedFrames(10);
    guest.countTo(1);
    host.awaitCount(1);
    assertSameHashes(host.awaitSharedFrames(30), guest.diagnostics());
    guest.click("Leave the lobby");
    host.page.close();
  }

  private void resume(DrivenTab host) throws Exception {
    Nes nes = NesGame.open("Brink.nes", builtInGame()).powerOn();
    for (int frame = 0; frame < 500; frame++) {
      nes.advance(frame == 30 ? 8 : 0, false);
    }
    host.await(now -> now.stage().equals("SOLO"));
    host.pick("Resume from a save", "evening.tpstate", StateFile.write(nes));
    Tab guest = visitor().join(host.inviteLink());
    assertThat(guest.awaitSharedFrames(1).hashes())
        .containsEntry(500, Snapshot.format(Snapshot.of(nes).hash()));
    assertSameHashes(guest.awaitSharedFrames(30), host.diagnostics());
  }
}

package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.EVERY_PICTURE;
import static twinpad.browser.Needs.Feature.SOUND;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import twinpad.nes.NesGame;

/** Set {@code -Dgame=FILE} to play another game. The last screens are left in {@code target}. */
@Needs({EVERY_PICTURE, SOUND})
class RollbackTest extends BrowserTest {
  private static final int THIRTY_SECONDS = 1803;
  private static final List<String> KEYS =
      List.of("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "x", "z");

  private final Random random = new Random(5);

  /** The host runs WebAssembly and the guest JavaScript, so all three builds meet. */
  @Test
  void twoBrowsersOnASlowLinkRollBackAndAgreeOnEveryFrameWithTheJvm() throws Exception {
    Path file = Path.of(System.getProperty("game", "../static/game/builtin.nes"));
    NesGame game = NesGame.open("Game.nes", Files.readAllBytes(file));
    // A message crosses the link twice on its way from one player to the other.
    try (SlowLink link = new SlowLink(relay.port(), 25, 10)) {
      Tab host = visitor().visit(url(link.port())).open("Game.nes", game.file());
      host.await(now -> now.game().equals(game.id().digest().hex()));
      host.flip("Connect directly", false);
      String invite = host.invite();
      host.awaitText("Host (you)");
      JvmPeer jvm = new JvmPeer(invite, game, true);
      host.poll(jvm::admitted, admitted -> admitted);
      Tab guest = visitor().join(invite.replace("#", "?backend=js#"));
      int joined = guest.await(now -> now.stage().equals("PLAYING")).confirmedFrame();
      int start = host.poll(jvm::follow, frame -> frame >= joined);
      int end = start + THIRTY_SECONDS;

      Map<Integer, String> hostHashes = new HashMap<>();
      Map<Integer, String> guestHashes = new HashMap<>();
      beginAMatch(host, jvm);
      while (!(hostHashes.containsKey(end) && guestHashes.containsKey(end))) {
        int reached = jvm.follow();
        host.poll(() -> mash(host, guest, jvm), frame -> frame >= reached + 120);
        hostHashes.putAll(host.diagnostics().hashes());
        guestHashes.putAll(guest.diagnostics().hashes());
      }
      host.poll(jvm::follow, frame -> frame >= end);
      screenshot(host, "host");
      screenshot(guest, "guest");

      for (int frame = start + 1; frame <= end; frame++) {
        assertThat(hostHashes.get(frame))
            .as("frame %d", frame)
            .isNotNull()
            .isEqualTo(guestHashes.get(frame))
            .isEqualTo(jvm.replayedHashes.get(frame));
      }
      for (Tab tab : List.of(host, guest)) {
        assertThat(tab.diagnostics().rollbacks()).isPositive();
        assertThat(tab.diagnostics().desyncs()).isZero();
        assertThat(tab.page.locator(".chip.live").innerText())
            .matches("(?i)ping \\d+ ms · delay \\d frames? · via the relay");
      }
      assertThat(guest.diagnostics().backend()).isEqualTo("js");
      assertThat(host.diagnostics().backend()).isEqualTo("wasm");
      assertThat(guest.diagnostics().seat()).isEqualTo(1);
    }
  }

  private static void beginAMatch(Tab host, JvmPeer jvm) {
    for (String key : System.getProperty("keys", "Enter").split(",", -1)) {
      host.page.keyboard().press(key);
      int pressedAt = host.diagnostics().frame();
      host.poll(jvm::follow, frame -> frame > pressedAt + 40);
    }
  }

  private int mash(Tab host, Tab guest, JvmPeer jvm) {
    for (Tab tab : List.of(host, guest)) {
      String key = KEYS.get(random.nextInt(KEYS.size()));
      if (random.nextBoolean()) {
        tab.page.keyboard().down(key);
      } else {
        tab.page.keyboard().up(key);
      }
    }
    return jvm.follow();
  }

  private static void screenshot(Tab tab, String name) throws Exception {
    Files.write(Path.of("target", name + ".png"), tab.page.screenshot());
  }
}

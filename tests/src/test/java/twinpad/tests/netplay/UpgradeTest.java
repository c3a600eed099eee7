package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.relay.RelayServer;

/** A relay of release 0e7ab7e is stopped under load, and today's starts in its place. */
class UpgradeTest {
  private static final int LOBBIES = 12;

  @TempDir Path compiled;

  @Test
  void noGameIsLostAndPlayersOfTheFormerReleasePlayOn() throws Exception {
    ReleasedProgram.compileInto(compiled);
    ExecutorService threads = Executors.newCachedThreadPool();
    try (ReleasedProgram operator = ReleasedProgram.onItsRelease(compiled);
        ReleasedProgram host = ReleasedProgram.onItsRelease(compiled);
        ReleasedProgram guest = ReleasedProgram.onItsRelease(compiled)) {
      AutoCloseable former = operator.serve();
      String url = operator.awaitSaying("http");
      host.play(url);
      guest.play(host.awaitSaying("#join"));
      CountDownLatch playing = new CountDownLatch(LOBBIES);
      AtomicBoolean upgraded = new AtomicBoolean();
      List<Future<?>> games = new ArrayList<>();
      for (int i = 0; i < LOBBIES; i++) {
        games.add(
            threads.submit(
                () -> {
                  try (Friends friends = new Friends(url)) {
                    playing.countDown();
                    friends.playUntil(upgraded::get);
                    friends.play(30);
                    friends.assertOneUnbrokenGame();
                    assertThat(friends.host.client.speaksSecondVersion()).isTrue();
                  }
                  return null;
                }));
      }
      assertThat(playing.await(1, TimeUnit.MINUTES)).isTrue();
      guest.awaitSaying("frame 30 is");

      former.close();
      int later = 30 * (3 + frames(host).size());
      try (RelayServer unused = RelayServer.start("127.0.0.1", URI.create(url).getPort())) {
        upgraded.set(true);
        for (Future<?> game : games) {
          game.get(1, TimeUnit.MINUTES);
        }
        assertThat(guest.awaitSaying("frame " + later + " is"))
            .isEqualTo(host.awaitSaying("frame " + later + " is"));
        assertThat(frames(host)).doesNotHaveDuplicates();
        assertThat(host.said).noneMatch(line -> line.contains("differed"));
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static List<String> frames(ReleasedProgram player) {
    return player.said.stream().filter(line -> line.startsWith("frame ")).toList();
  }
}

package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import twinpad.bytes.BadInputException;
import twinpad.cli.netplay.Sockets;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Stage;
import twinpad.netplay.Surroundings;
import twinpad.protocol.Command;
import twinpad.protocol.Notice;

/** Two players of a toy game over real sockets. They play only while the test lets them. */
final class Friends implements AutoCloseable {
  final Friend host;
  final Friend guest;

  static final class Friend extends RecordingPlayer {
    private final Sockets sockets;
    private final Surroundings surroundings;

    private Friend(String name, String url) throws BadInputException {
      super(name, ToyGame.small());
      sockets = new Sockets(url);
      surroundings = new Surroundings(sockets.platform(), this, ToyGame::open, name);
    }

    private void step() throws InterruptedException {
      sockets.pump(client, 2);
      client.tick();
      assertThat(stage()).as("%s", this).isNotEqualTo(Stage.ENDED);
    }
  }

  Friends(String url) throws Exception {
    host = new Friend("Ann", url);
    guest = new Friend("Ben", url);
    host.client = NetplayClient.host(host.surroundings, host.copy, World.lobbyFor(2));
    while (host.stage() != Stage.OPEN) {
      host.step();
    }
    guest.client = NetplayClient.join(guest.surroundings, host.client.secret(), false);
    play(20);
  }

  /** Plays until both have confirmed so many more frames, and returns the milliseconds it took. */
  long play(int frames) throws Exception {
    long start = System.nanoTime();
    int goal = Math.max(host.client.frame(), guest.client.frame()) + frames;
    playUntil(() -> Math.min(host.client.confirmedFrame(), guest.client.confirmedFrame()) >= goal);
    return (System.nanoTime() - start) / 1_000_000;
  }

  void playUntil(Callable<Boolean> condition) throws Exception {
    Cli.await(
        () -> {
          host.step();
          guest.step();
          return condition.call();
        });
  }

  /** Checks that both have the same hash for every frame since the first, with none taken back. */
  void assertOneUnbrokenGame() throws Exception {
    host.command(Command.Kind.PAUSE);
    playUntil(() -> host.stage() == Stage.PAUSED && guest.stage() == Stage.PAUSED);
    assertThat(host.hashes).isEqualTo(guest.hashes).hasSize(host.client.confirmedFrame());
    for (Friend friend : List.of(host, guest)) {
      assertThat(List.of(friend.anchors, friend.retractions, friend.client.desyncs()))
          .containsExactly(1, 0, 0);
    }
  }

  void reconnectGuest() throws Exception {
    guest.client.closed();
    play(5);
  }

  boolean everLostTouch() {
    return Stream.concat(host.notices.stream(), guest.notices.stream())
        .anyMatch(notice -> notice.kind() == Notice.Kind.AWAY);
  }

  @Override
  public void close() {
    host.client.leave();
    guest.client.leave();
  }
}

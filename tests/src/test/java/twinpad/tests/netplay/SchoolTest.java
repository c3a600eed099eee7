package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import twinpad.netplay.Stage;
import twinpad.protocol.Notice;
import twinpad.relay.lobby.Policy;

/** Many people behind one address, on a relay with the usual limits. */
class SchoolTest {
  private final World world = new World(3, ToyGame.of(64, 512 * 1024), Policy.STANDARD);

  private Peer pupil(String name) {
    Peer peer = world.peer(name);
    peer.route.address = "school";
    return peer;
  }

  /** Two seconds apart, which is as fast as one address may. */
  private List<Peer> openLobbies(int count) {
    List<Peer> hosts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      hosts.add(pupil("Host " + i).host(World.lobbyFor(2)));
      world.run(i < 29 ? 100 : 2000);
    }
    return hosts;
  }

  private Peer joinWithoutTheGame(Peer host) {
    Peer guest = pupil("Guest");
    guest.copy = null;
    return guest.join(host.client.secret(), false);
  }

  @Test
  void thirtyGuestsWhoAllNeedTheGameAtOnceWaitTheirTurn() {
    openLobbies(30).forEach(this::joinWithoutTheGame);

    world.runUntil(5000, () -> world.relay.waitingTransfers() > 0);
    world.runUntil(
        10_000,
        () -> {
          assertThat(world.relay.transferBytes()).isLessThanOrEqualTo(12 << 20);
          return world.peers.stream().allMatch(peer -> peer.stage() == Stage.PLAYING);
        });

    assertThat(world.peers)
        .flatMap(peer -> peer.notices)
        .extracting(Notice::kind)
        .doesNotContain(Notice.Kind.NO_GAME, Notice.Kind.AWAY);
    world.run(1000);
    assertThat(world.relay.transferBytes()).isZero();
  }

  @Test
  void guestsWhoGiveUpInTheQueueLeaveNothingBehind() {
    List<Peer> guests = openLobbies(30).stream().map(this::joinWithoutTheGame).toList();
    world.runUntil(5000, () -> world.relay.waitingTransfers() > 0);

    guests.forEach(Peer::leave);
    world.run(3000);

    assertThat(world.relay.waitingTransfers()).isZero();
    assertThat(world.relay.transferBytes()).isZero();
  }

  @Test
  void sixtyLobbiesAreAllBackWithinSecondsOfARestart() {
    openLobbies(60).forEach(host -> pupil("Guest").join(host.client.secret(), false));
    world.awaitPlay(5000);

    world.restartRelay();
    world.runUntil(2000, () -> world.relay.lobbyCount() == 60);
    world.awaitPlay(3000);

    assertThat(world.peers).allMatch(peer -> peer.retractions == 0 && peer.anchors == 1);
  }
}

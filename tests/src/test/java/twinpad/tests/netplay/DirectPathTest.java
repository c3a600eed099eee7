package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.protocol.InputPath;

/** Inputs from player to player, on a simulated network. */
class DirectPathTest {
  private final World world = new World(7);

  /** The most frames by which a friend's press has been late, over some seconds. */
  private int worstLag(Peer player, int seconds) {
    int worst = 0;
    for (int i = 0; i < seconds * 100; i++) {
      world.run(10);
      worst = Math.max(worst, player.client.view().delay() + player.client.guessedFrames());
    }
    return worst;
  }

  private void assertNoDesync() {
    world.assertAllAgree();
    assertThat(world.peers).allMatch(peer -> peer.client.desyncs() == 0 && peer.retractions == 0);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4})
  void neighboursWithADistantRelayHearEachOtherAtOnceAndTheDelayFollows(int players) {
    Peer ann = world.startPlaying(players, 220, 0).get(0);
    world.run(3000);
    assertThat(ann.client.view().delay()).isEqualTo(3);
    assertThat(worstLag(ann, 2)).isGreaterThan(6);

    world.connectDirectly(10);
    world.run(8000);
    assertThat(worstLag(ann, 5)).isLessThanOrEqualTo(2);
    assertThat(ann.client.ping()).isBetween(19, 22);
    // What only the peers have said is not confirmed.
    assertThat(ann.client.frame() - ann.client.confirmedFrame()).isGreaterThan(4);
    assertNoDesync();
  }

  @Test
  void lossDoublingAndReorderingCostAFewFramesAndNoStallAndTheDelayHoldsStill() {
    List<Peer> players = world.startPlaying(2, 100, 12);
    for (Peer player : players) {
      player.shortcut.loss = 0.06;
      player.shortcut.doubling = 0.1;
      player.shortcut.jitter = 12;
    }
    world.connectDirectly(40);
    world.run(10_000);
    Peer ann = players.get(0);
    double stalled = ann.client.stalledFrames();
    long bytes = ann.shortcut.bytesSent;
    Set<Integer> delays = new HashSet<>();
    for (int second = 0; second < 120; second++) {
      // As TCP does after each loss.
      players.get(second % 2).route.stall(300);
      assertThat(worstLag(ann, 1)).isLessThan(9);
      delays.add(ann.client.view().delay());
    }
    System.out.printf(
        "The direct path carried %d bytes a second.%n", (ann.shortcut.bytesSent - bytes) / 120);
    assertThat(delays).hasSize(1);
    assertThat(ann.client.stalledFrames()).isEqualTo(stalled);
    assertNoDesync();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aPathThatDiesOneWayCostsNoFrameAndComesBack(int seat) {
    List<Peer> players = world.startPlaying(2, 120, 10);
    world.connectDirectly(10);
    world.run(8000);
    double stalled = players.stream().mapToDouble(player -> player.client.stalledFrames()).sum();
    players.get(seat).shortcut.die(6000);
    world.run(2500);
    assertThat(players).allMatch(player -> player.client.path() == InputPath.RELAY);
    world.runUntil(
        15_000,
        () -> players.stream().allMatch(player -> player.client.path() == InputPath.DIRECT));
    assertThat(players.stream().mapToDouble(player -> player.client.stalledFrames()).sum())
        .isEqualTo(stalled);
    assertNoDesync();
  }

  @Test
  void aPeerWhoLiesIsRolledBackToWhatItToldTheRelay() {
    List<Peer> players = world.startPlaying(2, 150, 10);
    Peer ann = players.get(0);
    Peer ben = players.get(1);
    ben.buttons = frame -> 0x11;
    world.connectDirectly(10);
    world.run(2000);
    int rollbacks = ann.client.rollbacks();
    int first = ann.client.confirmedFrame();
    ben.shortcut.lie(5000);
    world.run(6000);
    // The relay's version comes six times a second.
    assertThat(ann.client.rollbacks()).isGreaterThanOrEqualTo(rollbacks + 5 * 6);
    assertThat(ann.inputs.tailMap(first).values()).allMatch(input -> ToyGame.pad(input, 1) == 0x11);
    assertNoDesync();
  }

  @Test
  void nobodyConnectsToASpectatorOrToAPlayerWhoHasNotAgreed() {
    List<Peer> players = world.startPlaying(3, 60, 0);
    Peer watcher = world.peer("Di").join(true);
    List.of(players.get(0), players.get(1), watcher).forEach(peer -> peer.connectDirectly(true));
    world.run(10_000);
    assertThat(List.of(players.get(2), watcher))
        .allMatch(peer -> peer.shortcut.channelsOpened == 0);
    assertThat(players.get(0).client.path()).isEqualTo(InputPath.RELAY);

    players.get(2).connectDirectly(true);
    world.run(4000);
    assertThat(players.get(1).client.path()).isEqualTo(InputPath.DIRECT);
    players.get(2).connectDirectly(false);
    world.run(1500);
    assertThat(players.get(1).client.path()).isEqualTo(InputPath.RELAY);
    assertNoDesync();
  }

  @Test
  void thePathIsBackSoonAfterAReloadAChangeOfNetworkAndARestart() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    world.connectDirectly(10);
    for (Runnable upset :
        List.<Runnable>of(
            () -> players.get(0).reload(100),
            () -> players.get(1).reload(100),
            players.get(0).route::reset,
            world::restartRelay)) {
      upset.run();
      world.run(1500);
      assertThat(players).allMatch(player -> player.client.path() == InputPath.DIRECT);
    }
    assertNoDesync();
  }

  @Test
  void devicesThatTakeSecondsOverEachStepStillConnect() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    for (Peer player : players) {
      player.shortcut.signalMillis = 6000;
      player.connectDirectly(true);
    }
    world.run(13_000);
    assertThat(players)
        .allMatch(
            player ->
                player.client.path() == InputPath.DIRECT && player.shortcut.channelsOpened == 1);
  }

  /** Messages a second that a peer sends to the relay, and that it gets. */
  private List<Integer> traffic(Peer peer) {
    int sent = peer.route.messagesSent;
    int received = peer.route.messagesReceived;
    world.run(10_000);
    return List.of(
        (peer.route.messagesSent - sent) / 10, (peer.route.messagesReceived - received) / 10);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4})
  void playersWhoHearEachOtherTellTheRelaySixTimesASecondAndLoseNoFrame(int seats) {
    Peer ann = world.startPlaying(seats, 60, 4).get(0);
    assertThat(traffic(ann).get(0)).isEqualTo(62);
    world.connectDirectly(10);
    world.run(3000);
    double stalled = ann.client.stalledFrames();

    // Two of them are pings.
    assertThat(traffic(ann).get(0)).isEqualTo(8);
    assertThat(traffic(ann).get(1)).isLessThanOrEqualTo(2 + 6 * seats);
    assertThat(ann.client.stalledFrames()).isEqualTo(stalled);
    assertThat(world.relay.playersOn(InputPath.DIRECT)).isEqualTo(seats);
    assertNoDesync();
  }

  @Test
  void oneRelayedPlayerKeepsEveryoneFromBatching() {
    List<Peer> players = world.startPlaying(3, 60, 0);
    players.subList(0, 2).forEach(peer -> peer.connectDirectly(true));
    world.run(6000);

    assertThat(players).allMatch(player -> traffic(player).get(0) >= 62);
    assertThat(world.relay.playersOn(InputPath.RELAY)).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSpectatorGetsBatchesAndStillSeesEveryFrameOnTime(boolean direct) {
    world.startPlaying(2, 60, 4);
    Peer watcher = world.peer("Di").join(true);
    world.awaitPlay(5000);
    if (direct) {
      world.connectDirectly(10);
    }
    world.run(10_000);
    int shown = watcher.framesShown;

    assertThat(traffic(watcher).get(1)).isLessThanOrEqualTo(8);
    assertThat(watcher.framesShown - shown).isBetween(595, 605);
    assertNoDesync();
  }

  @Test
  void aDesyncBetweenBatchesIsFoundOnItsOwnFrameAndCounted() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    world.connectDirectly(10);
    world.run(3000);
    Peer ben = players.get(1);
    int frame = ben.client.frame() + 33;
    ben.pokeAt = frame;

    world.runUntil(1500, () -> ben.client.desyncs() == 1);
    ben.pokeAt = -1;
    world.awaitPlay(5000);

    assertThat(players).allMatch(player -> player.evidence.get(0).frame() == frame);
    assertThat(world.relay.totals().desyncs.sum()).isOne();
    world.assertAllAgree();
  }

  @Test
  void theRelayLearnsOfEveryStalledFrame() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    players.get(0).route.stall(2000);
    world.run(10_000);

    assertThat(world.relay.totals().stalledFrames.sum())
        .isGreaterThan(200)
        .isEqualTo(players.stream().mapToInt(player -> (int) player.client.stalledFrames()).sum());
  }
}

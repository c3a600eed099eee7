package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.BooleanSupplier;
import twinpad.machine.StateFile;
import twinpad.netplay.LobbyOptions;
import twinpad.netplay.Stage;
import twinpad.protocol.Command;
import twinpad.protocol.InputPath;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.connection.Relay;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/** A relay and its clients on a simulated clock. One seed decides all that happens. */
public final class World {
  public final Random random;
  final List<Peer> peers = new ArrayList<>();
  final ToyGame game;

  /** What the host may change to. */
  final ToyGame otherGame = ToyGame.of(48, 2000);

  final List<Shortcut.End> channels = new ArrayList<>();
  private final Policy policy;
  private final PriorityQueue<Event> events =
      new PriorityQueue<>(Comparator.comparingDouble(Event::time).thenComparingLong(Event::order));
  private double now;
  private long order;

  /** Null while it is down. */
  public Relay relay;

  private record Event(double time, long order, Runnable action) {}

  public World(long seed) {
    this(seed, ToyGame.small(), Policy.STANDARD);
  }

  World(long seed, ToyGame game, Policy policy) {
    // Neighbouring seeds give nearly the same first numbers, so those are thrown away.
    this.random = new Random(new Random(seed).nextLong());
    this.game = game;
    this.policy = policy;
    startRelay();
    tickRelay();
  }

  public double now() {
    return now;
  }

  public void at(double time, Runnable action) {
    events.add(new Event(Math.max(time, now), order++, action));
  }

  public void after(double millis, Runnable action) {
    at(now + millis, action);
  }

  public void run(double millis) {
    double end = now + millis;
    while (events.peek().time() <= end) {
      Event event = events.remove();
      now = event.time();
      event.action().run();
    }
    now = end;
  }

  /** Runs until the condition holds, which it must within the time. Returns how long it took. */
  double runUntil(double limit, BooleanSupplier condition) {
    double start = now;
    while (!condition.getAsBoolean()) {
      if (now - start > limit) {
        throw new AssertionError("Not done after " + limit + " ms: " + peers);
      }
      run(10);
    }
    return now - start;
  }

  void startRelay() {
    if (relay == null) {
      relay = new Relay(policy, () -> (long) now);
    }
  }

  /** Ends the relay as SIGKILL would: its memory and whatever it had not yet delivered are gone. */
  void killRelay() {
    relay = null;
    peers.forEach(peer -> peer.route.reset());
  }

  /** A lobby that starts when all of its seats are taken. */
  static LobbyOptions lobbyFor(int players) {
    return new LobbyOptions(players, players, 0, true, "");
  }

  /** A peer that owns the game and has not yet asked for anything. */
  Peer peer(String name) {
    Peer peer = new Peer(this, name);
    peers.add(peer);
    return peer;
  }

  /** Opens a lobby and fills it. The round trip is between any two players, through the relay. */
  List<Peer> startPlaying(int players, double roundTrip, double jitter) {
    for (int i = 0; i < players; i++) {
      Peer peer = peer(List.of("Ann", "Ben", "Cy", "Di").get(i));
      peer.route.shape(roundTrip / 4, jitter / 2);
      if (i == 0) {
        peer.host(lobbyFor(players));
      } else {
        peer.join(false);
      }
      runUntil(5000, () -> peer.stage() != Stage.CONNECTING);
    }
    awaitPlay(5000);
    return List.copyOf(peers);
  }

  /** Lets everyone connect directly, with this delay each way, and waits until they have. */
  void connectDirectly(double delay) {
    for (Peer peer : peers) {
      peer.shortcut.delay = delay;
      peer.connectDirectly(true);
    }
    runUntil(
        5000,
        () ->
            peers.stream()
                .allMatch(peer -> peer.client.seat() < 0 || peer.client.path() != InputPath.RELAY));
  }

  void restartRelay() {
    killRelay();
    startRelay();
  }

  /** Waits until everyone is playing and has confirmed new frames. Returns how long that took. */
  double awaitPlay(double limit) {
    Map<Peer, Integer> before = new HashMap<>();
    peers.forEach(peer -> before.put(peer, peer.confirmations));
    return runUntil(
        limit,
        () ->
            peers.stream()
                .allMatch(
                    peer ->
                        peer.stage() == Stage.PLAYING
                            && peer.confirmations > before.get(peer) + 10));
  }

  /** Pauses, and checks that all stand on one state, which a replay of each one's log reaches. */
  void assertAllAgree() {
    peers.stream()
        .filter(peer -> peer.client.seat() >= 0)
        .findFirst()
        .orElseThrow()
        .command(Command.Kind.PAUSE);
    runUntil(3000, () -> peers.stream().allMatch(peer -> peer.stage() == Stage.PAUSED));
    run(500);
    byte[] expected = peers.get(0).replay();
    for (Peer peer : peers) {
      assertThat(StateFile.write(peer.client.machine())).as("%s", peer).isEqualTo(expected);
      assertThat(peer.replay()).as("the replay of %s", peer).isEqualTo(expected);
      assertThat(peer.playMovie()).as("the movie of %s", peer).isEqualTo(expected);
    }
  }

  void assertOneMovieFrom(int frame) {
    for (Peer peer : peers) {
      Movie movie = peer.client.movie();
      assertThat(movie.length()).as("%s", peer).isEqualTo(peer.client.frame() - frame);
      assertThat(MovieFile.write(movie)).isEqualTo(MovieFile.write(peers.get(0).client.movie()));
    }
  }

  private void tickRelay() {
    if (relay != null) {
      relay.tick();
    }
    after(Relay.TICK_MILLIS, this::tickRelay);
  }
}

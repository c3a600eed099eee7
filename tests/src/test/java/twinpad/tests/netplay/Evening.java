package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import twinpad.bytes.BadInputException;
import twinpad.netplay.LobbyOptions;
import twinpad.netplay.MemberView;
import twinpad.netplay.Stage;
import twinpad.protocol.Command;
import twinpad.protocol.Refusal;
import twinpad.relay.lobby.Policy;
import twinpad.timeline.Timeline;

/** One seeded game of two to four players and some spectators, in which everything goes wrong. */
final class Evening {
  private static final int TROUBLED_MILLIS = 20_000;

  /** The longest cut, the silence after it, and a transfer on the slowest route. */
  private static final int RECOVERY_MILLIS = 30_000;

  private final World world;
  private final Random random;
  private final List<Peer> players = new ArrayList<>();

  /**
   * Whether the players also load, rewind, swap seats, change the game and play on without each
   * other.
   */
  private final boolean meddling;

  Evening(long seed) {
    // Every tenth evening has a state of several chunks, for faults to fall between.
    world =
        new World(
            seed,
            seed % 10 == 0 ? ToyGame.of(20_000, 150_000) : ToyGame.of(64, 150_000),
            Policy.STANDARD);
    random = world.random;
    meddling = random.nextBoolean();
  }

  void play() {
    int seats = 2 + random.nextInt(3);
    int spectators = random.nextInt(3);
    Peer host = device("Host").host(new LobbyOptions(seats, 2, 0, true, ""));
    host.solo = world.game.at(random.nextInt(500));
    players.add(host);
    for (int i = 1; i < seats + spectators; i++) {
      boolean watching = i >= seats;
      String name = "Guest " + i;
      world.after(random.nextInt(i == 1 ? 1000 : 10_000), () -> arrive(name, watching));
    }
    for (int i = 3 + random.nextInt(12); i > 0; i--) {
      double time = random.nextInt(TROUBLED_MILLIS);
      world.at(time, this::trouble);
      // A second fault often strikes while the first is being mended, or during a transfer.
      if (random.nextBoolean()) {
        world.at(time + random.nextInt(1500), this::trouble);
      }
    }
    world.run(TROUBLED_MILLIS + 1500);
    recover();
    world.assertAllAgree();
    if (!meddling) {
      assertNoConfirmedFrameLost();
    }
  }

  private Peer device(String name) {
    Peer peer = world.peer(name);
    peer.route.shape(2 + random.nextInt(70), random.nextInt(25));
    peer.direct = random.nextInt(5) > 0;
    peer.shortcut.delay = 30 + random.nextInt(40);
    peer.shortcut.jitter = random.nextInt(30);
    peer.shortcut.loss = 0.3 * random.nextDouble();
    peer.shortcut.doubling = 0.1;
    peer.clockRate = 0.998 + 0.004 * random.nextDouble();
    return peer;
  }

  private void arrive(String name, boolean watching) {
    Peer guest = device(name);
    guest.copy = random.nextInt(3) == 0 ? null : guest.copy;
    guest.join(watching);
    if (!watching) {
      players.add(guest);
    }
  }

  private void trouble() {
    Peer peer = anyone();
    switch (random.nextInt(meddling ? 18 : 12)) {
      case 0 -> peer.route.stall(random.nextInt(1500));
      case 1 -> peer.route.cut(random.nextInt(8000));
      case 2 -> peer.route.reset();
      case 3 -> reload(peer, true);
      case 4 -> reload(peer, false);
      case 5 -> peer.freeze(random.nextInt(7000));
      case 6 -> {
        world.killRelay();
        world.after(random.nextInt(3000), world::startRelay);
      }
      case 7 -> peer.pokeAt = peer.client.frame() + 1 + random.nextInt(20);
      case 8 -> peer.shortcut.die(random.nextInt(8000));
      case 9 -> peer.shortcut.lie(random.nextInt(8000));
      case 10 -> peer.connectDirectly(!peer.direct);
      default -> {
        if (peer.running()) {
          act(peer);
        }
      }
    }
  }

  private void reload(Peer peer, boolean orderly) {
    // A page keeps a game that it was sent, so that it can open it again.
    if (peer.client.machine() != null) {
      peer.copy = world.game;
    }
    if (orderly) {
      peer.reload(random.nextInt(2000));
    } else {
      peer.crash(random.nextInt(2000));
    }
  }

  private void act(Peer peer) {
    switch (random.nextInt(meddling ? 9 : 2)) {
      case 0 -> peer.command(Command.Kind.SAVE);
      case 1 -> {
        peer.command(Command.Kind.PAUSE);
        world.after(random.nextInt(1000), () -> resume(peer));
      }
      case 2 -> peer.client.load(world.game.at(random.nextInt(3000)));
      case 3 -> rewind(peer);
      case 4 -> peer.command(Command.Kind.PLAY_ON);
      case 5, 6 -> peer.client.changeGame(random.nextInt(3) == 0 ? world.game : world.otherGame);
      default -> {
        List<MemberView> members = peer.client.view().members();
        if (!members.isEmpty() && peer.client.seat() >= 0) {
          String other = members.get(random.nextInt(members.size())).id();
          peer.client.command(Command.seat(other, peer.client.seat()));
        }
      }
    }
  }

  private void rewind(Peer peer) {
    try {
      if (peer.client.movie() != null) {
        Timeline past = Timeline.of(peer.client.movie(), peer.client.game());
        past.seek(past.lastFrame() - random.nextInt(300));
        peer.client.rewind(past.machine());
      }
    } catch (BadInputException refusal) {
      throw new AssertionError(refusal);
    }
  }

  private static void resume(Peer peer) {
    if (peer.running()) {
      peer.command(Command.Kind.RESUME);
    }
  }

  /** The faults end. The players do no more than a screen would ask of them. */
  private void recover() {
    world.peers.forEach(peer -> peer.pokeAt = -1);
    double deadline = world.now() + RECOVERY_MILLIS;
    for (int calmSeconds = 0; calmSeconds < 3; ) {
      assertThat(world.now()).as("%s", world.peers).isLessThan(deadline);
      Map<Peer, Integer> before = new HashMap<>();
      for (Peer peer : world.peers) {
        before.put(peer, peer.confirmations);
        if (peer.running() && peer.stage() == Stage.PAUSED) {
          resume(peer);
        } else if (peer.running() && peer.stage() == Stage.ENDED) {
          // Only a guest who has never been let in may give up, when the relay is not there.
          assertThat(peer.client.view().refusal())
              .as("%s", peer)
              .isIn(Refusal.Reason.NO_LOBBY, Refusal.Reason.UNREACHABLE);
          peer.client.retry();
        }
      }
      world.run(1000);
      boolean calm =
          world.peers.stream()
              .allMatch(
                  peer ->
                      peer.running()
                          && peer.stage() == Stage.PLAYING
                          && peer.confirmations > before.get(peer) + 20);
      calmSeconds = calm ? calmSeconds + 1 : 0;
    }
  }

  private void assertNoConfirmedFrameLost() {
    Map<Integer, Long> agreed = new HashMap<>();
    for (Peer player : players) {
      assertThat(player.retractions).as("frames taken back from %s", player).isZero();
      player.inputs.forEach(
          (frame, input) -> {
            if (!agreed.computeIfAbsent(frame, unused -> input).equals(input)) {
              throw new AssertionError(player + " has another input for frame " + frame);
            }
          });
    }
  }

  private Peer anyone() {
    return world.peers.get(random.nextInt(world.peers.size()));
  }
}

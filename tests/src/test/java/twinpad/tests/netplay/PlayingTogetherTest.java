package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twinpad.bytes.Bytes;
import twinpad.netplay.LobbyOptions;
import twinpad.netplay.Stage;
import twinpad.protocol.Command;
import twinpad.protocol.Notice;
import twinpad.state.Snapshot;

/** Situations that have hurt players of other emulators, on a simulated network. */
class PlayingTogetherTest {
  private static final int RIGHT = 0x80;

  private final World world = new World(7);

  @Test
  void aGuestWithOtherSettingsContinuesTheHostsGameFromItsPresentFrame() {
    int fiveMinutes = 18_030;
    Peer host = world.peer("Ann").host(World.lobbyFor(2));
    world.run(1000);
    assertThat(host.stage()).isEqualTo(Stage.OPEN);
    assertThat(host.client.drivesGame()).isFalse();
    host.solo = world.game.at(fiveMinutes);
    Peer guest = world.peer("Ben");
    Bytes ownSettings = Bytes.copyOf(new byte[] {9, 9});
    guest.copy = world.game.withSetup(ownSettings);
    guest.solo = guest.copy.powerOn();

    guest.join(false);
    world.awaitPlay(1000);

    assertThat(guest.inputs.firstKey()).isEqualTo(fiveMinutes + 1);
    assertThat(guest.client.machine().game().id()).isEqualTo(world.game.id());
    assertThat(guest.copy.id().setup()).isEqualTo(ownSettings);
    assertThat(guest.solo.frame()).isZero();
    assertThat(host.solo.frame()).isEqualTo(fiveMinutes);
    world.assertAllAgree();
  }

  @Test
  void aSlowClockDoesNotMakeOneSideTakeAllTheRollbacks() {
    List<Peer> players = world.startPlaying(2, 100, 10);
    players.get(1).clockRate = 0.998;
    world.run(5000);

    for (int minute = 0; minute < 10; minute++) {
      players.forEach(Peer::forgetDepths);
      world.run(60_000);
      assertThat(Math.abs(players.get(0).meanDepth() - players.get(1).meanDepth())).isLessThan(1);
    }
    assertThat(players.get(0).client.stalledFrames()).isLessThan(5);
  }

  @Test
  void aStallOfAThirdOfASecondIsAShortHold() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    world.run(5000);

    players.get(1).route.stall(300);
    world.run(5000);

    for (Peer player : players) {
      assertThat(player.client.stalledFrames()).isBetween(1.0, 18.0);
      assertThat(player.sentences()).noneMatch(sentence -> sentence.contains("away"));
    }
    world.assertAllAgree();
  }

  @Test
  void theLobbyAndTheSeatWaitWhileTheHostPastesTheLink() {
    Peer host = world.peer("Ann").host(World.lobbyFor(2));
    world.run(1000);
    host.freeze(45_000);
    world.run(30_000);

    Peer guest = world.peer("Ben").join(false);
    world.run(1000);
    assertThat(guest.stage()).isEqualTo(Stage.OPEN);

    world.awaitPlay(20_000);
    assertThat(List.of(host.client.seat(), guest.client.seat())).containsExactly(0, 1);
  }

  @Test
  void whileAPhoneIsLockedTheOthersReadWhoIsAwayAndCanPlayOnWithItsButtonsReleased() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ann = players.get(0);
    players.get(1).buttons = frame -> RIGHT;
    world.run(1000);

    players.get(1).freeze(120_000);
    world.run(6000);
    assertThat(ann.client.view().message()).isEqualTo("Waiting for Ben…");
    int heldAt = ann.client.confirmedFrame();
    ann.command(Command.Kind.PLAY_ON);
    world.run(100_000);

    assertThat(ann.inputs.tailMap(heldAt, false).values())
        .hasSizeGreaterThan(5000)
        .allMatch(input -> ToyGame.pad(input, 1) == 0);
    world.awaitPlay(20_000);
    assertThat(players.get(1).client.seat()).isEqualTo(1);
    world.assertAllAgree();
  }

  @Test
  void aCutAndAReloadOfEitherSideKeepTheSeatsAndEveryFrame() {
    List<Peer> players = world.startPlaying(2, 80, 10);
    for (Peer player : players) {
      world.run(2500);
      player.route.cut(20_000);
      world.run(20_000);
      world.awaitPlay(6000);
      player.reload(1500);
      world.run(1500);
      world.awaitPlay(1000);
      player.route.cut(20_000);
      player.crash(3000);
      world.run(20_000);
      world.awaitPlay(6000);
    }

    world.assertAllAgree();
    assertThat(players).extracting(player -> player.client.seat()).containsExactly(0, 1);
    assertThat(players.get(0).inputs).isEqualTo(players.get(1).inputs);
    assertThat(players).allMatch(player -> player.retractions == 0);
  }

  @Test
  void whatAWrongGuessWroteNeverReachesTheConfirmedMachine() {
    Peer ann = world.startPlaying(2, 150, 30).get(0);
    Map<Integer, Long> stored = new HashMap<>();
    Map<Integer, Long> shown = new HashMap<>();
    for (int i = 0; i < 1000; i++) {
      world.run(10);
      stored.put(ann.client.confirmedFrame(), Snapshot.of(ann.client.confirmedMachine()).hash());
      shown.putIfAbsent(ann.client.frame(), Snapshot.of(ann.client.machine()).hash());
    }

    world.assertAllAgree();
    Map<Integer, Long> truth = world.peers.get(1).hashes;
    assertThat(truth).containsAllEntriesOf(stored);
    assertThat(shown)
        .anySatisfy(
            (frame, hash) -> assertThat(truth.getOrDefault(frame, hash)).isNotEqualTo(hash));
  }

  @Test
  void nextWeekTheNewestStoredGameWinsUnderTheSameLinkAndSeats() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ann = players.get(0);
    Peer ben = players.get(1);
    ann.vanish();
    world.run(1000);
    ben.command(Command.Kind.PLAY_ON);
    world.run(60_000);
    ben.vanish();
    int newest = ben.client.confirmedFrame();
    world.killRelay();
    world.startRelay();

    ann.reopen();
    world.run(2000);
    ben.reopen();
    world.awaitPlay(2000);

    assertThat(ann.inputs.higherKey(1000)).isEqualTo(newest + 1);
    assertThat(players).extracting(player -> player.client.seat()).containsExactly(0, 1);
    world.assertAllAgree();
  }

  @Test
  void nextWeekAHostWhoseStorageWasWipedKeepsItsSeatAndGetsTheFriendsSave() {
    Peer ben = world.peer("Ben").host(new LobbyOptions(2, 2, 1, true, ""));
    world.run(1000);
    Peer ann = world.peer("Ann").join(false);
    ann.client.load(world.game.at(5000));

    world.awaitPlay(1000);

    assertThat(List.of(ann.client.seat(), ben.client.seat())).containsExactly(0, 1);
    assertThat(ben.inputs.firstKey()).isEqualTo(5001);
    assertThat(ben.sentences()).contains("Ann loaded a save.");
  }

  @Test
  void seatsSwapOnOneFrameAndNoButtonSticks() {
    List<Peer> players = world.startPlaying(2, 100, 20);
    Peer ann = players.get(0);
    ann.buttons = frame -> RIGHT;
    players.get(1).buttons = frame -> 0;
    world.run(1000);

    ann.client.command(Command.seat(ann.id(), 1));
    world.run(2000);

    int swap = ann.notices.get(ann.notices.size() - 1).frame();
    world.assertAllAgree();
    assertThat(ann.inputs.get(swap)).isEqualTo(RIGHT);
    assertThat(ann.inputs.tailMap(swap, false).values()).containsOnly((long) RIGHT << 8);
    assertThat(ann.inputs).isEqualTo(players.get(1).inputs);
  }

  @Test
  void whenOneReloadsIntoANewerReleaseBothAreToldAndResumeInTheSameLobby() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ann = players.get(0);
    Peer ben = players.get(1);

    ben.core++;
    ben.reload(500);
    world.run(2000);
    assertThat(ann.client.view().message()).contains("Reload or update");
    assertThat(ben.notices).anyMatch(notice -> notice.kind() == Notice.Kind.UPDATE);
    assertThat(ben.stage()).isEqualTo(Stage.WAITING);

    ann.core++;
    ann.reload(500);
    world.run(500);
    world.awaitPlay(2000);
    world.assertAllAgree();
    assertThat(ann.inputs).isEqualTo(ben.inputs);
  }

  @Test
  void oneWhoReloadsIntoANewerReleaseWithTheOldRulesPlaysOnUndisturbed() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ben = players.get(1);

    ben.core++;
    ben.keepsOldRules = true;
    ben.reload(500);
    world.run(500);
    world.awaitPlay(2000);

    world.assertAllAgree();
    assertThat(players)
        .flatMap(player -> player.notices)
        .noneMatch(notice -> notice.kind() == Notice.Kind.UPDATE);
  }

  @Test
  void oneWhoKeepsTheOldRulesFollowsALobbyThatHasMovedOn() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    players.get(0).keepsOldRules = true;

    for (Peer player : List.of(players.get(1), players.get(0))) {
      player.core++;
      player.reload(500);
      world.run(2000);
    }

    world.awaitPlay(2000);
    world.assertAllAgree();
  }
}

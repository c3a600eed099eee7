package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.BadInputException;
import twinpad.machine.StateFile;
import twinpad.netplay.Desync;
import twinpad.netplay.Stage;
import twinpad.protocol.Command;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

/** Restarts, desyncs and departures, on a simulated network. */
class SurvivalTest {
  private final World world = new World(11);

  @Test
  void playIsBackWithinFiveSecondsOfARelaysReturnWithNoFrameLost() {
    List<Peer> players = world.startPlaying(4, 150, 30);
    double slowest = 0;
    for (int i = 0; i < 20; i++) {
      world.run(world.random.nextInt(3000));
      world.killRelay();
      world.run(100 + world.random.nextInt(20_000));
      world.startRelay();
      slowest = Math.max(slowest, world.awaitPlay(5000));
    }

    System.out.printf("Play was back at most %.0f ms after the relay.%n", slowest);
    world.assertAllAgree();
    for (Peer player : players) {
      assertThat(player.anchors).as("unbroken movies").isOne();
      assertThat(player.hashes).isEqualTo(players.get(0).hashes);
    }
    assertThat(players).extracting(player -> player.client.seat()).containsExactly(0, 1, 2, 3);
  }

  @Test
  void whoeverIsBackFirstWithAnOldMemoryOfTheLobbyDoesNotUndoLaterSeating() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer early = world.peer("Cy").join(true);
    world.awaitPlay(2000);
    early.vanish();
    players.get(0).client.command(Command.seat(players.get(0).id(), 1));
    world.run(1000);
    players.forEach(player -> player.route.cut(3000));
    world.killRelay();
    world.startRelay();

    early.reopen();
    world.run(3000);
    world.awaitPlay(6000);

    assertThat(players).extracting(player -> player.client.seat()).containsExactly(1, 0);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aDesyncOfEitherSideIsNoticedWithinASecondAndRepairedWithItsEvidenceKept(int seat)
      throws BadInputException {
    List<Peer> players = world.startPlaying(2, 150, 30);
    Peer victim = players.get(seat);
    world.run(2000);
    victim.pokeAt = victim.client.frame() + 1;

    double noticed =
        world.runUntil(
            1000, () -> players.stream().allMatch(player -> player.client.desyncs() == 1));
    world.awaitPlay(2000);

    System.out.printf("A desync was announced after %.0f ms.%n", noticed);
    world.assertAllAgree();
    for (Peer player : players) {
      Desync evidence = player.evidence.get(0);
      assertThat(evidence.frame()).isBetween(victim.pokeAt, victim.pokeAt + 4);
      assertThat(StateFile.read(evidence.agreedState().toArray(), world.game).frame())
          .isLessThan(victim.pokeAt);
      assertThat(player.anchors).as("unbroken movies").isOne();
      assertThat(player.client.desyncs()).isOne();
    }
    assertThat(victim.evidence.get(0).state())
        .isNotEqualTo(players.get(1 - seat).evidence.get(0).state());
  }

  @Test
  void threeDesyncsInAMinuteStopTheGameWithAnExplanation() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    for (int gap : new int[] {59_000, 2000, 2000, 2000}) {
      assertThat(players.get(0).stage()).isEqualTo(Stage.PLAYING);
      players.get(1).pokeAt = players.get(1).client.frame() + 5;
      world.run(gap);
    }

    assertThat(players.get(0).stage()).isEqualTo(Stage.PAUSED);
    assertThat(players.get(0).sentences())
        .anyMatch(sentence -> sentence.contains("three times in a minute"));
  }

  @Test
  void aSpectatorWhoGoesWrongIsRepairedWithoutStoppingThePlayers() {
    Peer ann = world.startPlaying(2, 60, 0).get(0);
    Peer watcher = world.peer("Cy").join(true);
    world.awaitPlay(2000);

    watcher.pokeAt = watcher.client.frame() + 5;
    world.run(3000);

    assertThat(watcher.evidence).hasSize(1);
    assertThat(ann.client.desyncs()).isZero();
    world.assertAllAgree();
  }

  @Test
  void whenTheHostLeavesTheRolePassesOnAndSomeoneElseCanBeInvited() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ben = players.get(1);

    players.get(0).leave();
    world.run(1000);
    assertThat(ben.sentences()).contains("Ann left.", "Ben is now the host.");
    assertThat(ben.stage()).isEqualTo(Stage.WAITING);

    Peer cy = world.peer("Cy");
    cy.copy = null;
    cy.join(false);
    world.awaitPlay(2000);
    assertThat(cy.client.seat()).isZero();
    world.assertAllAgree();
  }

  @Test
  void aHostWhoNeverComesBackLosesTheRoleAfterAMinute() {
    List<Peer> players = world.startPlaying(2, 60, 0);

    players.get(0).vanish();
    world.run(59_000);
    assertThat(players.get(1).sentences()).doesNotContain("Ben is now the host.");
    world.run(2000);

    assertThat(players.get(1).sentences()).contains("Ben is now the host.");
  }

  @Test
  void aLobbyThatEveryoneHasAbandonedIsForgottenButCanBeReopened() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    players.forEach(Peer::vanish);

    world.run(601_000);
    assertThat(world.relay.lobbyCount()).isZero();

    players.forEach(Peer::reopen);
    world.awaitPlay(2000);
    world.assertAllAgree();
  }

  @Test
  void aSaveOfAnotherGameIsDeclinedAndTheGameGoesOnUnharmed() {
    List<Peer> players = world.startPlaying(2, 60, 0);

    players.get(1).client.load(ToyGame.of(64, 1).at(900));
    world.run(1000);
    world.awaitPlay(1000);

    assertThat(players.get(0).sentences())
        .anyMatch(
            sentence ->
                sentence.startsWith("Ben's save was not loaded")
                    && sentence.contains("another game"));
    assertThat(players).allMatch(player -> player.anchors == 1 && player.retractions == 0);
    world.assertAllAgree();
  }

  @Test
  void theWholeEveningIsOneMovieForThoseWhoCameLateOrReloadedAndAfterARewind()
      throws BadInputException {
    List<Peer> players = world.startPlaying(2, 100, 20);
    Peer ben = players.get(1);
    world.run(100_000);
    ben.crash(1000);
    world.peer("Cy").join(true);
    world.run(5000);
    ben.pokeAt = 6595;
    world.run(10_000);
    ben.pokeAt = -1;
    Timeline past = Timeline.of(ben.client.movie(), world.game);
    past.seek(3000);
    Peer late = world.peer("Di").join(true);
    world.run(1000);
    world.assertAllAgree();
    world.assertOneMovieFrom(0);

    ben.client.rewind(past.machine());
    ben.command(Command.Kind.RESUME);
    world.run(3000);

    world.assertAllAgree();
    world.assertOneMovieFrom(0);
    assertThat(late.client.frame()).isBetween(3100, 3200);
    assertThat(ben.client.desyncs()).isOne();
  }

  @Test
  void aStoredMovieIsJoinedOnAfterEveryoneHasReloaded() throws BadInputException {
    List<Peer> players = world.startPlaying(2, 60, 0);
    world.run(60_000);
    Movie stored = MovieFile.read(MovieFile.write(players.get(1).client.movie()));
    world.run(5000);
    players.forEach(player -> player.reload(500));
    world.run(2000);

    players.get(1).client.recall(stored);
    world.run(2000);

    world.assertAllAgree();
    world.assertOneMovieFrom(0);
  }

  @Test
  void aSessionStoredInTheFirstFormatStillResumes() throws IOException {
    Peer ann = world.peer("Ann");
    try (InputStream sample = getClass().getResourceAsStream("version-1.tpsession")) {
      ann.reopen(sample.readAllBytes());
    }
    world.run(1000);

    assertThat(ann.client.view().message()).isEqualTo("Waiting for Ben…");
    assertThat(ann.client.confirmedFrame()).isGreaterThan(10);
  }
}

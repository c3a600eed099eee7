package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.BadInputException;
import twinpad.netplay.LobbyOptions;
import twinpad.netplay.LobbyView;
import twinpad.netplay.MemberView;
import twinpad.netplay.Stage;
import twinpad.protocol.Command;
import twinpad.protocol.Notice;
import twinpad.protocol.Presence;
import twinpad.protocol.Protocol;
import twinpad.protocol.Refusal;
import twinpad.relay.lobby.Policy;

/** Joining, watching, and who may do what, on a simulated network. */
class LobbyRulesTest {
  private final World world = new World(3, ToyGame.of(13_000, 40_000), Policy.STANDARD);

  @Test
  void joiningLateTakesUnderTwoSecondsHoweverLongTheGameHasRun() {
    World small = new World(3, ToyGame.of(64, 256 * 1024), Policy.STANDARD);
    Peer ann = small.startPlaying(2, 150, 30).get(0);
    ann.client.command(Command.seats(3));
    small.run(600_000);

    Peer late = small.peer("Cy");
    late.copy = null;
    late.route.shape(37.5, 15);
    late.join(false);
    double took = small.runUntil(2000, () -> late.client.seat() == 2 && late.framesShown > 0);

    System.out.printf("A late player with no copy of a 256 KiB game played after %.0f ms.%n", took);
    small.run(1000);
    small.assertAllAgree();
    assertThat(ToyGame.pad(ann.inputs.lastEntry().getValue(), 2))
        .isEqualTo(late.controls(ann.inputs.lastKey() - 1));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void twoPlayersOnOneDeviceNeverGuessEachOtherAndSurviveWhatOthersDo(int seed) {
    World evening = new World(seed);
    List<Peer> couch = evening.startPlaying(2, 300, 20);
    evening.run(3000);
    couch.get(0).neighbour = couch.get(1);
    couch.get(1).neighbour = couch.get(0);
    evening.run(2000);
    int before = couch.get(0).client.rollbacks();
    evening.run(5000);
    assertThat(before).isPositive();
    assertThat(couch.get(0).client.rollbacks()).isEqualTo(before);

    couch.get(0).client.command(Command.seats(3));
    evening.run(500);
    evening.peer("Cy").join(false);
    evening.awaitPlay(10_000);
    couch.get(1).route.stall(700);
    evening.run(300);
    couch.get(0).reload(200);
    evening.run(3000);
    evening.killRelay();
    evening.startRelay();
    evening.awaitPlay(10_000);
    evening.assertAllAgree();
  }

  @Test
  void fortySpectatorsOnBadLinesNeverSlowThePlayers() {
    List<Peer> players = world.startPlaying(2, 100, 10);
    world.run(3000);
    double stalledBefore =
        players.get(0).client.stalledFrames() + players.get(1).client.stalledFrames();

    for (int i = 0; i < 40; i++) {
      Peer watcher = world.peer("Watcher " + i).join(true);
      watcher.route.shape(100, 50);
      world.after(
          world.random.nextInt(3000), () -> watcher.route.stall(world.random.nextInt(6000)));
      world.run(50);
    }
    world.run(10_000);
    world.awaitPlay(10_000);

    assertThat(players.get(0).client.stalledFrames() + players.get(1).client.stalledFrames())
        .isEqualTo(stalledBefore);
    world.assertAllAgree();
  }

  @Test
  void thePadOfAOnePlayerGamePassesToASpectatorAndASpectatorTakesAFreeSeat() {
    Peer ann = world.startPlaying(1, 60, 0).get(0);
    Peer ben = world.peer("Ben").join(true);
    Peer cy = world.peer("Cy").join(true);
    world.awaitPlay(2000);

    ann.client.command(Command.seat(ben.id(), 0));
    world.run(500);
    ben.client.command(Command.seat(ben.id(), Protocol.NO_SEAT));
    world.run(500);
    cy.client.command(Command.seat(cy.id(), 0));
    world.awaitPlay(2000);

    assertThat(ann.sentences())
        .containsSubsequence("Ben now has pad 1.", "Ben is now watching.", "Cy now has pad 1.");
    world.assertAllAgree();
  }

  @Test
  void saveLoadRewindAndPauseHappenOnOneFrameAndSayWhoDidThem() {
    List<Peer> players = world.startPlaying(3, 120, 30);
    Peer ben = players.get(1);

    ben.command(Command.Kind.SAVE);
    ben.command(Command.Kind.RESET);
    world.run(1000);
    ben.client.load(world.game.at(9000));
    world.run(1000);
    assertThat(players.get(0).client.confirmedFrame()).isBetween(9001, 9060);
    ben.client.rewind(world.game.at(4000));
    world.run(1000);
    world.assertAllAgree();

    for (Peer player : players) {
      assertThat(player.client.frame()).isBetween(4001, 4090);
      assertThat(player.saves).hasSize(1).usingRecursiveComparison().isEqualTo(ben.saves);
      assertThat(player.sentences())
          .containsSubsequence(
              "Ben saved the game.",
              "Ben pressed Reset.",
              "Ben loaded a save.",
              "Ben rewound the game.",
              "Ann paused the game.");
    }
  }

  @Test
  void aSpectatorCanOnlyTalkAndAGuestCannotActAsHost() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ben = players.get(1);
    Peer watcher = world.peer("Cy").join(true);
    world.awaitPlay(2000);

    watcher.command(Command.Kind.PAUSE);
    watcher.client.load(world.game.at(9000));
    watcher.client.command(Command.seat(watcher.id(), 1));
    watcher.client.command(Command.rename("Cyril"));
    watcher.client.command(Command.chat("<b>hello</b>\u001b[2J\n"));
    ben.command(Command.Kind.LOCK);
    ben.client.command(Command.remove(watcher.id()));
    ben.client.command(Command.seat(ben.id(), 0));
    world.run(500);
    world.awaitPlay(500);

    assertThat(watcher.notices)
        .filteredOn(notice -> notice.kind() == Notice.Kind.DECLINED)
        .hasSize(3);
    assertThat(ben.notices).filteredOn(notice -> notice.kind() == Notice.Kind.DECLINED).hasSize(3);
    assertThat(ben.sentences()).contains("Cyril: <b>hello</b> [2J");
    assertThat(ben.client.view().members()).extracting(MemberView::seat).containsExactly(0, 1, -1);
    assertThat(ben.client.confirmedFrame()).isLessThan(9000);
  }

  @Test
  void aLockedLobbyKeepsOutThoseRemovedButLetsItsMembersBack() {
    List<Peer> players = world.startPlaying(3, 60, 0);
    Peer ann = players.get(0);
    Peer cy = players.get(2);

    ann.command(Command.Kind.LOCK);
    ann.client.command(Command.remove(cy.id()));
    players.get(1).reload(200);
    world.run(1000);
    assertThat(cy.client.view().refusal()).isEqualTo(Refusal.Reason.REMOVED);
    cy.client.retry();
    world.run(1000);

    assertThat(cy.client.view().refusal()).isEqualTo(Refusal.Reason.REMOVED);
    cy.join(false);
    world.run(1000);
    assertThat(cy.client.view().message()).isEqualTo("The host has locked this lobby.");
    assertThat(ann.client.view().members())
        .extracting(MemberView::presence)
        .containsExactly(Presence.ACTIVE, Presence.ACTIVE);
  }

  @Test
  void whereTheRelayForbidsSendingTheGameAGuestOpensItsOwnCopy() throws BadInputException {
    World strict = new World(3, ToyGame.small(), new Policy("", false, Map.of()));
    strict.peer("Ann").host(World.lobbyFor(2));
    strict.run(500);
    Peer ben = strict.peer("Ben");
    ben.copy = null;

    ben.join(false);
    strict.run(500);
    assertThat(ben.client.view().message())
        .isEqualTo("This relay does not pass on games. Open your own copy of Toy.");
    assertThatThrownBy(() -> ben.client.provideGame(ToyGame.of(64, 1)))
        .hasMessageContaining("not the game");

    ben.client.provideGame(strict.game);
    strict.awaitPlay(1000);
  }

  @Test
  void aRelayWithAKeyLetsOnlyThoseWhoKnowItOpenLobbiesAndAnyMemberReopenThem() {
    World keyed = new World(3, ToyGame.small(), new Policy("sesame", true, Map.of()));
    Peer ann = keyed.peer("Ann").host(new LobbyOptions(2, 2, 0, true, "barley"));
    keyed.run(500);
    assertThat(ann.client.view().refusal()).isEqualTo(Refusal.Reason.KEY);

    ann.host(new LobbyOptions(2, 2, 0, true, "sesame"));
    keyed.run(500);
    Peer ben = keyed.peer("Ben").join(false);
    keyed.awaitPlay(1000);
    ann.vanish();
    keyed.killRelay();
    keyed.startRelay();
    keyed.run(2000);

    assertThat(ben.stage()).isEqualTo(Stage.WAITING);
  }

  @Test
  void eachPlayerSeesEveryPingAndTheDelayFollowsTheFarthest() {
    List<Peer> players = world.startPlaying(2, 8, 0);
    world.run(4000);
    assertThat(players.get(0).client.view().delay()).isZero();

    players.get(1).route.shape(100, 0);
    world.run(6000);

    LobbyView view = players.get(0).client.view();
    assertThat(view.members()).extracting(MemberView::ping).containsExactly(4, 200);
    assertThat(view.delay()).isEqualTo(3);
  }

  @Test
  void chatThatIsSentWhileReconnectingArrivesInOrder() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ben = players.get(1);
    ben.route.reset();
    world.runUntil(1000, () -> ben.stage() == Stage.RECONNECTING);
    IntStream.range(0, 12).forEach(line -> ben.client.command(Command.chat("line " + line)));
    world.awaitPlay(5000);
    assertThat(players.get(0).sentences())
        .filteredOn(text -> text.startsWith("Ben: "))
        .containsExactlyElementsOf(
            IntStream.range(0, 10).mapToObj(line -> "Ben: line " + line).toList());
  }
}

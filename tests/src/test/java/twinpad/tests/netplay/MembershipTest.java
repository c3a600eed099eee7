package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.bytes.Bytes;
import twinpad.machine.Machine;
import twinpad.netplay.Stage;
import twinpad.protocol.Charter;
import twinpad.protocol.Command;
import twinpad.protocol.Hello;
import twinpad.protocol.Listing;
import twinpad.protocol.Message;
import twinpad.protocol.Presence;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.connection.Link;

/** Who belongs to a lobby, over restarts and weeks, on a simulated network. */
class MembershipTest {
  private static final double WEEK = 700_000; // Long enough for the relay to forget a lobby.

  private final World world = new World(5);

  private static List<String> roles(Peer viewer) {
    return viewer.client.view().members().stream()
        .map(member -> member.name() + member.seat() + (member.host() ? " host" : ""))
        .toList();
  }

  /** Someone with a changed client, who claims to have been the host. Returns what it hears. */
  private List<Message> impostor(String secret, Charter charter) {
    String token = "e".repeat(32);
    Roster.Entry self = new Roster.Entry(Protocol.memberId(token), "Eve", 0, Presence.ACTIVE, true);
    Listing game = new Listing(Bytes.copyOf(world.otherGame.id().toBytes()), "Bait");
    Roster forged =
        new Roster(
            1_000_000, Roster.Phase.RUNNING, game, 2, 1, true, true, "", self.id(), List.of(self));
    List<Message> heard = new ArrayList<>();
    Link link =
        new Link() {
          @Override
          public String address() {
            return "Eve";
          }

          @Override
          public void send(byte[] message) {
            try {
              heard.add(Protocol.decode(message));
            } catch (ProtocolException malformed) {
              throw new AssertionError(malformed);
            }
          }

          @Override
          public void close() {}
        };
    world
        .relay
        .connect(link)
        .receive(
            Protocol.encode(
                new Hello(
                    Machine.CORE_VERSION,
                    secret,
                    token,
                    "Eve",
                    false,
                    forged,
                    charter,
                    charter != null)));
    return heard;
  }

  @ParameterizedTest
  @CsvSource({
    "first, none",
    "first, made up",
    "first, a member's",
    "last, none",
    "last, made up",
    "last, a member's"
  })
  void someoneWithTheLinkCannotTakeOverARestartedLobby(String turn, String key) {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ann = players.get(0);
    ann.command(Command.Kind.LOCK);
    world.run(1000);
    Charter charter =
        key.equals("none")
            ? null
            : Charter.founding(
                key.equals("made up") ? "f".repeat(32) : players.get(1).client.charter().key());
    world.restartRelay();
    if (turn.equals("last")) {
      world.runUntil(1000, () -> world.relay.lobbyCount() == 1);
    }
    List<Message> heard = impostor(ann.client.secret(), charter);
    world.run(3000);
    world.awaitPlay(1000);

    assertThat(roles(ann)).containsExactly("Ann0 host", "Ben1");
    assertThat(ann.client.view().locked()).isTrue();
    assertThat(ann.client.view().title()).isEqualTo("Toy");
    assertThat(heard).last().isInstanceOf(Refusal.class);
    assertThat(players).allMatch(player -> player.anchors == 1 && player.retractions == 0);
    world.assertAllAgree();
  }

  @Test
  void someoneRemovedStaysRemovedOverAReloadAndARestartUntilTheHostRelents() {
    List<Peer> players = world.startPlaying(3, 60, 0);
    Peer ann = players.get(0);
    Peer cy = players.get(2);
    ann.client.command(Command.remove(cy.id()));
    world.run(500);
    ann.command(Command.Kind.PLAY_ON);
    cy.reload(100);
    world.run(1000);
    assertThat(cy.client.view().refusal()).isEqualTo(Refusal.Reason.REMOVED);

    // Cy is back first, and remembers a lobby with Cy in it.
    players.subList(0, 2).forEach(player -> player.route.cut(2000));
    world.restartRelay();
    cy.reload(100);
    world.run(9000);
    assertThat(cy.client.view().refusal()).isEqualTo(Refusal.Reason.REMOVED);
    assertThat(roles(ann)).containsExactlyInAnyOrder("Ann0 host", "Ben1");

    ann.command(Command.Kind.PARDON);
    world.run(500);
    cy.client.retry();
    world.awaitPlay(3000);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aRoomOpensNextWeekForWhoeverComesFirstWithItsSeatsAndItsGame(int first) {
    List<Peer> players = world.startPlaying(2, 60, 0);
    players.get(0).client.command(new Command(Command.Kind.ROOM, 0, "Friday"));
    world.run(5000);
    for (Peer player : players) {
      player.leave();
      world.run(2000);
    }
    int reached = players.get(1).client.confirmedFrame();
    world.run(WEEK);
    world.restartRelay();

    Peer early = players.get(first);
    early.reopen();
    world.run(120_000);
    assertThat(early.stage()).isEqualTo(Stage.WAITING);
    assertThat(early.client.confirmedFrame()).isLessThanOrEqualTo(reached);
    players.get(1 - first).reopen();
    world.awaitPlay(3000);

    assertThat(players).extracting(player -> player.client.seat()).containsExactly(0, 1);
    assertThat(early.client.charter().room()).isEqualTo("Friday");
    assertThat(early.client.confirmedFrame()).isGreaterThan(reached);
    world.assertAllAgree();
  }

  @Test
  void aRoomGivesTheSeatOfOneWhoHasGoneHomeToANewcomerAndLetsTheFirstBackThroughItsLock() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ann = players.get(0);
    ann.client.command(new Command(Command.Kind.ROOM, 0, "Friday"));
    world.run(500);
    players.get(1).leave();
    world.run(500);
    world.peer("Cy").join(false);
    world.awaitPlay(2000);
    ann.command(Command.Kind.LOCK);
    world.run(WEEK);
    players.get(1).reopen();
    world.awaitPlay(3000);
    assertThat(roles(ann)).containsExactly("Ann0 host", "Ben-1", "Cy1");
  }

  @Test
  void aHostWhoComesLateDoesNotUndoTheEveningOfThoseWhoOpenedTheRoom() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ann = players.get(0);
    Peer ben = players.get(1);
    ann.client.command(new Command(Command.Kind.ROOM, 0, "Friday"));
    world.run(500);
    ben.vanish();
    world.run(500);
    ann.vanish();
    world.run(WEEK);

    ben.reopen();
    world.run(1000);
    ben.command(Command.Kind.PLAY_ON);
    world.run(1000);
    Peer cy = world.peer("Cy").join(false);
    world.run(1000);
    ben.client.changeGame(world.otherGame);
    world.run(2000);
    int anchors = cy.anchors;
    ann.reopen();
    world.awaitPlay(3000);

    assertThat(roles(ann)).containsExactly("Ann-1 host", "Ben1", "Cy0");
    assertThat(ann.client.game().id()).isEqualTo(world.otherGame.id());
    assertThat(cy.anchors).isEqualTo(anchors);
    world.assertAllAgree();
  }

  @Test
  void aGuestWhoFindsNobodyWithTheGameIsToldSoAndGetsItWhenTheHostReturns() {
    Peer ann = world.peer("Ann").host(World.lobbyFor(2));
    world.run(500);
    ann.vanish();
    Peer ben = world.peer("Ben");
    ben.copy = null;
    ben.join(ann.client.secret(), false);
    world.run(61_000);
    assertThat(ben.client.view().message())
        .startsWith("The host has left, and nobody here has the game.");
    assertThat(ben.sentences()).doesNotContain("Ben is now the host.");
    ann.reopen();
    world.awaitPlay(2000);
  }
}

package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import twinpad.protocol.Command;
import twinpad.protocol.Notice;

/** Changing games, taking turns and talking, on a simulated network. */
class LongEveningTest {
  private final World world = new World(9);

  @Test
  void everyoneFollowsAChangeOfGameInTheirSeatsAlsoOneWhoWasAwayAndOneWithoutACopy() {
    List<Peer> players = world.startPlaying(3, 100, 20);
    Peer watcher = world.peer("Di").join(true);
    world.awaitPlay(2000);
    players.get(1).copy = null;
    players.get(2).crash(3000);
    world.run(200);
    players.get(0).client.changeGame(world.otherGame);
    world.run(3500);
    world.awaitPlay(3000);

    assertThat(world.peers).allMatch(peer -> peer.client.game().id().equals(world.otherGame.id()));
    assertThat(world.peers).extracting(peer -> peer.client.seat()).containsExactly(0, 1, 2, -1);
    assertThat(watcher.sentences())
        .anyMatch(sentence -> sentence.startsWith("Ann changed the game"));
    world.assertAllAgree();
    world.assertOneMovieFrom(0);
  }

  @Test
  void onlyTheHostChangesTheGameAndOnlyIfAllCanFollow() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer old = world.peer("Cy");
    old.changesGames = false;
    old.join(true);
    world.awaitPlay(2000);
    players.forEach(player -> player.client.changeGame(world.otherGame));
    world.awaitPlay(2000);
    world.run(200);
    assertThat(players.get(1).sentences()).contains("Only the host can change the game.");
    assertThat(players.get(0).sentences())
        .anyMatch(sentence -> sentence.startsWith("Cy runs a release"));

    old.crash(1000);
    world.run(200);
    players.get(0).client.changeGame(world.otherGame);
    world.run(2000);
    assertThat(old.client.view().message()).contains("Reload or update");
  }

  @Test
  void theQueueTakesTurnsAtOnePadAndOutlivesARestart() {
    Peer ann = world.startPlaying(1, 60, 0).get(0);
    for (String name : List.of("Ben", "Cy")) {
      Peer watcher = world.peer(name).join(true);
      world.awaitPlay(2000);
      watcher.client.command(new Command(Command.Kind.QUEUE, 1, ""));
    }
    world.run(500);
    world.restartRelay();
    world.run(2000);
    List<String> turns = new ArrayList<>();
    for (int turn = 0; turn < 4; turn++) {
      ann.command(Command.Kind.ROTATE);
      world.run(1000);
      world.peers.stream()
          .filter(peer -> peer.client.seat() == 0)
          .forEach(peer -> turns.add(peer.name));
    }
    assertThat(turns).containsExactly("Ben", "Cy", "Ann", "Ben");

    world.peers.get(1).leave();
    world.run(500);
    world.awaitPlay(2000);
    assertThat(world.peers.get(1).client.seat()).as("Cy takes the seat that is free").isZero();
    world.assertAllAgree();
  }

  @Test
  void noLineOfChatIsLostOrDoubledByASilentCutOrAReload() {
    List<Peer> players = world.startPlaying(2, 60, 0);
    Peer ann = players.get(0);
    Peer ben = players.get(1);
    ann.client.command(Command.chat("before"));
    world.run(1500);
    ben.route.cut(2000);
    ben.client.command(Command.chat("into the void"));
    ann.client.command(Command.chat("are you there?"));
    world.run(8000);
    ben.reload(500);
    world.run(100);
    ann.client.command(Command.chat("before"));
    world.run(2000);
    Peer late = world.peer("Cy").join(true);
    world.awaitPlay(2000);

    for (Peer player : players) {
      assertThat(player.client.chat())
          .extracting(Notice::text)
          .containsExactly("before", "are you there?", "into the void", "before");
    }
    assertThat(late.client.chat()).isEmpty();
  }

  @Test
  void aRewindWhilePausedDoesNotSayThatPlayResumes() {
    Peer ann = world.startPlaying(2, 60, 0).get(0);
    ann.command(Command.Kind.PAUSE);
    world.run(500);
    ann.notices.clear();
    ann.client.rewind(world.game.at(3));
    world.run(1000);
    assertThat(ann.sentences())
        .containsExactly("Ann rewound the game.", "Session synced — still paused");
  }
}

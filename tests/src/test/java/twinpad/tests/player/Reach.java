package twinpad.tests.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import twinpad.bytes.BadInputException;
import twinpad.tests.netplay.World;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;

/** Finds every state that a player can get to with the page's own commands. */
final class Reach {
  private Reach() {}

  /** A new visit to a copy of the profile loads each row of each game, and exports its movie. */
  static Set<Long> of(World world, TrailConsole console, Profile profile) throws BadInputException {
    SimulatedTab tab = new SimulatedTab(world, console, profile.copy(), "visitor", "");
    Map<String, byte[]> files = new HashMap<>();
    for (int number = 0; number < TrailConsole.GAMES; number++) {
      files.put(number + ".toy", console.game(number).file());
    }
    tab.drop(files);
    tab.player.saves().toggleOlder();
    Set<Long> states = new HashSet<>();
    for (int number = 0; number < TrailConsole.GAMES; number++) {
      tab.player.home().play(console.game(number).id().digest().hex());
      world.run(2000);
      for (String row : tab.page.column("shelf", "history", "id")) {
        tab.player.saves().load(row);
        world.run(1000);
        tab.player.playback().scrub(Integer.MAX_VALUE);
        world.run(100);
        replay(tab.download(tab.player.exports()::movie), console, states);
      }
    }
    tab.kill();
    return states;
  }

  private static void replay(byte[] file, TrailConsole console, Set<Long> states)
      throws BadInputException {
    if (file != null) {
      Movie movie = MovieFile.read(file);
      Timeline timeline = Timeline.of(movie, console.gameOf(movie.game()));
      while (timeline.frame() < timeline.lastFrame()) {
        timeline.play(false);
        states.add(((TrailGame.Trail) timeline.lastRun()).hash);
      }
      assertThat(timeline.verdict().kind()).isEqualTo(Verdict.Kind.VERIFIED);
    }
  }
}

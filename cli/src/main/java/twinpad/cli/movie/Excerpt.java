package twinpad.cli.movie;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Progress;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.play.MovieSource;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.timeline.Timeline;

/** The game and the movie that a command takes, and which of its frames. */
final class Excerpt {
  @Mixin private GameOptions game;

  @Parameters(
      index = "1",
      paramLabel = "MOVIE",
      description = "A movie of any format, or the input text.")
  private Path movie;

  @Option(
      names = "--from",
      paramLabel = "N",
      description = "Start at frame N, not at the movie's start.")
  private @Nullable Integer from;

  @Option(names = "--to", paramLabel = "N", description = "End at frame N, not at the movie's end.")
  private @Nullable Integer to;

  @Mixin private MovieSource source;

  /** Is given the machine that has run each frame. */
  interface Viewer {
    void see(Machine machine) throws IOException;
  }

  /** As the options set it up, whatever the movie says. */
  Game game() throws BadInputException {
    return game.open();
  }

  MovieSource.Opened open() throws BadInputException {
    MovieSource.Opened opened = source.open(movie, game);
    Timeline timeline = opened.timeline();
    if (from(timeline) < timeline.firstFrame()
        || to(timeline) > timeline.lastFrame()
        || from(timeline) > to(timeline)) {
      throw new BadInputException(
          "--from and --to must lie in this order in the movie, which runs from frame %d to %d."
              .formatted(timeline.firstFrame(), timeline.lastFrame()));
    }
    return opened;
  }

  int from(Timeline timeline) {
    return from == null ? timeline.firstFrame() : from;
  }

  int to(Timeline timeline) {
    return to == null ? timeline.lastFrame() : to;
  }

  /** Plays them, and shows its progress on a terminal. */
  void play(Timeline timeline, boolean visible, PrintWriter terminal, Viewer viewer)
      throws IOException {
    int first = from(timeline);
    timeline.seek(first);
    try (Progress progress = Progress.on(terminal)) {
      while (timeline.frame() < to(timeline)) {
        timeline.play(visible);
        viewer.see(timeline.lastRun());
        progress.show(timeline.frame() - first, to(timeline) - first);
      }
    }
  }
}

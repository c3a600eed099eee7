package twinpad.cli.run;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Endings;
import twinpad.cli.io.Progress;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.nes.Latches;
import twinpad.cli.play.MovieSource;
import twinpad.machine.Game;
import twinpad.timeline.Timeline;

/** A file that answers for the pads: a movie of any format, or a replay device's latches. */
final class Replay {
  /** A replay device is given up on when the game has not read it for a minute. */
  private static final int MAX_SILENT_FRAMES = 3600;

  private final MovieSource.Opened opened;
  private final Timeline timeline;
  private final @Nullable Latches device;
  private int lastPressedFrame = -1;
  private int pressedFrames;
  private int lastLatchFrame;

  private Replay(MovieSource.Opened movie) {
    opened = movie;
    timeline = movie.timeline();
    device = null;
  }

  private Replay(byte[] latches, Game game) throws BadInputException {
    device = new Latches(latches, game, this::count);
    timeline = Timeline.startingAt(device.machine());
    opened = new MovieSource.Opened(timeline, false);
  }

  /** An {@code .r08} is bare bytes, so it alone is known by its name. */
  static Replay open(Path file, MovieSource source, GameOptions options) throws BadInputException {
    if (!Endings.of(file).equals("r08")) {
      return new Replay(source.open(file, options));
    }
    Game game = options.open();
    return UserFiles.read(file, content -> new Replay(content, game));
  }

  MovieSource.Opened opened() {
    return opened;
  }

  Timeline timeline() {
    return timeline;
  }

  /** False for a replay device, whose input never reaches the timeline. */
  boolean isMovie() {
    return device == null;
  }

  int framesWithInput(Run run) {
    return isMovie() ? run.framesWithInput() : pressedFrames;
  }

  /** Plays so many frames, or with null all of them. */
  void play(Run run, @Nullable Integer frames, Progress progress) throws IOException {
    int total = frames != null ? frames : timeline.lastFrame() - timeline.firstFrame();
    for (int done = 0; done < total || (frames == null && hasLatches()); done++) {
      run.play();
      progress.show(done, total);
    }
  }

  /** Indexes the whole movie, which also checks its hashes. */
  void index(Progress progress) {
    while (!timeline.index(60)) {
      progress.show(
          timeline.indexedTo() - timeline.firstFrame(),
          timeline.lastFrame() - timeline.firstFrame());
    }
  }

  void seek(Run run, int frame, Progress progress) throws BadInputException, IOException {
    if (frame < timeline.firstFrame() || (isMovie() && frame > timeline.lastFrame())) {
      throw new BadInputException(
          "--seek %d is outside the movie, which runs from frame %d to %d."
              .formatted(frame, timeline.firstFrame(), timeline.lastFrame()));
    }
    if (isMovie()) {
      index(progress);
      run.seek(frame);
    } else {
      play(run, frame, progress);
    }
  }

  private boolean hasLatches() {
    return device != null
        && !device.finished()
        && timeline.frame() - lastLatchFrame < MAX_SILENT_FRAMES;
  }

  private void count(int pads) {
    lastLatchFrame = timeline.frame();
    if (pads != 0 && lastLatchFrame != lastPressedFrame) {
      lastPressedFrame = lastLatchFrame;
      pressedFrames++;
    }
  }
}

package twinpad.golden;

import java.io.IOException;
import java.nio.file.Files;
import twinpad.bytes.BadInputException;
import twinpad.machine.StateFile;
import twinpad.nes.NesGame;
import twinpad.nes.revision.Revision;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

/** Writes the sample movie and state of the latest revision, which each correction outdates. */
final class LatestSamples {
  private static final int FRAMES_PER_SPAN = 60;

  private LatestSamples() {}

  /** Run it in the folder {@code core}. */
  public static void main(String[] arguments) throws BadInputException, IOException {
    NesGame game = NesGame.open("Chips.nes", GoldenRom.of("chips", 5, 0));
    Timeline timeline =
        Timeline.of(Movie.startingAt(game.withRevision(Revision.FIRST).powerOn()), game);
    play(timeline);
    timeline.goOnUnderLatestRevision();
    play(timeline);
    Files.write(
        GoldenRom.FOLDER.resolve("latest/two-spans.tpmovie"), MovieFile.write(timeline.movie(0)));
    Files.write(
        GoldenRom.FOLDER.resolve("latest/frame-120.tpstate"), StateFile.write(timeline.machine()));
  }

  private static void play(Timeline timeline) {
    for (int frame = 0; frame < FRAMES_PER_SPAN; frame++) {
      timeline.record(frame / 10, false);
    }
  }
}

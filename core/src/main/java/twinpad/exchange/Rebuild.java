package twinpad.exchange;

import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/**
 * Carries a game in progress over to its next build, for an author who wants to see the same frame
 * again. Unlike {@link OtherBuild} it refuses no recording, and replays each from power-on.
 */
public final class Rebuild {
  private Rebuild() {}

  /** The build with the settings that another was played with. */
  public static NesGame setUpLike(Game former, NesGame build) throws BadInputException {
    return build.withSetupOfOtherBuild(former.id().setup());
  }

  /** The build at power-on, with the settings and the battery save that a recording began with. */
  public static Machine start(Machine formerStart, NesGame build) throws BadInputException {
    Machine machine = setUpLike(formerStart.game(), build).powerOn();
    if (build.hasBattery() && machine.battery().length == formerStart.battery().length) {
      machine.loadBattery(formerStart.battery());
    }
    return machine;
  }

  /** A recording's input as a movie file for the build. Empty if that is the same game. */
  public static byte[] movie(byte[] movieFile, Game former, String buildName, byte[] buildFile)
      throws BadInputException {
    NesGame build = GameCopy.withoutTable(buildName, buildFile);
    if (build.id().digest().equals(former.id().digest())) {
      return new byte[0];
    }
    Movie recorded = MovieFile.read(movieFile);
    return MovieFile.write(OtherBuild.inputsFrom(start(recorded.start(former), build), recorded));
  }
}

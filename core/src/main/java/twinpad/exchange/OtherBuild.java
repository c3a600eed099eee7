package twinpad.exchange;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/**
 * Carries a movie's input over to another build of its game, where its states and hashes mean
 * nothing.
 */
public final class OtherBuild {
  private OtherBuild() {}

  /** The same input and settings on this build, from power-on and without hashes. */
  public static Movie movie(Movie recorded, NesGame build) throws BadInputException {
    return inputsOn(recorded, settings(recorded, build));
  }

  /** This build with the settings that the movie was played with. */
  public static NesGame settings(Movie recorded, NesGame build) throws BadInputException {
    if (!recorded.startsFromPowerOn()) {
      throw new BadInputException(
          "This movie starts from a saved state or a battery save, which fits only the build that made it. Record one from power-on.");
    }
    if (Exportable.changesSettings(recorded, build)) {
      throw new BadInputException(
          "This movie changes its settings on the way, so it plays only on the build that made it.");
    }
    return Exportable.during(recorded, 0, build);
  }

  /** The movie's input alone, from this game's power-on. */
  public static Movie inputsOn(Movie recorded, Game game) {
    return inputsFrom(game.powerOn(), recorded);
  }

  static Movie inputsFrom(Machine start, Movie recorded) {
    Movie movie = Movie.startingAt(start);
    for (int frame = 0; frame < recorded.length(); frame++) {
      movie.append(recorded.input(frame));
    }
    return movie;
  }

  /** The movie in a file of any format, whichever game the file names. */
  public static Movie read(String fileName, byte[] file, NesGame build) throws BadInputException {
    if (!MovieFile.recognises(file)
        && new ForeignFormats(Packed::unpack).examine(fileName, file)
            instanceof ForeignMovie foreign) {
      return foreign.movie(build.withCheats(List.of()).withLatestRevision());
    }
    return Upload.of(fileName, file).movie(build);
  }
}

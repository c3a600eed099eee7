package twinpad.cli.play;

import java.nio.file.Path;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Endings;
import twinpad.cli.io.Printing;
import twinpad.cli.nes.NesFiles;
import twinpad.machine.Game;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/** The formats that a movie is written in. Each is called after its files' ending. */
public enum MovieFormat {
  TPMOVIE,
  FM2,
  BK2,
  TXT;

  public static MovieFormat of(Path file) throws BadInputException {
    for (MovieFormat format : values()) {
      if (Printing.name(format).equals(Endings.of(file))) {
        return format;
      }
    }
    throw new BadInputException(
        file
            + ": A movie's name must end in .tpmovie, .fm2, .bk2 or .txt. For pictures and sound, use 'twinpad render'.");
  }

  /** Refuses a movie that the format cannot hold. */
  public byte[] write(Movie movie, Game game) throws BadInputException {
    return switch (this) {
      case TPMOVIE -> MovieFile.write(movie);
      case FM2 -> NesFiles.fm2(movie, game);
      case BK2 -> NesFiles.bk2(movie, game);
      case TXT -> InputFile.write(movie, game);
    };
  }
}

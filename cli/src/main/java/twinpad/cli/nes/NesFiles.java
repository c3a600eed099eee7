package twinpad.cli.nes;

import java.nio.file.Path;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;
import twinpad.cli.io.UserFiles;
import twinpad.exchange.Fm2;
import twinpad.exchange.Unwrapping;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.timeline.Movie;

/** The NES's games and other emulators' movies, for commands that know no console. */
public final class NesFiles {
  private NesFiles() {}

  public static Game game(String fileName, byte[] file) throws BadInputException {
    return NesGame.open(fileName, file);
  }

  public static Game game(Path rom) throws BadInputException {
    return UserFiles.read(rom, file -> game(rom.toString(), file));
  }

  /** A {@code .tpmovie}, {@code .fm2} or {@code .bk2}. */
  public static Movie movie(String fileName, byte[] file, Game game) throws BadInputException {
    return Upload.of(fileName, file).movie(game);
  }

  /** A patch or a battery save, out of any archive. */
  public static byte[] unwrapped(Path name, byte[] file) throws BadInputException {
    return Unwrapping.of(name.toString(), file, Packed::unpack);
  }

  public static byte[] fm2(Movie movie, Game game) throws BadInputException {
    return Fm2.write(movie, NesGame.from(game));
  }
}

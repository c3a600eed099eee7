package twinpad.cli.nes;

import java.nio.file.Path;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;
import twinpad.cli.io.UserFiles;
import twinpad.exchange.Bk2Writer;
import twinpad.exchange.Fm2;
import twinpad.exchange.ForeignFile;
import twinpad.exchange.ForeignFormats;
import twinpad.exchange.Importer;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.nes.rom.Patches;
import twinpad.timeline.Movie;

/** The NES's games and other emulators' files, for commands that know no console. */
public final class NesFiles {
  private static final Importer IMPORTER = new ForeignFormats(Packed::unpack);

  private NesFiles() {}

  public static Game game(String fileName, byte[] file) throws BadInputException {
    return NesGame.open(fileName, file);
  }

  public static Game game(Path rom) throws BadInputException {
    return UserFiles.read(rom, file -> game(rom.toString(), file));
  }

  /** A {@code .tpmovie}, {@code .fm2}, {@code .bk2} or {@code .mmo}. */
  public static Movie movie(String fileName, byte[] file, Game game) throws BadInputException {
    return Upload.of(fileName, file).movie(game);
  }

  /** A machine in the state that a file of Twinpad's or of another emulator holds. */
  public static Machine state(Path name, byte[] file, Game game) throws BadInputException {
    Upload upload = Upload.of(name.toString(), file);
    try {
      return upload.state(game);
    } catch (BadInputException refusal) {
      if (upload.kind() != Upload.Kind.STATE || IMPORTER.batteryIn(file, game).length == 0) {
        throw refusal;
      }
      throw new BadInputException(
          refusal.getMessage() + " To use the battery save inside it, give it to --sram-in.");
    }
  }

  /**
   * A raw battery save, or the one inside another emulator's state or Mesen's patch of a flash
   * chip.
   */
  public static byte[] battery(Path name, byte[] file, Game game) throws BadInputException {
    byte[] content = unwrapped(name, file);
    if (!game.hasBattery() || !(Patches.recognises(content) || isForeignState(name, content))) {
      return content;
    }
    byte[] inside = IMPORTER.batteryIn(content, game);
    if (inside.length == 0) {
      throw new BadInputException(
          "This file holds no battery save of " + game.title() + " that Twinpad can read.");
    }
    return inside;
  }

  private static boolean isForeignState(Path name, byte[] file) throws BadInputException {
    ForeignFile found = IMPORTER.examine(name.toString(), file);
    return found != null && found.kind() == Upload.Kind.STATE;
  }

  /** A patch or a battery save, out of any archive. */
  public static byte[] unwrapped(Path name, byte[] file) throws BadInputException {
    return IMPORTER.unwrap(name.toString(), file);
  }

  public static byte[] bk2(Movie movie, Game game) throws BadInputException {
    return Bk2Writer.write(movie, NesGame.from(game));
  }

  /** Whether the file is a movie that names another game, or another build of this one. */
  public static boolean isMovieOfOtherGame(String fileName, byte[] file, Game game)
      throws BadInputException {
    Upload upload = Upload.of(fileName, file);
    return upload.kind() == Upload.Kind.MOVIE && !upload.isFor(game);
  }

  public static byte[] fm2(Movie movie, Game game) throws BadInputException {
    return Fm2.write(movie, NesGame.from(game));
  }
}

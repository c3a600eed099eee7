package twinpad.cli.nes;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.UserFiles;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.nes.rom.MissingBiosException;
import twinpad.nes.rom.RomFiles;
import twinpad.nes.rom.RomReader;

/** {@code --bios}, for every command that opens a game. */
public final class BiosOption {
  @Option(
      names = "--bios",
      paramLabel = "F",
      description = "The Disk System's BIOS, for a .fds game.")
  private @Nullable Path bios;

  public Game open(Path path) throws BadInputException {
    RomReader reader = reader();
    return UserFiles.read(path, file -> open(reader, path, file, null));
  }

  /** The file to hand to others: the user's own, but a disk with its BIOS. */
  public byte[] playableFile(Path path) throws BadInputException {
    RomReader reader = reader();
    return UserFiles.read(
        path,
        file -> {
          Game game = open(reader, path, file, null);
          return game.diskSides() > 0 ? game.file() : file;
        });
  }

  /** {@code entry} chooses among the games of an archive. */
  static NesGame open(RomReader reader, Path path, byte[] file, @Nullable String entry)
      throws BadInputException {
    try {
      return NesGame.of(reader.read(path.toString(), file, entry));
    } catch (MissingBiosException missing) {
      throw new BadInputException(missing.getMessage() + " Give it with --bios FILE.");
    }
  }

  RomReader reader() throws BadInputException {
    Path path = bios;
    return path == null
        ? RomFiles.reader()
        : UserFiles.read(path, file -> RomFiles.reader().withBios(path.toString(), file));
  }
}

package twinpad.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.nes.Region;

/** The ROM, and the options that are part of a game's identity. */
final class GameOptions {
  @Parameters(index = "0", paramLabel = "ROM", description = "A .nes file, or a zip of one.")
  private Path rom;

  @Option(names = "--region", paramLabel = "ntsc|pal|dendy", description = "Overrule the header.")
  private @Nullable Region region;

  static NesGame open(Path rom) throws BadInputException {
    return UserFiles.read(rom, file -> NesGame.open(rom.toString(), file));
  }

  NesGame open() throws BadInputException {
    NesGame game = open(rom);
    return region == null ? game : game.withRegion(region);
  }

  /** Refuses an option that a save state, which brings its own settings, would overrule. */
  void requireAgreement(NesGame stored) throws BadInputException {
    if (region != null && region != stored.region()) {
      throw new BadInputException(
          "--region cannot change a game that was saved as " + stored.region() + ".");
    }
  }
}

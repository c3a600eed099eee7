package twinpad.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.machine.StateFile;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;

/** Where a run starts: power-on, perhaps with a battery save, or a save state. */
final class StartOptions {
  @Option(names = "--load-state", paramLabel = "F", description = "Start from this .tpstate.")
  private @Nullable Path state;

  @Option(names = "--sram-in", paramLabel = "F", description = "Start with this raw battery RAM.")
  private @Nullable Path battery;

  Nes start(GameOptions options) throws BadInputException {
    NesGame game = options.open();
    if (state != null && battery != null) {
      throw new BadInputException(
          "--sram-in cannot go with --load-state: a state holds its own battery RAM.");
    }
    if (state != null) {
      Nes nes = (Nes) UserFiles.read(state, file -> StateFile.read(file, game));
      options.requireAgreement(nes.game());
      return nes;
    }
    Nes nes = game.powerOn();
    if (battery == null) {
      return nes;
    }
    return UserFiles.read(
        battery,
        file -> {
          nes.loadBattery(file);
          return nes;
        });
  }
}

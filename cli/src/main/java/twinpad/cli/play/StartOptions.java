package twinpad.cli.play;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.nes.NesFiles;
import twinpad.machine.Game;
import twinpad.machine.Machine;

/** Where a run starts: power-on, perhaps with a battery save, or a save state. */
public final class StartOptions {
  @Option(
      names = "--load-state",
      paramLabel = "F",
      description = "Start from this .tpstate, or a state of FCEUX, FCEUmm or Nestopia.")
  private @Nullable Path state;

  @Option(
      names = "--sram-in",
      paramLabel = "F",
      description =
          "Start with this battery save: raw, inside another emulator's state, or Mesen's .ips.")
  private @Nullable Path battery;

  public Machine start(GameOptions options) throws BadInputException {
    Game game = options.open();
    if (state != null && battery != null) {
      throw new BadInputException(
          "--sram-in cannot go with --load-state: a state holds its own battery RAM.");
    }
    if (state != null) {
      Path path = state;
      Machine machine = UserFiles.read(path, file -> NesFiles.state(path, file, game));
      options.requireAgreement(machine.game());
      return options.goOnFrom(machine);
    }
    Machine machine = game.powerOn();
    Path save = battery;
    if (save == null) {
      return machine;
    }
    return UserFiles.read(
        save,
        file -> {
          machine.loadBattery(NesFiles.battery(save, file, game));
          return machine;
        });
  }
}

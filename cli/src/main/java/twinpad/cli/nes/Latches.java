package twinpad.cli.nes;

import java.util.function.IntConsumer;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.controllers.ReplayDevice;

/** An {@code .r08}: the pads for each strobe, as a replay device gives them to a console. */
public final class Latches {
  private final ReplayDevice device;
  private final Nes nes;

  /** {@code latched} hears the pads that each strobe takes. */
  public Latches(byte[] file, Game game, IntConsumer latched) throws BadInputException {
    device = new ReplayDevice(file);
    nes = NesGame.from(game).powerOn();
    nes.attachReplayDevice(
        () -> {
          int pads = device.getAsInt();
          latched.accept(pads);
          return pads;
        });
  }

  /** The console that the device is plugged into. */
  public Machine machine() {
    return nes;
  }

  public boolean finished() {
    return device.finished();
  }
}

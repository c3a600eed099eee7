package twinpad.nes;

import java.util.Arrays;
import twinpad.state.Snapshot;

/**
 * Finds the console that a program was made for, which no header says. Some Famicom games, and much
 * that was only ever tried on emulators or flash cartridges, set the PPU up before a NES listens.
 * They then hang or draw wrongly on one. So both are tried, and the pictures compared.
 */
final class ModelGuess {
  /** By then the warm-up is over, and most programs have done the same on both consoles. */
  private static final int FIRST_LOOK = 2;

  private static final int LOOK_INTERVAL = 30;
  private static final int LAST_LOOK = FIRST_LOOK + 4 * LOOK_INTERVAL;

  private ModelGuess() {}

  static ConsoleModel of(NesGame game) {
    Nes nes = game.withModel(ConsoleModel.NES).powerOn();
    Nes famicom = game.withModel(ConsoleModel.FAMICOM).powerOn();
    for (int look = FIRST_LOOK; look <= LAST_LOOK; look += LOOK_INTERVAL) {
      runTo(nes, look);
      runTo(famicom, look);
      if (Snapshot.of(nes).hash() == Snapshot.of(famicom).hash()) {
        return ConsoleModel.NES;
      }
      if (look > FIRST_LOOK && !Arrays.equals(nes.pixels(), famicom.pixels())) {
        return ConsoleModel.FAMICOM;
      }
    }
    return ConsoleModel.NES;
  }

  private static void runTo(Nes console, int frame) {
    while (console.frame() < frame) {
      console.advance(0, console.frame() == frame - 1);
    }
  }
}

package twinpad.exchange.states;

import java.util.Arrays;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;

/** Another emulator's save state, taken apart. */
public abstract class ForeignState {
  private static final int MMC6_RAM_SIZE = 0x400;
  private static final int MMC6_RAM_START = 0x1000;

  ForeignState() {}

  /** Whether it has a checksum of its game. */
  public boolean namesGame() {
    return false;
  }

  /** Whether nothing in it speaks against this game. */
  public abstract boolean isFor(NesGame game);

  /** The RAM at $6000, with all its banks. Empty if it has none. */
  abstract byte[] cartridgeRam() throws BadInputException;

  /** A new machine that goes on from it, for a game that it {@link #isFor}. */
  abstract Machine transplant(NesGame game) throws BadInputException;

  /** A new machine that goes on where the other emulator stood. */
  public final Machine resume(NesGame game) throws BadInputException {
    if (!isFor(game)) {
      throw new BadInputException(
          "This save state is for another game, or another version of "
              + game.title()
              + ". Open that game first.");
    }
    return transplant(game.withLatestRevision());
  }

  /** The game's battery save as this state holds it. Empty if it holds none. */
  public final byte[] battery(NesGame game) {
    Machine machine = game.powerOn();
    // A save that is larger than the RAM lives elsewhere, such as in a flash chip.
    if (!isFor(game) || machine.battery().length > game.board().prgRamSize()) {
      return new byte[0];
    }
    try {
      machine.loadBattery(cartridgeRam(game));
      return machine.battery();
    } catch (BadInputException none) {
      return new byte[0];
    }
  }

  /** An emulator that takes an MMC6 for an MMC3 has that chip's RAM at $7000. */
  final byte[] cartridgeRam(NesGame game) throws BadInputException {
    byte[] ram = cartridgeRam();
    return game.board().mapper() == 4
            && game.board().submapper() == 1
            && ram.length > MMC6_RAM_START
        ? Arrays.copyOfRange(ram, MMC6_RAM_START, MMC6_RAM_START + MMC6_RAM_SIZE)
        : ram;
  }

  static BadInputException unknownBoard(String emulator, NesGame game) {
    return new BadInputException(
        "Twinpad cannot resume this state: it does not know how "
            + emulator
            + " stores the board of "
            + game.title()
            + " (mapper "
            + game.board().mapper()
            + ").");
  }
}

package twinpad.exchange;

import java.util.Arrays;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.nes.rom.Signatures;

/** Mesen's save of a game that rewrites its own flash chip: an IPS patch of the PRG ROM alone. */
final class FlashSave {
  private static final String SIGNATURE = "PATCH";
  private static final int END_MARK = 0x454F46;

  private FlashSave() {}

  static boolean recognises(byte[] file) {
    return Signatures.at(file, SIGNATURE);
  }

  /** The whole chip. Empty if the game has none, or the patch cannot be a save of it. */
  static byte[] read(byte[] file, NesGame game) throws BadInputException {
    Machine machine = game.powerOn();
    byte[] chip = machine.battery();
    if (!Arrays.equals(chip, Arrays.copyOf(game.content(), game.board().prgRomSize()))) {
      return new byte[0];
    }
    ByteReader in = new ByteReader(file, "This flash save").skip(SIGNATURE.length());
    // A save writes no byte twice, which bounds the time that this can take.
    int room = chip.length;
    for (int offset = number(in, 3); offset != END_MARK; offset = number(in, 3)) {
      int written = number(in, 2);
      int length = written > 0 ? written : number(in, 2);
      room -= length;
      if (room < 0 || offset + length > chip.length) {
        throw new BadInputException(
            "This patch is too large to be a flash save of " + game.title() + ".");
      }
      if (written > 0) {
        System.arraycopy(in.raw(length), 0, chip, offset, length);
      } else {
        Arrays.fill(chip, offset, offset + length, (byte) in.u8());
      }
    }
    machine.loadBattery(chip);
    return chip;
  }

  private static int number(ByteReader in, int length) throws BadInputException {
    return length == 0 ? 0 : (number(in, length - 1) << 8) | in.u8();
  }
}

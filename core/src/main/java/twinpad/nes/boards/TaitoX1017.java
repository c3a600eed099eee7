package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/**
 * Taito X1-017, with 5 KiB of RAM in three parts that each have a password. Mapper 552 has the PRG
 * lines in the chip's reversed order; mapper 82 is for dumps that were sorted to hide that.
 */
final class TaitoX1017 extends Board {
  private static final int RAM_SIZE = 0x1400;
  private static final int PASSWORDS = 0x84_69_CA;

  /** $7EF0-$7EFF. */
  private final int[] registers = new int[16];

  TaitoX1017(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    if ((address & 0xFFF0) == 0x7EF0) {
      registers[address & 15] = value;
    }
  }

  /** The chip pulls the data bus down, so open bus reads as zero. */
  @Override
  protected int read(int address, int value) {
    return address < 0x8000 ? 0 : value;
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    for (int part = 0; part < 3; part++) {
      if (registers[7 + part] == ((PASSWORDS >> (8 * part)) & 0xFF)) {
        banks.cpu(0x6000 + (part << 11), 0x800, chips.prgRam, part, true);
      }
    }
    banks.prg8k(prgBank(10), prgBank(11), prgBank(12), Banks.LAST);
    int invert = (registers[6] & 2) << 11;
    banks.chr2k(invert, registers[0] >> 1);
    banks.chr2k(0x0800 ^ invert, registers[1] >> 1);
    for (int i = 0; i < 4; i++) {
      banks.chr1k((0x1000 + (i << 10)) ^ invert, registers[2 + i]);
    }
    banks.mirror(Mirroring.horizontalIf(~registers[6] & 1));
  }

  @Override
  protected byte[] saveData() {
    return firstBytesOfSave(RAM_SIZE);
  }

  private int prgBank(int register) {
    return spec.mapper() == 82
        ? registers[register] >> 2
        : Integer.reverse(registers[register] & 0x3F) >>> 26;
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** NTDEC TC-112 (mapper 193): one PRG bank, and one large and two small CHR banks. */
final class NtdecTc112 extends Board {
  private final int[] registers = new int[5];

  NtdecTc112(Slot slot) {
    super(slot);
    registers[4] = spec.mirroring() == Mirroring.HORIZONTAL ? 1 : 0;
  }

  @Override
  protected void writeLow(int address, int value) {
    if (address >= 0x6000 && (address & 7) < registers.length) {
      registers[address & 7] = value;
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.prg8k(registers[3] & 15, Banks.LAST - 2, Banks.LAST - 1, Banks.LAST);
    banks.chr4k(0, registers[0] >> 2);
    banks.chr2k(0x1000, registers[1] >> 1);
    banks.chr2k(0x1800, registers[2] >> 1);
    banks.mirror(Mirroring.horizontalIf(registers[4] & 1));
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
  }
}

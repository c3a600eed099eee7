package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** Sunsoft-4 (mapper 68), which can show the upper half of its CHR ROM as nametables. */
final class Sunsoft4 extends Board {
  /** One register for each 4 KiB from $8000: four of CHR, two of nametables, control and PRG. */
  private final int[] registers = new int[8];

  Sunsoft4(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    registers[(address >> 12) & 7] = value;
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast(registers[7] & 15);
    if ((registers[7] & 0x10) == 0) {
      banks.unmapPrgRam();
    }
    Mirroring mirroring = Mirroring.verticalFirst(registers[6]);
    banks.mirror(mirroring);
    for (int i = 0; i < 4; i++) {
      banks.chr2k(i << 11, registers[i]);
      if ((registers[6] & 0x10) != 0) {
        banks.nametable(i, chips.chr(), registers[4 + mirroring.page(i)] | 0x80);
      }
    }
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
  }
}

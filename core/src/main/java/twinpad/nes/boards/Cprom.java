package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** CPROM (mapper 13): the second pattern table is one of four banks of CHR RAM. */
final class Cprom extends LatchBoard {
  Cprom(Slot slot) {
    super(slot);
  }

  @Override
  protected boolean hasBusConflicts() {
    return true;
  }

  @Override
  protected void map(Banks banks) {
    banks.chr4k(0x1000, latch & 3);
  }
}

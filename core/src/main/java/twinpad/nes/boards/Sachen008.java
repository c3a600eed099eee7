package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Sachen SA-008-A and Tengen 800008 (mapper 148): NINA-06's latch, moved over the ROM. */
final class Sachen008 extends LatchBoard {
  Sachen008(Slot slot) {
    super(slot);
  }

  @Override
  protected boolean hasBusConflicts() {
    return true;
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k((latch >> 3) & 1);
    banks.chr8k(latch & 7);
  }
}

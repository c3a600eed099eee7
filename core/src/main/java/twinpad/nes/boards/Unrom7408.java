package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Crazy Climber's UNROM (mapper 180): the first bank is fixed at $8000, and $C000 switches. */
final class Unrom7408 extends ConflictingLatchBoard {
  Unrom7408(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16k(0xC000, latch & 7);
  }
}

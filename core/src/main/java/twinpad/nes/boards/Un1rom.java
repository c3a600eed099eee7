package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** UN1ROM (mapper 94): UxROM with the bank number two bits up. */
final class Un1rom extends ConflictingLatchBoard {
  Un1rom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast((latch >> 2) & 7);
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** UxROM (mapper 2): a switchable 16 KiB bank at $8000, with the last bank fixed at $C000. */
final class Uxrom extends LatchBoard {
  Uxrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast(latch);
  }
}

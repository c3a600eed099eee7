package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** BNROM (mapper 34, submapper 2): a switchable 32 KiB bank. */
final class Bnrom extends LatchBoard {
  Bnrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(latch);
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** CNROM (mapper 3): a switchable 8 KiB bank of CHR. */
final class Cnrom extends LatchBoard {
  Cnrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.chr8k(latch);
  }
}

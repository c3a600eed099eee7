package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Mapper 87: a CHR latch at $6000 whose two bits are swapped. */
final class JalecoJf05 extends LowLatchBoard {
  JalecoJf05(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.chr8k(((latch & 1) << 1) | ((latch >> 1) & 1));
  }
}

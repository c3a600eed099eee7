package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Mapper 87: a CHR latch at $6000 whose two bits are swapped. */
final class JalecoJf05 extends LatchBoard {
  JalecoJf05(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {}

  @Override
  protected void writeLow(int address, int value) {
    latch = address >= 0x6000 ? value : latch;
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.chr8k(((latch & 1) << 1) | ((latch >> 1) & 1));
  }
}

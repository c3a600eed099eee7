package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Jaleco JF-11 and JF-14 (mapper 140): GxROM with its latch at $6000. */
final class JalecoJf11 extends LatchBoard {
  JalecoJf11(Slot slot) {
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
    banks.prg32k((latch >> 4) & 3);
    banks.chr8k(latch & 15);
  }
}

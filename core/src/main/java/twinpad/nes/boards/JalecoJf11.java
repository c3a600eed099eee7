package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Jaleco JF-11 and JF-14 (mapper 140): GxROM with its latch at $6000. */
final class JalecoJf11 extends LowLatchBoard {
  JalecoJf11(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.prg32k((latch >> 4) & 3);
    banks.chr8k(latch & 15);
  }
}

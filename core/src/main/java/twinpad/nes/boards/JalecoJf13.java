package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Jaleco JF-13 (mapper 86). Its speech chip's recordings are not in ROM files, so it is mute. */
final class JalecoJf13 extends LowLatchBoard {
  JalecoJf13(Slot slot) {
    super(slot);
  }

  @Override
  boolean decodes(int address) {
    return (address & 0xF000) == 0x6000;
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.prg32k((latch >> 4) & 3);
    banks.chr8k((latch & 3) | ((latch >> 4) & 4));
  }
}

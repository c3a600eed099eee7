package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Color Dreams (mapper 11): 32 KiB of PRG in the low bits, 8 KiB of CHR in the high ones. */
final class ColorDreams extends LatchBoard {
  ColorDreams(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(latch & 3);
    banks.chr8k(latch >> 4);
  }
}

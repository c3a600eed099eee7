package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** GxROM (mapper 66): 32 KiB of PRG in the high bits, 8 KiB of CHR in the low ones. */
final class Gxrom extends ConflictingLatchBoard {
  Gxrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k((latch >> 4) & 3);
    banks.chr8k(latch & 3);
  }
}

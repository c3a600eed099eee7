package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Irem's board for Napoleon Senki (mapper 77): 2 KiB of CHR ROM, and RAM for the rest. */
final class IremLrog017 extends LatchBoard {
  IremLrog017(Slot slot) {
    super(slot);
  }

  @Override
  protected boolean hasBusConflicts() {
    return true;
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(latch & 15);
    banks.video(0x0000, 0x2000, chips.chrRam, 0);
    banks.chr2k(0x0000, latch >> 4);
    banks.mirror(Mirroring.FOUR_SCREEN);
  }
}

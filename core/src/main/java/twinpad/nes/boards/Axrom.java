package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** AxROM (mapper 7): a switchable 32 KiB bank, and a choice of one nametable for the screen. */
final class Axrom extends LatchBoard {
  Axrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(latch & 0x0F);
    banks.mirror(Mirroring.oneScreen(latch & 0x10));
  }
}

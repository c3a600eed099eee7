package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Irem TAM-S1 (mapper 97): the last bank is fixed at $8000, and $C000 switches. */
final class IremTamS1 extends LatchBoard {
  IremTamS1(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    latch = address < 0xC000 ? value : latch;
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16k(0x8000, Banks.LAST);
    banks.prg16k(0xC000, latch & 0x1F);
    banks.mirror(Mirroring.horizontalIf(~latch & 0x80));
  }
}

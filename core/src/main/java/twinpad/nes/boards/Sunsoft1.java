package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Sunsoft-1 (mapper 184): two 4 KiB banks of CHR. The top bit of the second is always set. */
final class Sunsoft1 extends LowLatchBoard {
  Sunsoft1(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.chr4k(0x0000, latch & 7);
    banks.chr4k(0x1000, ((latch >> 4) & 3) | 4);
  }
}

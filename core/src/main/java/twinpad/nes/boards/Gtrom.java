package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** GTROM (mapper 111): 32 KiB banks of flash, and two banks each of pattern and nametable RAM. */
final class Gtrom extends FlashBoard {
  Gtrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void writeLow(int address, int value) {
    latch = (address & 0xD000) == 0x5000 ? value : latch;
  }

  @Override
  protected void write(int address, int value) {
    writeFlash(((latch & 15) << 15) | (address & 0x7FFF), value);
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    mapFlash(banks, 0x8000, 0x8000, latch & 15);
    banks.chr8k((latch >> 4) & 1);
    banks.video(0x2000, 0x2000, chips.chrRam, 2 + ((latch >> 5) & 1));
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/**
 * UNROM 512 (mapper 30): UxROM with four banks of CHR RAM, and flash saves if it has a battery bit.
 */
final class Unrom512 extends FlashBoard {
  Unrom512(Slot slot) {
    super(slot);
  }

  @Override
  protected boolean hasBusConflicts() {
    return spec.submapper() == 2 || (spec.submapper() == 0 && !spec.battery());
  }

  @Override
  protected void write(int address, int value) {
    if (address >= 0xC000 || hasBusConflicts()) {
      latch = value;
    } else if (spec.battery()) {
      writeFlash(((latch & 0x1F) << 14) | (address & 0x3FFF), value);
    }
  }

  @Override
  protected void map(Banks banks) {
    mapFlash(banks, 0x8000, 0x4000, latch & 0x1F);
    mapFlash(banks, 0xC000, 0x4000, Banks.LAST);
    banks.chr8k((latch >> 5) & 3);
    if (spec.submapper() == 3) {
      banks.mirror(Mirroring.horizontalIf(~latch & 0x80));
    } else if (spec.mirroring() == Mirroring.FIRST_SCREEN) {
      banks.mirror(Mirroring.oneScreen(latch & 0x80));
    } else if (spec.mirroring() == Mirroring.FOUR_SCREEN) {
      banks.video(0x2000, 0x2000, chips.chrRam, Banks.LAST);
    }
  }
}

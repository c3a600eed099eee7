package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/**
 * The multicarts of UNROM and NROM games with CHR RAM (mappers 15, 227 and 242). Chinese
 * role-playing games and translations use the same numbers, and add a battery.
 */
final class UnromMulticart extends AddressLatchBoard {
  private static final int MEBIBYTE = 1 << 20;

  UnromMulticart(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    if (spec.mapper() == 15) {
      mapK1029(banks);
    } else {
      map810449(banks);
    }
  }

  private void mapK1029(Banks banks) {
    int bank = latch & 0x3F;
    int mode = lines & 3;
    mapGame(banks, bank, mode);
    if (mode == 1) {
      banks.prg16k(0xC000, bank | 7);
    } else if (mode == 2) {
      int only = 2 * bank + (latch >> 7);
      banks.prg8k(only, only, only, only);
    }
    banks.mirror(Mirroring.horizontalIf(latch & 0x40));
  }

  private void map810449(Banks banks) {
    int bank = (lines >> 2) & 0x1F;
    if (spec.mapper() == 227) {
      bank |= (lines >> 3) & 0x20;
    } else if (spec.prgRomSize() > MEBIBYTE / 2 && (lines & 0x400) == 0) {
      // The menu is in a second ROM of 128 KiB.
      bank = 0x20 | (bank & 7);
    }
    boolean always32k = spec.mapper() == 242 && spec.battery();
    mapGame(banks, bank, always32k ? 0 : ~lines & 1);
    if (!always32k && (lines & 0x80) == 0) {
      banks.prg16k(0xC000, (lines & 0x200) != 0 ? bank | 7 : spec.submapper() == 2 ? 0 : bank & ~7);
    }
    banks.mirror(Mirroring.horizontalIf(lines & 2));
  }

  /** NROM games expect a ROM. Smaller files of mapper 15 are conversions, which expect RAM. */
  @Override
  protected boolean protectsChr() {
    int mode = lines & 3;
    return !spec.battery()
        && (spec.mapper() == 15
            ? (mode == 0 || mode == 3) && spec.prgRomSize() >= MEBIBYTE
            : (lines & 0x80) != 0);
  }

  @Override
  public boolean sharesWithPpu(int address) {
    return true;
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Taito TC0190 (mapper 33): two PRG banks, and two large and four small CHR banks. */
class TaitoTc0190 extends AsicBoard {
  TaitoTc0190(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    int register = address & 3;
    if (address >= 0xC000) {
      return;
    }
    if (address >= 0xA000) {
      chr[4 + register] = value;
    } else if (register >= 2) {
      chr[2 * register - 4] = 2 * value;
      chr[2 * register - 3] = 2 * value + 1;
    } else {
      prg[register] = value & 0x3F;
      mirroring = register == 0 && spec.mapper() == 33 ? value : mirroring;
    }
  }

  @Override
  protected final void map(Banks banks) {
    mapSwappablePrg(banks, false);
    mapChr(banks);
    banks.mirror(Mirroring.horizontalIf(mirroring & 0x40));
  }
}

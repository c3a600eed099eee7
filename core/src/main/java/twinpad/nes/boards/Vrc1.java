package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Konami VRC1 (mapper 75): three PRG banks and two 4 KiB banks of CHR. */
final class Vrc1 extends AsicBoard {
  Vrc1(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    switch (address & 0xF000) {
      case 0x8000, 0xA000, 0xC000 -> prg[(address >> 13) & 3] = value & 15;
      case 0x9000 -> mirroring = value;
      case 0xE000, 0xF000 -> chr[(address >> 12) & 1] = value & 15;
      default -> {}
    }
  }

  @Override
  protected void map(Banks banks) {
    mapPrg(banks);
    banks.chr4k(0x0000, chr[0] | ((mirroring & 2) << 3));
    banks.chr4k(0x1000, chr[1] | ((mirroring & 4) << 2));
    if (spec.mirroring() != Mirroring.FOUR_SCREEN) {
      banks.mirror(Mirroring.horizontalIf(mirroring & 1));
    }
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Irem G-101 (mapper 32). Major League (submapper 1) has one screen and no swapping. */
final class IremG101 extends AsicBoard {
  IremG101(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    switch (address & 0xF000) {
      case 0x8000 -> prg[0] = value & 0x1F;
      case 0x9000 -> mirroring = value;
      case 0xA000 -> prg[1] = value & 0x1F;
      case 0xB000 -> chr[address & 7] = value;
      default -> {}
    }
  }

  @Override
  protected void map(Banks banks) {
    boolean fixed = spec.submapper() == 1;
    mapSwappablePrg(banks, !fixed && (mirroring & 2) != 0);
    mapChr(banks);
    banks.mirror(fixed ? Mirroring.FIRST_SCREEN : Mirroring.horizontalIf(mirroring & 1));
  }
}

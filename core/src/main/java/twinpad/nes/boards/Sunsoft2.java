package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Sunsoft-2: with CHR RAM (mapper 93), or with CHR banks and one screen (89). */
final class Sunsoft2 extends ConflictingLatchBoard {
  Sunsoft2(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast((latch >> 4) & 7);
    if (spec.mapper() == 89) {
      banks.chr8k((latch & 7) | ((latch >> 4) & 8));
      banks.mirror(Mirroring.oneScreen(latch & 8));
    }
  }
}

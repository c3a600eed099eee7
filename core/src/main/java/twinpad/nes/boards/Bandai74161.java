package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** Bandai's discrete boards: UxROM with CHR banks (mapper 70), and one screen too (152). */
final class Bandai74161 extends ConflictingLatchBoard {
  Bandai74161(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    boolean oneScreen = spec.mapper() == 152;
    banks.prg16kAndLast((latch >> 4) & (oneScreen ? 7 : 15));
    banks.chr8k(latch & 15);
    if (oneScreen) {
      banks.mirror(Mirroring.oneScreen(latch & 0x80));
    }
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/**
 * Mapper 78. Bit 3 picks a screen on Jaleco JF-16, and the mirroring on Irem IF-12 (submapper 3).
 */
final class JalecoJf16 extends ConflictingLatchBoard {
  JalecoJf16(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16kAndLast(latch & 7);
    banks.chr8k(latch >> 4);
    banks.mirror(
        spec.submapper() == 3
            ? Mirroring.horizontalIf(~latch & 8)
            : Mirroring.oneScreen(latch & 8));
  }
}

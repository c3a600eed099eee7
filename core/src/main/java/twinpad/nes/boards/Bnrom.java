package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/**
 * BNROM (mapper 34, submapper 2): a switchable 32 KiB bank. Mapper 241 adds RAM, and 177 mirroring
 * too.
 */
final class Bnrom extends LatchBoard {
  Bnrom(Slot slot) {
    super(slot);
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(latch);
    if (spec.mapper() == 177) {
      banks.mirror(Mirroring.horizontalIf(latch & 0x20));
    }
  }
}

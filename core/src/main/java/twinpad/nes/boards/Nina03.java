package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;

/** NINA-03 and NINA-06 (mapper 79), and the multicarts that widen their latch (113). */
final class Nina03 extends LowLatchBoard {
  Nina03(Slot slot) {
    super(slot);
  }

  @Override
  boolean decodes(int address) {
    return (address & 0xE100) == 0x4100;
  }

  @Override
  protected void map(Banks banks) {
    if (spec.mapper() == 113) {
      banks.prg32k((latch >> 3) & 7);
      banks.chr8k((latch & 7) | ((latch >> 3) & 8));
      banks.mirror(Mirroring.horizontalIf(~latch & 0x80));
    } else {
      banks.prg32k((latch >> 3) & 1);
      banks.chr8k(latch & 7);
    }
  }
}

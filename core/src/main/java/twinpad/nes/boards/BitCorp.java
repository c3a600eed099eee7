package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;

/** Bit Corp.'s Crime Busters (mapper 38): a latch at $7000, with PRG below CHR. */
final class BitCorp extends LowLatchBoard {
  BitCorp(Slot slot) {
    super(slot);
  }

  @Override
  boolean decodes(int address) {
    return address >= 0x7000;
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.prg32k(latch & 3);
    banks.chr8k((latch >> 2) & 3);
  }
}

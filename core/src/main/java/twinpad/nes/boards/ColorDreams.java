package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.revision.Correction;

/**
 * Color Dreams (mapper 11): 32 KiB of PRG in the low bits, 8 KiB of CHR in the high ones. On Death
 * Race's board (144), a resistor lets the ROM alone decide the lowest bit of a write.
 */
final class ColorDreams extends LatchBoard {
  private final boolean conflicts;

  ColorDreams(Slot slot) {
    super(slot);
    conflicts = slot.revision().has(Correction.COLOR_DREAMS_BUS_CONFLICTS) && spec.submapper() != 1;
  }

  @Override
  protected boolean hasBusConflicts() {
    return conflicts || super.hasBusConflicts();
  }

  @Override
  protected void write(int address, int value) {
    int romBit =
        spec.mapper() == 144 ? chips.prgRom.read(((latch & 3) << 15) | (address & 0x7FFF)) & 1 : 0;
    latch = value | romBit;
  }

  @Override
  protected void map(Banks banks) {
    banks.prg32k(latch & 3);
    banks.chr8k(latch >> 4);
  }
}

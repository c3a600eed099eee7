package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.saves.Slot;
import twinpad.state.StateVisitor;

/** Action 52 and Cheetahmen II (mapper 228): a write's address holds all but two bits. */
final class ActiveEnterprises extends LatchBoard {
  private static final int BANKS_PER_CHIP = 32;

  private int lines;

  ActiveEnterprises(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    lines = address & 0x3FFF;
    latch = value;
  }

  @Override
  protected void reset() {
    write(0x8000, 0);
  }

  @Override
  protected void map(Banks banks) {
    // The third of the four sockets is empty, and so is left out of the file.
    int chip = (lines >> 11) & 3;
    int bank = Math.min(chip, 2) * BANKS_PER_CHIP + ((lines >> 6) & 31);
    int paired = (lines & 0x20) == 0 ? 1 : 0;
    banks.prg16k(0x8000, bank & ~paired);
    banks.prg16k(0xC000, bank | paired);
    if (chip == 2) {
      banks.unmap(0x8000, 0x8000);
    }
    banks.chr8k(((lines & 15) << 2) | (latch & 3));
    banks.mirror(Mirroring.horizontalIf(lines & 0x2000));
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    lines = state.upTo("lines", lines, 0x3FFF);
  }
}

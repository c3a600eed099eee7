package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/**
 * Jaleco JF-17 (mapper 72), and JF-19 (92), which switches $C000 instead of $8000. The rise of bit
 * 7 latches the PRG bank, and that of bit 6 the CHR bank.
 */
final class JalecoJf17 extends LatchBoard {
  private int prg;
  private int chr;

  JalecoJf17(Slot slot) {
    super(slot);
  }

  @Override
  protected boolean hasBusConflicts() {
    return true;
  }

  @Override
  protected void write(int address, int value) {
    int risen = value & ~latch;
    prg = (risen & 0x80) != 0 ? value & 15 : prg;
    chr = (risen & 0x40) != 0 ? value & 15 : chr;
    latch = value;
  }

  @Override
  protected void map(Banks banks) {
    if (spec.mapper() == 92) {
      banks.prg16k(0xC000, prg);
    } else {
      banks.prg16kAndLast(prg);
    }
    banks.chr8k(chr);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    prg = state.upTo("prg", prg, 15);
    chr = state.upTo("chr", chr, 15);
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;

/** A board whose only register is a latch that any write to $8000-$FFFF loads. */
abstract class LatchBoard extends Board {
  int latch;

  LatchBoard(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    latch = value;
  }

  /** Submapper 2 marks the boards that have them; games written for those run without them too. */
  @Override
  protected boolean hasBusConflicts() {
    return spec.submapper() == 2;
  }

  @Override
  public void visit(StateVisitor state) {
    latch = state.u8("latch", latch);
  }
}

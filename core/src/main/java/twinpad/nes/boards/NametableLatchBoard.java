package twinpad.nes.boards;

import twinpad.state.StateVisitor;

/**
 * A board that latches PPU A9 and A8 whenever the address enters the nametables. It picks CHR RAM
 * by them, so that each part of the screen has tiles of its own.
 */
abstract class NametableLatchBoard extends LatchBoard {
  /** Which quarter of a nametable, from the top. */
  int quarter;

  private boolean inNametables;

  NametableLatchBoard(Slot slot) {
    super(slot);
  }

  @Override
  public final int watches() {
    return FETCHES | IDLE_ADDRESSES;
  }

  @Override
  public int fetch(int address, int purpose, int value) {
    if (purpose != UNUSED) {
      boolean inside = (address & 0x3000) == 0x2000;
      if (inside && !inNametables && quarter != ((address >> 8) & 3)) {
        quarter = (address >> 8) & 3;
        remapAfterwards();
      }
      inNametables = inside;
    }
    return value;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    quarter = state.upTo("quarter", quarter, 3);
    inNametables = state.flag("inNametables", inNametables);
  }
}

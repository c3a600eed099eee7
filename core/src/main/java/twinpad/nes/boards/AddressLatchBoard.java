package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/**
 * A multicart that latches the address of a write as well as its value. Reset returns to the menu.
 */
abstract class AddressLatchBoard extends LatchBoard {
  int lines;

  AddressLatchBoard(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    lines = address & 0x7FFF;
    latch = value;
  }

  @Override
  protected void reset() {
    lines = 0;
    latch = 0;
  }

  /**
   * A game of 16 KiB in both halves if {@code small} is not 0, or else the 32 KiB around that bank.
   */
  static void mapGame(Banks banks, int bank, int small) {
    banks.prg16k(0x8000, small != 0 ? bank : bank & ~1);
    banks.prg16k(0xC000, small != 0 ? bank : bank | 1);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    lines = state.upTo("lines", lines, 0x7FFF);
  }
}

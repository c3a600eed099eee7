package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.state.StateVisitor;

/** Camerica's Quattro (mapper 232): four UxROM games of 64 KiB. */
final class CamericaQuattro extends LatchBoard {
  private int game;

  CamericaQuattro(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    if (address >= 0xC000) {
      latch = value;
    } else if (spec.submapper() == 1) {
      // The Aladdin Deck Enhancer swaps the two bits.
      game = ((value >> 4) & 1) | ((value >> 2) & 2);
    } else {
      game = (value >> 3) & 3;
    }
  }

  @Override
  protected void map(Banks banks) {
    banks.prg16k(0x8000, 4 * game + (latch & 3));
    banks.prg16k(0xC000, 4 * game + 3);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    game = state.upTo("game", game, 3);
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Banks;
import twinpad.nes.cartridge.Mirroring;
import twinpad.state.StateVisitor;

/** Caltron 6-in-1 (mapper 41): the address of a write to $6000-$67FF picks a game. */
final class Caltron extends LatchBoard {
  private int game;

  Caltron(Slot slot) {
    super(slot);
  }

  @Override
  protected boolean hasBusConflicts() {
    return true;
  }

  @Override
  protected void writeLow(int address, int value) {
    game = (address & 0xF800) == 0x6000 ? address & 0x3F : game;
  }

  /** Only the upper four games can switch CHR. */
  @Override
  protected void write(int address, int value) {
    latch = (game & 4) != 0 ? value : latch;
  }

  @Override
  protected void reset() {
    game = 0;
    latch = 0;
  }

  @Override
  protected void map(Banks banks) {
    banks.unmapPrgRam();
    banks.prg32k(game & 7);
    banks.chr8k(((game >> 1) & 12) | (latch & 3));
    banks.mirror(Mirroring.horizontalIf(game & 0x20));
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    game = state.upTo("game", game, 0x3F);
  }
}

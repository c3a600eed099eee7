package twinpad.nes.boards;

import twinpad.state.StateVisitor;

/**
 * Acclaim's MC-ACC (mapper 4, submapper 3): an MMC3 that counts the first of every eight falls of
 * A12.
 */
final class McAcc extends Mmc3 {
  private static final int FALLS_PER_CLOCK = 8;

  private int prescaler;

  McAcc(Slot slot) {
    super(slot);
  }

  @Override
  protected void write(int address, int value) {
    super.write(address, value);
    prescaler = (address & 0xE001) == 0xC001 ? 0 : prescaler;
  }

  @Override
  public int watches() {
    return A12 | A12_FALLS;
  }

  @Override
  public void a12Rose() {}

  @Override
  public int risesUntilIrq() {
    return NEVER;
  }

  @Override
  public void a12Fell() {
    if (prescaler == 0) {
      counter.clock();
    }
    prescaler = (prescaler + 1) % FALLS_PER_CLOCK;
  }

  @Override
  public int fallsUntilIrq() {
    int clocks = counter.clocksUntilIrq();
    int untilFirst = 1 + (FALLS_PER_CLOCK - prescaler) % FALLS_PER_CLOCK;
    return clocks == NEVER ? NEVER : untilFirst + (clocks - 1) * FALLS_PER_CLOCK;
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    prescaler = state.upTo("prescaler", prescaler, FALLS_PER_CLOCK - 1);
  }
}

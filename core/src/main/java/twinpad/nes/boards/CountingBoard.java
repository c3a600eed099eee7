package twinpad.nes.boards;

import twinpad.state.StateVisitor;

/** A mapper chip whose IRQ comes from a {@link DownCounter}. */
abstract class CountingBoard extends AsicBoard {
  final DownCounter counter = new DownCounter();

  /** What the counter is loaded from, on chips that have such a latch. */
  int reload;

  CountingBoard(Slot slot) {
    super(slot);
  }

  @Override
  public final int watches() {
    return CYCLES;
  }

  @Override
  public final boolean irq() {
    return counter.irq;
  }

  @Override
  public int cyclesUntilIrq() {
    return counter.cyclesUntilWrap(0xFFFF);
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    reload = state.u16("reload", reload);
    state.part("counter", counter);
  }
}

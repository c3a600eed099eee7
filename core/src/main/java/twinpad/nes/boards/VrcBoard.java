package twinpad.nes.boards;

import twinpad.state.StateVisitor;

/** A Konami chip with a {@link VrcIrq}. */
abstract class VrcBoard extends AsicBoard {
  final VrcIrq timer;

  VrcBoard(Slot slot) {
    super(slot);
    timer = new VrcIrq(spec.mapper() == 73);
  }

  @Override
  public final int watches() {
    return CYCLES;
  }

  @Override
  public void run(int from, int to) {
    timer.run(to - from);
  }

  @Override
  public final int cyclesUntilIrq() {
    return timer.cyclesUntilIrq();
  }

  @Override
  public final boolean irq() {
    return timer.irq();
  }

  @Override
  public void visit(StateVisitor state) {
    super.visit(state);
    state.part("timer", timer);
  }
}

package twinpad.nes.boards;

import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** A counter of CPU cycles that raises an IRQ as it wraps below zero. */
final class DownCounter implements Stateful {
  int value;
  boolean counting;
  boolean irq;

  /** Counts with the bits of {@code mask}, and returns whether they wrapped. */
  boolean count(int cycles, int mask) {
    if (!counting) {
      return false;
    }
    int low = (value & mask) - cycles;
    value = (value & ~mask) | (low & mask);
    return low < 0;
  }

  int cyclesUntilWrap(int mask) {
    return counting && !irq ? (value & mask) + 1 : Board.NEVER;
  }

  /** Replaces one byte of a 16-bit register. */
  static int withByte(int register, boolean high, int value) {
    return high ? (register & 0xFF) | (value << 8) : (register & 0xFF00) | value;
  }

  @Override
  public void visit(StateVisitor state) {
    value = state.u16("value", value);
    counting = state.flag("counting", counting);
    irq = state.flag("irq", irq);
  }
}

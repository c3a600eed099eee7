package twinpad.nes.boards;

import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * Konami's up-counter. It counts CPU cycles, or scanlines of 113 2/3 cycles through a prescaler.
 */
final class VrcIrq implements Stateful {
  /** The prescaler counts thirds of a cycle. */
  private static final int LINE = 341;

  private static final int ENABLE_AFTER_ACKNOWLEDGE = 1;
  private static final int ENABLED = 2;

  /** Bit 2 selects cycles instead of lines, or on VRC3 eight bits instead of sixteen. */
  private static final int MODE = 4;

  private final boolean vrc3;
  int latch;
  private int control;
  private int count;
  private int prescaler = LINE;
  private boolean irq;

  VrcIrq(boolean vrc3) {
    this.vrc3 = vrc3;
  }

  void writeControl(int value) {
    control = value & 7;
    irq = false;
    if ((control & ENABLED) != 0) {
      count = latch;
      prescaler = LINE;
    }
  }

  void acknowledge() {
    irq = false;
    control = (control & ~ENABLED) | ((control & ENABLE_AFTER_ACKNOWLEDGE) << 1);
  }

  boolean irq() {
    return irq;
  }

  void run(int cycles) {
    if ((control & ENABLED) == 0) {
      return;
    }
    int clocks = cycles;
    if (countsLines()) {
      clocks = (3 * cycles + LINE - prescaler) / LINE;
      prescaler += clocks * LINE - 3 * cycles;
    }
    int mask = mask();
    int over = clocks - clocksUntilWrap();
    int low =
        over < 0 ? (count & mask) + clocks : (latch & mask) + over % (mask + 1 - (latch & mask));
    count = (count & ~mask) | low;
    irq |= over >= 0;
  }

  int cyclesUntilIrq() {
    if ((control & ENABLED) == 0 || irq) {
      return Board.NEVER;
    }
    return countsLines() ? ((clocksUntilWrap() - 1) * LINE + prescaler + 2) / 3 : clocksUntilWrap();
  }

  private int clocksUntilWrap() {
    return mask() + 1 - (count & mask());
  }

  private boolean countsLines() {
    return !vrc3 && (control & MODE) == 0;
  }

  private int mask() {
    return vrc3 && (control & MODE) == 0 ? 0xFFFF : 0xFF;
  }

  @Override
  public void visit(StateVisitor state) {
    latch = state.u16("latch", latch);
    control = state.upTo("control", control, 7);
    count = state.u16("count", count);
    prescaler = state.range("prescaler", prescaler, 1, LINE);
    irq = state.flag("irq", irq);
  }
}

package twinpad.nes.apu;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * Silences a channel after a time. A write takes hold after the next cycle's clock, and a reload
 * loses to a clock that counts (blargg's len_halt_timing and len_reload_timing).
 */
final class LengthCounter implements Stateful {
  // spotless:off
  private static final int[] LENGTHS = {
    10, 254, 20,  2, 40,  4, 80,  6, 160,  8, 60, 10, 14, 12, 26, 14,
    12,  16, 24, 18, 48, 20, 96, 22, 192, 24, 72, 26, 16, 28, 32, 30,
  };
  // spotless:on

  private boolean enabled;
  private boolean halted;
  private int count;
  private boolean haltWritten;
  private int reloadWritten;

  boolean active() {
    return count > 0;
  }

  void enable(boolean on) {
    enabled = on;
    count = on ? count : 0;
  }

  void writeHalt(boolean halt) {
    haltWritten = halt;
  }

  void writeReload(int register) {
    reloadWritten = enabled ? LENGTHS[register >> 3] : 0;
  }

  void halfFrame() {
    if (count > 0 && !halted) {
      count--;
      reloadWritten = 0;
    }
  }

  void applyWrites() {
    halted = haltWritten;
    count = reloadWritten > 0 ? reloadWritten : count;
    reloadWritten = 0;
  }

  @Override
  public void visit(StateVisitor state) {
    enabled = state.flag("enabled", enabled);
    halted = state.flag("halted", halted);
    count = state.u8("count", count);
    haltWritten = state.flag("haltWritten", haltWritten);
    reloadWritten = state.u8("reloadWritten", reloadWritten);
  }
}

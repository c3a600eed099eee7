package twinpad.nes.boards;

import twinpad.nes.cartridge.Board;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** MMC3's counter of PPU A12 rises, which the Taito TC0690 copies. */
final class ScanlineCounter implements Stateful {
  /** MMC3A does not raise an IRQ when the counter merely stays at zero. */
  private final boolean revisionA;

  int reloadValue;
  private int count;
  private boolean reloading;
  private boolean enabled;
  private boolean irq;

  ScanlineCounter(boolean revisionA) {
    this.revisionA = revisionA;
  }

  void reload() {
    count = 0;
    reloading = true;
  }

  /** Disabling also acknowledges. */
  void enable(boolean on) {
    enabled = on;
    irq &= on;
  }

  void acknowledge() {
    irq = false;
  }

  void clock() {
    boolean stayed = count == 0 && !reloading;
    count = count == 0 ? reloadValue : count - 1;
    reloading = false;
    irq |= count == 0 && enabled && !(revisionA && stayed);
  }

  int clocksUntilIrq() {
    if (irq || !enabled) {
      return Board.NEVER;
    }
    return count == 0 ? reloadValue + 1 : count;
  }

  boolean irq() {
    return irq;
  }

  @Override
  public void visit(StateVisitor state) {
    reloadValue = state.u8("reloadValue", reloadValue);
    count = state.u8("count", count);
    reloading = state.flag("reloading", reloading);
    enabled = state.flag("enabled", enabled);
    irq = state.flag("irq", irq);
  }
}

package twinpad.nes.apu;

import twinpad.state.StateVisitor;

/** A timer that fires once a period. It advances by arithmetic, however long the span. */
public final class Divider {
  /** Cycles until it next fires: 1 or more. */
  private int left;

  public Divider(int left) {
    this.left = left;
  }

  public int left() {
    return left;
  }

  /** Lets cycles pass, and returns how often it fired. A new period counts from the next firing. */
  public int advance(int cycles, int period) {
    int over = cycles - left;
    if (over < 0) {
      left = -over;
      return 0;
    }
    if (over < period) {
      left = period - over;
      return 1;
    }
    left = period - over % period;
    return 1 + over / period;
  }

  public void visit(StateVisitor state, String name, int longestPeriod) {
    left = state.range(name, left, 1, longestPeriod);
  }
}

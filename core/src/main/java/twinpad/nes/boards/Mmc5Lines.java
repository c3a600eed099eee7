package twinpad.nes.boards;

import twinpad.nes.cartridge.Board;
import twinpad.nes.revision.Correction;
import twinpad.nes.revision.Revision;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** MMC5's scanline counter. Three reads in a row of one nametable byte mean that a line starts. */
final class Mmc5Lines implements Stateful {
  private static final int LAST_LINE = 239;

  private final boolean dropsStaleIrq;

  int target;
  boolean enabled;
  private boolean inFrame;
  private boolean pending;
  private int line;
  private int lastAddress;
  private int repeats;

  Mmc5Lines(Revision revision) {
    dropsStaleIrq = revision.has(Correction.MMC5_DROPS_STALE_IRQ);
  }

  boolean inFrame() {
    return inFrame;
  }

  int line() {
    return line;
  }

  void see(int address) {
    if (repeats == 2) {
      start();
    }
    repeats = address == lastAddress && address >> 12 == 2 ? Math.min(repeats + 1, 3) : 0;
    lastAddress = address;
  }

  void start() {
    pending &= inFrame || !dropsStaleIrq;
    line = inFrame ? (line + 1) & 0xFF : 0;
    pending |= inFrame && line == target && target != 0;
    inFrame = true;
  }

  /** The CPU has taken an NMI, or has switched rendering on. */
  void restart() {
    if (dropsStaleIrq) {
      pending = false;
      stop();
    }
  }

  void stop() {
    pending &= !(dropsStaleIrq && inFrame && line >= LAST_LINE);
    inFrame = false;
    lastAddress = 0;
    repeats = 0;
  }

  /** $5204. Reading it acknowledges the IRQ. */
  int readStatus() {
    int status = (pending ? 0x80 : 0) | (inFrame ? 0x40 : 0);
    pending = false;
    return status;
  }

  boolean irq() {
    return pending && enabled;
  }

  int linesUntilIrq() {
    if (enabled && pending && dropsStaleIrq && !inFrame) {
      return 1; // The next line that starts lowers the IRQ line.
    }
    if (!enabled || pending || target == 0) {
      return Board.NEVER;
    }
    return inFrame ? ((target - line - 1) & 0xFF) + 1 : target + 1;
  }

  @Override
  public void visit(StateVisitor state) {
    target = state.u8("target", target);
    enabled = state.flag("enabled", enabled);
    inFrame = state.flag("inFrame", inFrame);
    pending = state.flag("pending", pending);
    line = state.u8("line", line);
    lastAddress = state.u16("lastAddress", lastAddress);
    repeats = state.upTo("repeats", repeats, 3);
  }
}

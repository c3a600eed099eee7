package twinpad.nes.debug;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.nes.BusCycles;
import twinpad.nes.NesProbe;
import twinpad.nes.Places;
import twinpad.nes.WatchedConsole;

/**
 * Where a run stops, forwards or backwards: before the instruction that executes, reads or writes,
 * or on the first instruction of an interrupt's handler.
 */
public final class Breakpoint implements Goal {
  /** What a breakpoint waits for. */
  public enum Kind {
    EXECUTE,
    READ,
    WRITE,
    NMI,
    IRQ
  }

  private final Kind kind;
  private final String where;
  private final String conditionText;
  private final int first;
  private final int last;
  private final Expression.@Nullable Term condition;

  /**
   * @param where what {@link Symbols#find} takes, or two such with a hyphen between. A variable's
   *     label covers all its bytes. An interrupt has none.
   * @param condition an {@link Expression}, or nothing. For a read or a write it is tested once the
   *     instruction has run.
   */
  public Breakpoint(Kind kind, String where, String condition, Symbols symbols)
      throws BadInputException {
    this.kind = kind;
    this.where = kind == Kind.NMI || kind == Kind.IRQ ? "" : where.trim();
    conditionText = condition.trim();
    this.condition = conditionText.isEmpty() ? null : Expression.parse(conditionText, symbols);
    if (kind == Kind.NMI || kind == Kind.IRQ) {
      first = 0;
      last = 0xFFFF;
      return;
    }
    // A file's name may hold a hyphen.
    int hyphen = where.indexOf('.') >= 0 ? -1 : where.indexOf('-');
    Symbols.Label start = symbols.find(hyphen < 0 ? where : where.substring(0, hyphen));
    if (hyphen < 0) {
      first = start.place();
      last = first + (kind == Kind.EXECUTE ? 0 : start.size() - 1);
      return;
    }
    Symbols.Label end = symbols.find(where.substring(hyphen + 1));
    boolean banked = start.place() >= Places.PRG_RAM && end.place() >= Places.PRG_RAM;
    first = banked ? start.place() : start.address();
    last = banked ? end.place() : end.address();
    if (first < 0 || last < first) {
      throw new BadInputException("The range " + this.where + " ends before it starts.");
    }
  }

  public Kind kind() {
    return kind;
  }

  /** The {@linkplain Places place} or the address at which its range starts. */
  public int first() {
    return first;
  }

  public boolean covers(int address, int place) {
    return (address >= first && address <= last) || (place >= first && place <= last);
  }

  @Override
  public boolean isAt(WatchedConsole console) {
    if (kind != Kind.EXECUTE) {
      return false;
    }
    NesProbe probe = console.probe();
    int pc = probe.cpu().programCounter();
    return covers(pc, probe.place(pc))
        && console.next() == WatchedConsole.Step.INSTRUCTION
        && holds(console, pc, probe.peek(pc));
  }

  @Override
  public boolean wasMetBy(WatchedConsole console) {
    BusCycles cycles = console.cycles();
    for (int i = 0; i < cycles.count() && (kind == Kind.READ || kind == Kind.WRITE); i++) {
      if (cycles.isWrite(i) == (kind == Kind.WRITE)
          && covers(cycles.address(i), cycles.place(i))
          && Opcodes.isMeant(console, i)
          && holds(console, cycles.address(i), cycles.value(i))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean isAfter(WatchedConsole console) {
    boolean taken =
        kind == Kind.NMI
            ? console.last() == WatchedConsole.Step.NMI
            : kind == Kind.IRQ && console.last() == WatchedConsole.Step.IRQ;
    return taken && holds(console, console.probe().cpu().programCounter(), 0);
  }

  private boolean holds(WatchedConsole console, int address, int value) {
    return condition == null || condition.of(console.probe(), address, value) != 0;
  }

  /** As {@code write lives if value == 0}. */
  @Override
  public String toString() {
    String what =
        switch (kind) {
          case EXECUTE -> "execute " + where;
          case READ -> "read " + where;
          case WRITE -> "write " + where;
          case NMI, IRQ -> kind.name();
        };
    return conditionText.isEmpty() ? what : what + " if " + conditionText;
  }
}

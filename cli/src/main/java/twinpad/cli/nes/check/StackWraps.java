package twinpad.cli.nes.check;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import twinpad.nes.WatchedConsole;
import twinpad.nes.debug.Symbols;

/**
 * Finds each instruction, or interrupt, that moves the stack pointer past either end of its page.
 */
final class StackWraps implements Shadow.Watcher {
  /** TXS, and the unofficial TAS and LAS. */
  private static final Set<Integer> SETTERS = Set.of(0x9A, 0x9B, 0xBB);

  private final Symbols symbols;
  private final List<Finding> findings;
  private final Set<Integer> blamed = new HashSet<>();

  StackWraps(Symbols symbols, List<Finding> findings) {
    this.symbols = symbols;
    this.findings = findings;
  }

  @Override
  public void stepped(WatchedConsole console, Shadow before) {
    int after = console.probe().cpu().stackPointer();
    int unwrapped = before.stackPointer + (byte) (after - before.stackPointer);
    if (unwrapped == after || console.last() == WatchedConsole.Step.RESET) {
      return;
    }
    boolean instruction = console.last() == WatchedConsole.Step.INSTRUCTION;
    if (!(instruction && SETTERS.contains(console.cycles().value(0)))
        && blamed.add(before.codePlace)) {
      findings.add(
          Finding.at(
              "stack",
              before.frame,
              before.code,
              before.codePlace,
              symbols,
              (instruction ? "" : "(the " + console.last() + " before it) ")
                  + "wrapped the stack: it "
                  + (unwrapped < 0 ? "pushed past $0100" : "pulled past $01FF")));
    }
  }
}

package twinpad.nes.debug;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.nes.BusCycles;
import twinpad.nes.NesProbe;
import twinpad.nes.WatchedConsole;

/**
 * The calls that have not returned. It knows what pushed each byte of the stack since it began to
 * follow a console. Among older bytes, it takes an address that lies behind a JSR for a call.
 */
public final class CallStack {
  private static final int STACK = 0x100;

  /** By the stack pointer under which the return address's low byte was pushed. */
  private final @Nullable Call[] calls = new Call[256];

  private final boolean[] seen = new boolean[256];

  /**
   * A call or an interrupt.
   *
   * @param kind an {@code INSTRUCTION} for JSR and BRK, or an interrupt
   * @param address the instruction that called, or that was interrupted
   * @param stackPointer as it was before the call, and will be after the return
   */
  public record Call(WatchedConsole.Step kind, int address, int place, int stackPointer) {}

  CallStack() {}

  void clear() {
    Arrays.fill(calls, null);
    Arrays.fill(seen, false);
  }

  /** Takes note of the step that the console has just run. */
  void follow(WatchedConsole console) {
    BusCycles cycles = console.cycles();
    int pushes = 0;
    for (int i = 0; i < cycles.count(); i++) {
      if (cycles.isWrite(i) && cycles.place(i) >> 8 == 1) {
        int slot = cycles.place(i) - STACK;
        boolean calling =
            console.last() != WatchedConsole.Step.INSTRUCTION
                || cycles.value(0) == Opcodes.JSR
                || cycles.value(0) == Opcodes.BRK;
        seen[slot] = true;
        calls[slot] =
            calling && ++pushes == 2
                ? new Call(console.last(), cycles.address(0), cycles.place(0), (slot + 1) & 0xFF)
                : null;
      }
    }
  }

  /** The innermost first. */
  List<Call> calls(NesProbe probe) {
    List<Call> open = new ArrayList<>();
    for (int slot = probe.cpu().stackPointer() + 1; slot < 0xFF; slot++) {
      Call call = calls[slot];
      int caller = (probe.peekWord(STACK + slot) - 2) & 0xFFFF;
      if (!seen[slot]
          && caller >= 0x6000
          && probe.isMemory(caller)
          && probe.peek(caller) == Opcodes.JSR) {
        call = new Call(WatchedConsole.Step.INSTRUCTION, caller, probe.place(caller), slot + 1);
      }
      if (call != null) {
        open.add(call);
        slot++;
      }
    }
    return open;
  }
}

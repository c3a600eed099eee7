package twinpad.cli.nes.check;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Machine;
import twinpad.nes.Nes;
import twinpad.nes.NesProbe;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.Symbols;

/** Where the CPU has halted on a JAM opcode. It looks only between frames, so it costs nothing. */
public final class CrashLog {
  private final BitSet halted = new BitSet();
  private final NavigableMap<Integer, Jam> jams = new TreeMap<>();

  private record Jam(int code, int place, int opcode) {}

  /** Call it after every frame. One that is run again replaces what was known of it. */
  public void ran(Machine machine) {
    NesProbe probe = new NesProbe((Nes) machine);
    int frame = machine.frame() - 1;
    halted.set(frame, probe.cpu().jammed());
    if (halted.get(frame) && (frame == 0 || !halted.get(frame - 1))) {
      int code = codeOf(probe);
      jams.put(frame, new Jam(code, probe.place(code), probe.peek(code)));
    } else if (!jams.isEmpty()) {
      jams.remove(frame);
    }
  }

  public void clear() {
    halted.clear();
    jams.clear();
  }

  /** The address at which this machine's CPU has halted, in hex, if it has. */
  public static @Nullable String haltedAt(Machine machine) {
    NesProbe probe = new NesProbe((Nes) machine);
    return probe.cpu().jammed() ? Spelling.hex(codeOf(probe), 4) : null;
  }

  /** For a command that makes no other checks. */
  public void print(PrintWriter errors) {
    new CheckOptions.Outcome(before(Integer.MAX_VALUE, new Symbols()), CpuLoad.Summary.NONE, false)
        .print(errors);
  }

  List<Finding> before(int end, Symbols symbols) {
    List<Finding> findings = new ArrayList<>();
    jams.headMap(end)
        .forEach(
            (frame, jam) ->
                findings.add(
                    Finding.at(
                        "crash",
                        frame,
                        jam.code(),
                        jam.place(),
                        symbols,
                        "crashed: the CPU halted on the JAM opcode $"
                            + Spelling.hex(jam.opcode(), 2))));
    return findings;
  }

  private static int codeOf(NesProbe probe) {
    return (probe.cpu().programCounter() - 1) & 0xFFFF;
  }
}

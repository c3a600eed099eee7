package twinpad.cli.nes;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;
import twinpad.nes.Nes;
import twinpad.nes.NesProbe;
import twinpad.nes.Places;
import twinpad.nes.debug.Symbols;

/** Reads a console's memory as its CPU sees it, by address or by label. */
public final class CpuMemory {
  private final Symbols symbols;

  /** Knows no labels. */
  public CpuMemory() {
    symbols = new Symbols();
  }

  public CpuMemory(DebugOptions debug) {
    symbols = debug.symbols();
  }

  /** Without a length, it reads as many bytes as the label has. */
  public byte[] peek(Machine machine, String where, @Nullable Integer length)
      throws BadInputException {
    Symbols.Label label = symbols.find(where);
    NesProbe probe = new NesProbe((Nes) machine);
    byte[] bytes = new byte[length != null ? length : Math.max(1, label.size())];
    for (int i = 0; i < bytes.length; i++) {
      int value =
          label.place() >= Places.PRG_RAM
              ? probe.peekPlace(label.place() + i)
              : label.address() + i > 0xFFFF ? -1 : probe.peek(label.address() + i);
      if (value < 0) {
        throw new BadInputException("Only " + i + " bytes follow " + where + ".");
      }
      bytes[i] = (byte) value;
    }
    return bytes;
  }
}

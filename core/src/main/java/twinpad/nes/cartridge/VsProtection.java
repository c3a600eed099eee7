package twinpad.nes.cartridge;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** The chips by which three of Namco's Vs. System games know their own board. */
final class VsProtection implements Stateful {
  /** Values of {@link Setting#VS_HARDWARE}. */
  private static final int RBI_BASEBALL = 1;

  private static final int TKO_BOXING = 2;
  private static final int SUPER_XEVIOUS = 3;

  /** What the chips marked 127 and 128 answer, read after read, as MAME's vsnes.cpp records it. */
  private static final String SEQUENCES =
      "FFFDF5F4B4B4A62E2F6F6F7DD5D49494862E2F6F6B79D1D092928D656434B0A2"
          + "FFBFB7979717574F6F6BEBA9B1909414564E6F6BEBA9B190D45C3E2687831300";

  private static final int LENGTH = 32;

  private final int type;
  private int step;

  VsProtection(int type) {
    this.type = type;
  }

  /** A read that no memory answered, where {@code value} is the open bus. */
  int read(int address, int value) {
    if (type == SUPER_XEVIOUS) {
      return readXevious(address, value);
    }
    // A11 is not decoded.
    if ((type != RBI_BASEBALL && type != TKO_BOXING) || (address & 0xF7FE) != 0x5600) {
      return value;
    }
    if ((address & 1) == 0) {
      step = 0;
      return value;
    }
    int at = 2 * ((type - RBI_BASEBALL) * LENGTH + step);
    step = (step + 1) % LENGTH;
    return Integer.parseInt(SEQUENCES.substring(at, at + 2), 16);
  }

  private int readXevious(int address, int value) {
    step ^= address == 0x54FF ? 1 : 0;
    boolean first = (step & 1) != 0;
    return switch (address) {
      case 0x54FF -> 0x05;
      case 0x5678 -> first ? 0x01 : 0x00;
      case 0x578F -> first ? 0x89 : 0xD1;
      case 0x5567 -> first ? 0x37 : 0x3E;
      default -> value;
    };
  }

  @Override
  public void visit(StateVisitor state) {
    step = state.upTo("step", step, LENGTH - 1);
  }
}

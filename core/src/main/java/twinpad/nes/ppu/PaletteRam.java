package twinpad.nes.ppu;

import java.util.Arrays;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;

/** The 32 entries of palette RAM. The first entry of each sprite palette is the background's. */
final class PaletteRam {
  static final int SIZE = 32;

  final byte[] entries = new byte[SIZE];

  /** Whether an entry has changed since the picture last looked. */
  @Derived boolean changed = true;

  PaletteRam() {
    // Power-on content differs from console to console. Black keeps the first frames dark.
    Arrays.fill(entries, (byte) 0x0F);
  }

  static boolean covers(int address) {
    return (address & 0x3F00) == 0x3F00;
  }

  int read(int address) {
    return entries[address & (SIZE - 1)] & 0x3F;
  }

  void write(int address, int value) {
    int index = address & (SIZE - 1);
    changed |= entries[index] != (value & 0x3F);
    entries[index] = (byte) (value & 0x3F);
    if ((index & 3) == 0) {
      changed |= entries[index ^ 0x10] != entries[index];
      entries[index ^ 0x10] = entries[index];
    }
  }

  void visit(StateVisitor state) {
    state.bytes("palette", entries);
    changed |= state.loading();
  }
}

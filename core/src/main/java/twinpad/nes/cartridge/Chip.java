package twinpad.nes.cartridge;

import java.util.Arrays;
import twinpad.state.StateVisitor;
import twinpad.state.TrackedBytes;

/** One memory chip: a stretch of a flat array. Offsets wrap, as unconnected address lines do. */
public final class Chip {
  private final TrackedBytes memory;
  final int start;
  final int size;
  final boolean writable;

  Chip(TrackedBytes memory, int start, int size, boolean writable) {
    this.memory = memory;
    this.start = start;
    this.size = size;
    this.writable = writable;
  }

  /**
   * A RAM that no bank selects, such as an EEPROM or memory inside a mapper. Its board visits it.
   */
  public static Chip ofSize(int size) {
    return new Chip(new TrackedBytes(size), 0, size, true);
  }

  public int size() {
    return size;
  }

  /** The chip must not be empty. */
  public int read(int offset) {
    return memory.bytes[indexOf(offset)] & 0xFF;
  }

  /** The chip must not be empty. */
  public void write(int offset, int value) {
    memory.write(indexOf(offset), value);
  }

  public byte[] toArray() {
    return Arrays.copyOfRange(memory.bytes, start, start + size);
  }

  /** Fills the chip from its start with as much of {@code content} as fits. */
  public void load(byte[] content) {
    System.arraycopy(content, 0, memory.bytes, start, Math.min(size, content.length));
    memory.written(start, size);
  }

  public void visit(StateVisitor state, String name) {
    state.bytes(name, memory, start, size);
  }

  /** Where an offset lies in the flat array. A negative one counts back from the end. */
  public int indexOf(int offset) {
    boolean powerOfTwo = (size & (size - 1)) == 0;
    return start + (powerOfTwo ? offset & (size - 1) : Math.floorMod(offset, size));
  }
}

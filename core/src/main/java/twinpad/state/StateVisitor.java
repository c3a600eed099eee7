package twinpad.state;

/**
 * What a {@link Stateful} names its fields to. Each call gives a field's value and returns the one
 * that it has from now on. A value from a file is refused unless it lies in the declared range, so
 * declare the tightest range for anything that is used as an index or bounds a loop.
 */
public abstract class StateVisitor {
  /** True when this visitor changes the fields, so that derived ones must be rebuilt. */
  public abstract boolean loading();

  /** A number from {@code min} to {@code max}, both included. */
  public abstract int range(String name, int value, int min, int max);

  /** A memory of fixed size, read or overwritten in place. */
  public abstract void bytes(String name, byte[] memory, int offset, int length);

  public final void bytes(String name, byte[] memory) {
    bytes(name, memory, 0, memory.length);
  }

  /** The same for a memory that notes its writes. {@code offset} is a multiple of 256. */
  public void bytes(String name, TrackedBytes memory, int offset, int length) {
    bytes(name, memory.bytes, offset, length);
    if (loading()) {
      memory.written(offset, length);
    }
  }

  /** A fixed number of values from {@code min} to {@code max}, read or overwritten in place. */
  public abstract void ints(String name, int[] values, int min, int max);

  /** Visits a component, whose fields are then called {@code name.field}. */
  public void part(String name, Stateful component) {
    component.visit(this);
  }

  public final boolean flag(String name, boolean value) {
    return range(name, value ? 1 : 0, 0, 1) != 0;
  }

  public final int u8(String name, int value) {
    return range(name, value, 0, 0xFF);
  }

  public final int u16(String name, int value) {
    return range(name, value, 0, 0xFFFF);
  }

  public final int i32(String name, int value) {
    return range(name, value, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** A number from 0 to {@code max}. */
  public final int upTo(String name, int value, int max) {
    return range(name, value, 0, max);
  }
}

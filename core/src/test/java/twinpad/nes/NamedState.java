package twinpad.nes;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import twinpad.state.NamingVisitor;
import twinpad.state.Stateful;

/** A state as text by field name, so that a failed comparison says which fields differ. */
final class NamedState extends NamingVisitor {
  private final Map<String, String> fields = new TreeMap<>();

  static Map<String, String> of(Stateful subject) {
    NamedState state = new NamedState();
    subject.visit(state);
    return state.fields;
  }

  @Override
  public boolean loading() {
    return false;
  }

  @Override
  public int range(String name, int value, int min, int max) {
    ints(name, new int[] {value}, min, max);
    return value;
  }

  @Override
  public void bytes(String name, byte[] memory, int offset, int length) {
    put(
        name,
        Integer.toHexString(Arrays.hashCode(Arrays.copyOfRange(memory, offset, offset + length))));
  }

  /** A value outside its declared range would make a state that cannot be loaded. */
  @Override
  public void ints(String name, int[] values, int min, int max) {
    if (Arrays.stream(values).anyMatch(value -> value < min || value > max)) {
      throw new AssertionError(fullName(name) + " is out of range: " + Arrays.toString(values));
    }
    put(name, Arrays.toString(values));
  }

  private void put(String name, String value) {
    if (fields.put(fullName(name), value) != null) {
      throw new AssertionError(fullName(name) + " is named twice");
    }
  }
}

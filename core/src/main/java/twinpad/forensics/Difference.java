package twinpad.forensics;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.Hex;
import twinpad.state.NamedState;
import twinpad.state.NamedState.Field;

/**
 * One value that differs between two states.
 *
 * @param name such as {@code cpu.a}, {@code ram[$0312]} or {@code ppu.sprites.x[3]}
 */
public record Difference(String name, int left, int right) {
  /** In the order of the fields. A field that only one side has is left out. */
  public static List<Difference> between(NamedState left, NamedState right) {
    List<Difference> differences = new ArrayList<>();
    for (Field field : left.fields()) {
      Field other = right.field(field.name());
      for (int i = 0; other != null && i < Math.min(field.length(), other.length()); i++) {
        if (field.value(i) != other.value(i)) {
          differences.add(new Difference(nameOf(field, i), field.value(i), other.value(i)));
        }
      }
    }
    return differences;
  }

  /** A value as {@code $2a}, with as many pairs of digits as it needs. */
  public static String hex(int value) {
    return "$" + Hex.digits(value, digits(value, 2));
  }

  private static String nameOf(Field field, int index) {
    if (field.isMemory()) {
      return field.name() + "[$" + Hex.digits(index, digits(index, 4)) + "]";
    }
    return field.length() == 1 ? field.name() : field.name() + "[" + index + "]";
  }

  private static int digits(int value, int least) {
    return Math.max(least, 2 * (Integer.BYTES - Integer.numberOfLeadingZeros(value) / Byte.SIZE));
  }
}

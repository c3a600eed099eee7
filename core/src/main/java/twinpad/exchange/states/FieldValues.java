package twinpad.exchange.states;

import java.util.HashMap;
import java.util.Map;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.state.NamingVisitor;

/**
 * Values for some of a machine's fields, by name. The other fields stay as at power-on. A number is
 * brought into its field's range, and a memory of another size fills what it can, since emulators
 * differ in both.
 */
final class FieldValues {
  private final Map<String, int[]> numbers = new HashMap<>();
  private final Map<String, byte[]> memories = new HashMap<>();

  void set(String name, int... values) {
    numbers.put(name, values);
  }

  void flag(String name, boolean on) {
    set(name, on ? 1 : 0);
  }

  void memory(String name, byte[] content) {
    memories.put(name, content);
  }

  /** A new machine with these values. It uses them up. */
  Machine build(NesGame game) {
    Machine machine = game.powerOn();
    machine.visit(new Loader());
    if (!numbers.isEmpty() || !memories.isEmpty()) {
      throw new IllegalStateException(
          "The console has no fields " + numbers.keySet() + memories.keySet());
    }
    return machine;
  }

  private final class Loader extends NamingVisitor {
    @Override
    public boolean loading() {
      return true;
    }

    @Override
    public int range(String name, int value, int min, int max) {
      int[] one = {value};
      ints(name, one, min, max);
      return one[0];
    }

    @Override
    public void ints(String name, int[] values, int min, int max) {
      int[] given = numbers.remove(fullName(name));
      for (int i = 0; given != null && i < Math.min(given.length, values.length); i++) {
        values[i] = Math.max(min, Math.min(max, given[i]));
      }
    }

    @Override
    public void bytes(String name, byte[] memory, int offset, int length) {
      byte[] given = memories.remove(fullName(name));
      if (given != null) {
        System.arraycopy(given, 0, memory, offset, Math.min(given.length, length));
      }
    }
  }
}

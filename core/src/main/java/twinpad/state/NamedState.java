package twinpad.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * A copy of a state that knows each field's name and type, so it can be hashed and compared with no
 * machine and no game at hand. It has the fields that the hash covers, in the hash's order.
 */
public final class NamedState implements Stateful {
  private final List<Field> fields = new ArrayList<>();

  /** A memory, a row of numbers or one number. */
  public static final class Field {
    private final String name;
    private final boolean isMemory;
    private final byte[] memory;
    private final int[] numbers;

    private Field(String name, byte[] memory) {
      this.name = name;
      this.memory = memory;
      numbers = new int[0];
      isMemory = true;
    }

    private Field(String name, int[] numbers) {
      this.name = name;
      this.numbers = numbers;
      memory = new byte[0];
      isMemory = false;
    }

    public String name() {
      return name;
    }

    public boolean isMemory() {
      return isMemory;
    }

    public int length() {
      return isMemory ? memory.length : numbers.length;
    }

    public int value(int index) {
      return isMemory ? memory[index] & 0xFF : numbers[index];
    }
  }

  private NamedState() {}

  public static NamedState of(Stateful subject) {
    Collector visited = new Collector(subject.layout());
    subject.visit(visited);
    NamedState state = new NamedState();
    for (int index : subject.layout().hashOrder(visited.names)) {
      state.fields.add(visited.fields.get(index));
    }
    return state;
  }

  /** Reads the rest of {@code in}. */
  public static NamedState read(ByteReader in) throws BadInputException {
    NamedState state = new NamedState();
    while (in.remaining() > 0) {
      String name = in.text();
      if (in.u8() != 0) {
        state.fields.add(new Field(name, in.block()));
      } else {
        int[] numbers = new int[in.varint(in.remaining())];
        for (int i = 0; i < numbers.length; i++) {
          numbers[i] = (int) in.varint();
        }
        state.fields.add(new Field(name, numbers));
      }
    }
    return state;
  }

  public void write(ByteWriter out) {
    for (Field field : fields) {
      out.text(field.name).u8(field.isMemory ? 1 : 0).varint(field.length()).raw(field.memory);
      for (int number : field.numbers) {
        out.varint(number & 0xFFFFFFFFL);
      }
    }
  }

  public List<Field> fields() {
    return List.copyOf(fields);
  }

  public @Nullable Field field(String name) {
    for (Field field : fields) {
      if (field.name.equals(name)) {
        return field;
      }
    }
    return null;
  }

  public long hash() {
    return Snapshot.of(this).hash();
  }

  /** Overwrites a machine, checking each value as {@link Fields#read} does. */
  public void loadInto(Stateful subject) throws BadInputException {
    Fields.read(new ByteReader(Fields.write(this), "This state"), subject);
  }

  /**
   * The state with this hash, if it differs from this one in only one number, or within one word of
   * memory. That is what a flipped bit or a stray write leaves.
   */
  public @Nullable NamedState neighbourWith(long hash) {
    Snapshot flat = Snapshot.of(this);
    if (!HashSolver.mend(flat.numbers, flat.memory, hash)) {
      return null;
    }
    NamedState neighbour = of(this);
    flat.restore(neighbour);
    return neighbour;
  }

  @Override
  public void visit(StateVisitor state) {
    for (Field field : fields) {
      if (field.isMemory) {
        state.bytes(field.name, field.memory);
      } else {
        state.ints(field.name, field.numbers, Integer.MIN_VALUE, Integer.MAX_VALUE);
      }
    }
  }

  private static final class Collector extends StoredNamesVisitor {
    private final List<String> names = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();

    Collector(StateLayout layout) {
      super(layout);
    }

    private void add(Field field) {
      names.add(field.name);
      fields.add(field);
    }

    @Override
    public boolean loading() {
      return false;
    }

    @Override
    public int range(String name, int value, int min, int max) {
      add(new Field(storedName(name), new int[] {value}));
      return value;
    }

    @Override
    public void bytes(String name, byte[] memory, int offset, int length) {
      add(new Field(storedName(name), Arrays.copyOfRange(memory, offset, offset + length)));
    }

    @Override
    public void ints(String name, int[] values, int min, int max) {
      add(new Field(storedName(name), values.clone()));
    }
  }
}

package twinpad.state;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * A state stored by field name, so that a later release opens it: a missing field keeps the value
 * it has, and an unknown one is skipped. Each field is its name and a block, which holds a memory's
 * bytes or a varint for each number. Nothing is deflated, since equal states must give equal bytes
 * and TeaVM's deflater differs from the JVM's.
 */
public final class Fields {
  private Fields() {}

  public static byte[] write(Stateful subject) {
    Writer writer = new Writer(subject.layout());
    subject.visit(writer);
    return writer.out.toArray();
  }

  /** Overwrites the subject. After a refusal the subject is unfit for use: read into a new one. */
  public static void read(ByteReader in, Stateful subject) throws BadInputException {
    Reader reader = new Reader(subject.layout());
    while (in.remaining() > 0) {
      reader.stored.put(in.text(), in.block());
    }
    subject.visit(reader);
    if (reader.misfit != null) {
      throw in.damaged(reader.misfit + " has an impossible value");
    }
  }

  private static final class Writer extends StoredNamesVisitor {
    private final ByteWriter out = new ByteWriter();

    Writer(StateLayout layout) {
      super(layout);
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
      out.text(storedName(name)).block(Arrays.copyOfRange(memory, offset, offset + length));
    }

    @Override
    public void ints(String name, int[] values, int min, int max) {
      ByteWriter block = new ByteWriter();
      for (int value : values) {
        block.varint(value & 0xFFFFFFFFL);
      }
      bytes(name, block.toArray());
    }
  }

  private static final class Reader extends StoredNamesVisitor {
    private final Map<String, byte[]> stored = new HashMap<>();
    private @Nullable String misfit;

    Reader(StateLayout layout) {
      super(layout);
    }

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
    public void bytes(String name, byte[] memory, int offset, int length) {
      byte[] block = stored.get(storedName(name));
      if (block != null && block.length == length) {
        System.arraycopy(block, 0, memory, offset, length);
      } else if (block != null) {
        misfit = storedName(name);
      }
    }

    @Override
    public void ints(String name, int[] values, int min, int max) {
      byte[] block = stored.get(storedName(name));
      if (block != null && !fill(values, new ByteReader(block, name), min, max)) {
        misfit = storedName(name);
      }
    }

    private static boolean fill(int[] values, ByteReader in, int min, int max) {
      try {
        for (int i = 0; i < values.length; i++) {
          int value = (int) in.varint();
          if (value < min || value > max) {
            return false;
          }
          values[i] = value;
        }
        return in.remaining() == 0;
      } catch (BadInputException cutOff) {
        return false;
      }
    }
  }
}

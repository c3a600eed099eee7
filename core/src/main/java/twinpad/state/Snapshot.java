package twinpad.state;

import twinpad.bytes.Hex;

/**
 * A flat copy of a state, for rollback and keyframes. It is sized once and then reused without
 * allocating. It fits any subject that visits the same fields, such as a second machine of the same
 * game.
 */
public final class Snapshot {
  final int[] numbers;
  final byte[] memory;
  private final Copier copier = new Copier();

  private Snapshot(int numberCount, int memorySize) {
    numbers = new int[numberCount];
    memory = new byte[memorySize];
  }

  /** A new snapshot that holds the subject's present state. */
  public static Snapshot of(Stateful subject) {
    Measurer size = new Measurer();
    subject.visit(size);
    Snapshot snapshot = new Snapshot(size.numberCount, size.memorySize);
    snapshot.capture(subject);
    return snapshot;
  }

  /** A state hash as frame logs and the browser API show it: 16 hex digits. */
  public static String format(long hash) {
    return Hex.digits(hash, 16);
  }

  public void capture(Stateful subject) {
    copier.run(subject, false);
  }

  public void restore(Stateful subject) {
    copier.run(subject, true);
  }

  /** The hash of the captured state: the same on the JVM, in WebAssembly and in JavaScript. */
  public long hash() {
    return StateHash.of(numbers, memory);
  }

  public int sizeInBytes() {
    return numbers.length * Integer.BYTES + memory.length;
  }

  private final class Copier extends StateVisitor {
    private boolean restoring;
    private int nextNumber;
    private int nextByte;

    void run(Stateful subject, boolean restore) {
      restoring = restore;
      nextNumber = 0;
      nextByte = 0;
      subject.visit(this);
    }

    @Override
    public boolean loading() {
      return restoring;
    }

    @Override
    public int range(String name, int value, int min, int max) {
      if (restoring) {
        return numbers[nextNumber++];
      }
      numbers[nextNumber++] = value;
      return value;
    }

    @Override
    public void bytes(String name, byte[] data, int offset, int length) {
      if (restoring) {
        System.arraycopy(memory, nextByte, data, offset, length);
      } else {
        System.arraycopy(data, offset, memory, nextByte, length);
      }
      nextByte += length;
    }

    @Override
    public void ints(String name, int[] values, int min, int max) {
      if (restoring) {
        System.arraycopy(numbers, nextNumber, values, 0, values.length);
      } else {
        System.arraycopy(values, 0, numbers, nextNumber, values.length);
      }
      nextNumber += values.length;
    }
  }

  private static final class Measurer extends StateVisitor {
    private int numberCount;
    private int memorySize;

    @Override
    public boolean loading() {
      return false;
    }

    @Override
    public int range(String name, int value, int min, int max) {
      numberCount++;
      return value;
    }

    @Override
    public void bytes(String name, byte[] data, int offset, int length) {
      memorySize += length;
    }

    @Override
    public void ints(String name, int[] values, int min, int max) {
      numberCount += values.length;
    }
  }
}

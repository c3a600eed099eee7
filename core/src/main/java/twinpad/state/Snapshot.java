package twinpad.state;

import static twinpad.state.StateHash.BLOCK;
import static twinpad.state.StateHash.BLOCK_BITS;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.Hex;

/**
 * A flat copy of a state, for rollback and keyframes. It is sized once and then reused without
 * allocating. It fits any subject that visits the same fields, such as a second machine of the same
 * game. It keeps the hash of each block of memory until other content is captured over it.
 */
public final class Snapshot {
  final int[] numbers;
  final byte[] memory;
  private final Placement placement;
  private final long[] blockHashes;
  private final boolean[] hashed;
  private final Copier copier;

  /** For each tracked memory, which one it was captured from. */
  private final @Nullable TrackedBytes[] sources;

  /** The editions of the tracked memories' blocks, as captured. */
  private final int[] editions;

  private Snapshot(Placement placement) {
    this.placement = placement;
    numbers = new int[placement.numberCount];
    memory = new byte[placement.memorySize];
    blockHashes = new long[StateHash.blocks(placement.hashedBytes)];
    hashed = new boolean[blockHashes.length];
    copier = new Copier(placement.starts);
    sources = new TrackedBytes[placement.trackedCount];
    editions = new int[placement.trackedBlocks];
  }

  /** A new snapshot that holds the subject's present state. */
  public static Snapshot of(Stateful subject) {
    Snapshot snapshot = new Snapshot(subject.layout().place(subject));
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
    long sum = StateHash.ofWords(numbers, placement.hashedNumbers, StateHash.NUMBERS_SEED);
    for (int block = 0; block < hashed.length; block++) {
      if (!hashed[block]) {
        blockHashes[block] = StateHash.ofBlock(memory, block * BLOCK, placement.hashedBytes);
        hashed[block] = true;
      }
      sum += blockHashes[block];
    }
    return sum;
  }

  public int sizeInBytes() {
    return numbers.length * Integer.BYTES + memory.length;
  }

  /** Must accompany any change to {@link #memory} from outside. */
  void forgetContent() {
    forgetHashes(0, memory.length);
    for (int i = 0; i < sources.length; i++) {
      sources[i] = null;
    }
  }

  private void forgetHashes(int at, int length) {
    int end = Math.min(StateHash.blocks(at + length), hashed.length);
    for (int block = at >> BLOCK_BITS; block < end; block++) {
      hashed[block] = false;
    }
  }

  private final class Copier extends StateVisitor {
    private final int[] starts;
    private boolean restoring;
    private int nextField;
    private int nextSource;
    private int nextEdition;

    Copier(int[] starts) {
      this.starts = starts;
    }

    void run(Stateful subject, boolean restore) {
      restoring = restore;
      nextField = 0;
      nextSource = 0;
      nextEdition = 0;
      subject.visit(this);
    }

    @Override
    public boolean loading() {
      return restoring;
    }

    @Override
    public int range(String name, int value, int min, int max) {
      int at = starts[nextField++];
      if (restoring) {
        return numbers[at];
      }
      numbers[at] = value;
      return value;
    }

    @Override
    public void bytes(String name, byte[] data, int offset, int length) {
      if (!restoring) {
        forgetHashes(starts[nextField], length);
      }
      copy(data, offset, length);
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Editions mean something only within one memory.
    public void bytes(String name, TrackedBytes data, int offset, int length) {
      int first = offset >> BLOCK_BITS;
      int blocks = StateHash.blocks(length);
      boolean familiar = sources[nextSource] == data;
      if (!restoring) {
        sources[nextSource] = data;
        for (int i = 0; i < blocks; i++) {
          int edition = data.edition(first + i);
          if (!familiar || edition != editions[nextEdition + i]) {
            editions[nextEdition + i] = edition;
            forgetHashes(starts[nextField] + i * BLOCK, BLOCK);
          }
        }
      } else if (familiar) {
        System.arraycopy(editions, nextEdition, data.editions, first, blocks);
      } else {
        data.written(offset, length);
      }
      nextSource++;
      nextEdition += blocks;
      copy(data.bytes, offset, length);
    }

    private void copy(byte[] data, int offset, int length) {
      int at = starts[nextField++];
      if (restoring) {
        System.arraycopy(memory, at, data, offset, length);
      } else {
        System.arraycopy(data, offset, memory, at, length);
      }
    }

    @Override
    public void ints(String name, int[] values, int min, int max) {
      int at = starts[nextField++];
      if (restoring) {
        System.arraycopy(numbers, at, values, 0, values.length);
      } else {
        System.arraycopy(values, 0, numbers, at, values.length);
      }
    }
  }
}

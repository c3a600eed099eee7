package twinpad.state;

import static twinpad.state.StateHash.BLOCK_BITS;

/**
 * Memory that notes which of its blocks are written, so that a {@link Snapshot} which is reused
 * need not hash the others again. A block's edition is a number that stands for its content.
 */
@Derived
public final class TrackedBytes {
  public static final int BLOCK_SIZE = 1 << BLOCK_BITS;

  /** The edition of a block that has changed since a snapshot last took it. */
  static final int WRITTEN = 0;

  /** For reading. Whoever writes here must say so to {@link #written}. */
  public final byte[] bytes;

  final int[] editions;

  /** Odd, so that it never wraps to {@link #WRITTEN}. */
  private int lastEdition = 1;

  public TrackedBytes(int size) {
    bytes = new byte[size];
    editions = new int[StateHash.blocks(size)];
  }

  public void write(int index, int value) {
    bytes[index] = (byte) value;
    written(index);
  }

  public void written(int index) {
    editions[index >> BLOCK_BITS] = WRITTEN;
  }

  public void written(int offset, int length) {
    for (int block = offset >> BLOCK_BITS; block < StateHash.blocks(offset + length); block++) {
      editions[block] = WRITTEN;
    }
  }

  /** While this number is the same, so are the block that holds this byte, and its content. */
  public int editionAt(int index) {
    return edition(index >> BLOCK_BITS);
  }

  /** Numbers the block's present content, if it has no number yet. */
  int edition(int block) {
    if (editions[block] == WRITTEN) {
      lastEdition += 2;
      editions[block] = lastEdition;
    }
    return editions[block];
  }
}

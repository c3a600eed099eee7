package twinpad.state;

/**
 * A 64-bit hash made of two 32-bit lanes, since {@code long} arithmetic is slow in JavaScript. Each
 * step is a bijection of a lane, so a change to any one word always changes the hash. The numbers
 * and each block of memory are hashed apart and added up, so that a reused {@link Snapshot} need
 * only look at the blocks that have changed.
 */
final class StateHash {
  static final int LOW_FACTOR = 0x9E3779B1;
  static final int HIGH_FACTOR = 0x85EBCA77;
  static final int BLOCK_BITS = 8;
  static final int BLOCK = 1 << BLOCK_BITS;

  /** What the lanes start from for the numbers. For a block it is the block's offset. */
  static final int NUMBERS_SEED = -1;

  private StateHash() {}

  /** How many blocks this many bytes take. */
  static int blocks(int size) {
    return (size + BLOCK - 1) >> BLOCK_BITS;
  }

  static long of(int[] numbers, byte[] memory) {
    long sum = ofWords(numbers, numbers.length, NUMBERS_SEED);
    for (int offset = 0; offset < memory.length; offset += BLOCK) {
      sum += ofBlock(memory, offset, memory.length);
    }
    return sum;
  }

  static long ofWords(int[] words, int count, int seed) {
    int low = firstLane(seed, LOW_FACTOR);
    int high = firstLane(seed, HIGH_FACTOR);
    for (int i = 0; i < count; i++) {
      low = mix(low, words[i], LOW_FACTOR);
      high = mix(high, words[i], HIGH_FACTOR);
    }
    return join(low, high);
  }

  /** The same as {@link #ofWords} of the block's words, without making an array of them. */
  static long ofBlock(byte[] memory, int offset, int size) {
    int low = firstLane(offset, LOW_FACTOR);
    int high = firstLane(offset, HIGH_FACTOR);
    int end = Math.min(offset + BLOCK, size);
    int i = offset;
    for (; i + 3 < end; i += 4) {
      int word =
          (memory[i] & 0xFF)
              | ((memory[i + 1] & 0xFF) << 8)
              | ((memory[i + 2] & 0xFF) << 16)
              | (memory[i + 3] << 24);
      low = mix(low, word, LOW_FACTOR);
      high = mix(high, word, HIGH_FACTOR);
    }
    if (i < end) {
      low = mix(low, wordAt(memory, i, size), LOW_FACTOR);
      high = mix(high, wordAt(memory, i, size), HIGH_FACTOR);
    }
    return join(low, high);
  }

  /** Little-endian, with zeros for bytes from {@code size} on. */
  static int wordAt(byte[] memory, int offset, int size) {
    int word = 0;
    for (int i = Math.min(offset + 3, size - 1); i >= offset; i--) {
      word = (word << 8) | (memory[i] & 0xFF);
    }
    return word;
  }

  static int firstLane(int seed, int factor) {
    return mix(factor, seed, factor);
  }

  static int mix(int lane, int word, int factor) {
    int product = (lane ^ word) * factor;
    return product ^ (product >>> 15);
  }

  private static long join(int low, int high) {
    return ((long) mix(high, 0, LOW_FACTOR) << 32) | (mix(low, 0, HIGH_FACTOR) & 0xFFFFFFFFL);
  }
}

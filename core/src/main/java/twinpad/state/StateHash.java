package twinpad.state;

/**
 * A 64-bit hash made of two 32-bit lanes, since {@code long} arithmetic is slow in JavaScript. Each
 * step is a bijection of a lane, so a change to any one word always changes the hash.
 */
final class StateHash {
  static final int LOW_FACTOR = 0x9E3779B1;
  static final int HIGH_FACTOR = 0x85EBCA77;

  private StateHash() {}

  static long of(int[] numbers, byte[] memory) {
    int low = numbers.length;
    int high = memory.length;
    for (int number : numbers) {
      low = mix(low, number, LOW_FACTOR);
      high = mix(high, number, HIGH_FACTOR);
    }
    int i = 0;
    for (; i + 3 < memory.length; i += 4) {
      int word =
          (memory[i] & 0xFF)
              | ((memory[i + 1] & 0xFF) << 8)
              | ((memory[i + 2] & 0xFF) << 16)
              | (memory[i + 3] << 24);
      low = mix(low, word, LOW_FACTOR);
      high = mix(high, word, HIGH_FACTOR);
    }
    for (; i < memory.length; i++) {
      low = mix(low, memory[i], LOW_FACTOR);
      high = mix(high, memory[i], HIGH_FACTOR);
    }
    return ((long) mix(high, 0, LOW_FACTOR) << 32) | (mix(low, 0, HIGH_FACTOR) & 0xFFFFFFFFL);
  }

  static int mix(int lane, int word, int factor) {
    int product = (lane ^ word) * factor;
    return product ^ (product >>> 15);
  }
}

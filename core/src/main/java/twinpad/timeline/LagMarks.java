package twinpad.timeline;

import java.util.Arrays;

/**
 * A mark for each frame that ignored its input. Unlike a {@code BitSet}, it counts the first so
 * many without copying them.
 */
final class LagMarks {
  private int[] words = new int[64];

  boolean has(int frame) {
    return frame >> 5 < words.length && (words[frame >> 5] & (1 << frame)) != 0;
  }

  void set(int frame, boolean lagged) {
    if (frame >> 5 >= words.length) {
      words = Arrays.copyOf(words, 3 * (frame >> 5) / 2);
    }
    words[frame >> 5] = (words[frame >> 5] & ~(1 << frame)) | (lagged ? 1 << frame : 0);
  }

  int countBefore(int frame) {
    int count = 0;
    for (int word = 0; word < words.length && 32 * word < frame; word++) {
      count += Integer.bitCount(before(frame, word));
    }
    return count;
  }

  void clearFrom(int frame) {
    for (int word = frame >> 5; word < words.length; word++) {
      words[word] = before(frame, word);
    }
  }

  long sizeInBytes() {
    return (long) words.length * Integer.BYTES;
  }

  /** The marks in this word that lie before the frame. */
  private int before(int frame, int word) {
    int kept = frame - 32 * word;
    return kept <= 0 ? 0 : kept < 32 ? words[word] & ((1 << kept) - 1) : words[word];
  }
}

package twinpad.state;

import static twinpad.state.StateHash.HIGH_FACTOR;
import static twinpad.state.StateHash.LOW_FACTOR;

/**
 * Finds the one word in which a state differs from another of which only the hash is known. Each
 * step of {@link StateHash} can be undone, so a lane can be run forwards over the words before a
 * place and backwards over those after it, and between the two only one word fits. At the right
 * place both lanes ask for the same word; elsewhere they do so about once in 2^32.
 */
final class HashSolver {
  private HashSolver() {}

  /** Changes one word so that the state has this hash. False if none does, or several could. */
  static boolean mend(int[] numbers, byte[] memory, long hash) {
    int[] words = words(numbers, memory);
    int[] low = fitting(words, numbers.length, (int) hash, LOW_FACTOR, HIGH_FACTOR);
    int[] high = fitting(words, memory.length, (int) (hash >> 32), HIGH_FACTOR, LOW_FACTOR);
    int best = -1;
    int fewestBytes = Integer.MAX_VALUE;
    for (int i = 0; i < words.length; i++) {
      // A change to a word's top bits can pass for a wider one in the next word.
      int bytes = low[i] == high[i] ? changedBytes(words[i] ^ low[i]) : Integer.MAX_VALUE;
      if (bytes <= fewestBytes) {
        best = bytes < fewestBytes ? i : -1;
        fewestBytes = bytes;
      }
    }
    if (best >= numbers.length) {
      int word = best - numbers.length;
      for (int i = 0; i < width(word, memory); i++) {
        memory[start(word, memory) + i] = (byte) (low[best] >> (8 * i));
      }
    } else if (best >= 0) {
      numbers[best] = low[best];
    }
    return StateHash.of(numbers, memory) == hash;
  }

  /** What the hash takes in, in order: numbers, whole words of memory, then single bytes. */
  private static int[] words(int[] numbers, byte[] memory) {
    int[] words = new int[numbers.length + memory.length / 4 + memory.length % 4];
    System.arraycopy(numbers, 0, words, 0, numbers.length);
    for (int word = 0; numbers.length + word < words.length; word++) {
      int top = start(word, memory) + width(word, memory) - 1;
      int value = memory[top];
      for (int at = top - 1; at >= start(word, memory); at--) {
        value = (value << 8) | (memory[at] & 0xFF);
      }
      words[numbers.length + word] = value;
    }
    return words;
  }

  private static int width(int word, byte[] memory) {
    return word < memory.length / 4 ? 4 : 1;
  }

  private static int start(int word, byte[] memory) {
    return word + 3 * Math.min(word, memory.length / 4);
  }

  /** For each place, the word that would bring the lane from its seed to its result. */
  private static int[] fitting(int[] words, int seed, int result, int factor, int lastFactor) {
    int[] fitting = new int[words.length];
    for (int i = 0, lane = seed; i < words.length; lane = StateHash.mix(lane, words[i++], factor)) {
      fitting[i] = lane;
    }
    int inverse = inverse(factor);
    int lane = unmix(result, inverse(lastFactor));
    for (int i = words.length - 1; i >= 0; i--) {
      int mixed = unmix(lane, inverse);
      fitting[i] ^= mixed;
      lane = mixed ^ words[i];
    }
    return fitting;
  }

  /** The lane XOR the word that a step made this value of. */
  private static int unmix(int value, int inverseFactor) {
    return (value ^ (value >>> 15) ^ (value >>> 30)) * inverseFactor;
  }

  /** The inverse of an odd number modulo 2^32. Each of Newton's steps doubles the right bits. */
  private static int inverse(int odd) {
    int inverse = odd;
    while (odd * inverse != 1) {
      inverse *= 2 - odd * inverse;
    }
    return inverse;
  }

  private static int changedBytes(int difference) {
    int count = 0;
    for (int rest = difference; rest != 0; rest >>>= 8) {
      count += (rest & 0xFF) != 0 ? 1 : 0;
    }
    return count;
  }
}

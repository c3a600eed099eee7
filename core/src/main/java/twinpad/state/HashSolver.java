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
  private final long shortfall;
  private int fewestBytes = Integer.MAX_VALUE;
  private boolean unique;
  private int bestSeed;
  private int bestIndex;
  private int bestWord;

  private HashSolver(long shortfall) {
    this.shortfall = shortfall;
  }

  /** Changes one word so that the state has this hash. False if none does, or several could. */
  static boolean mend(int[] numbers, byte[] memory, long hash) {
    HashSolver solver = new HashSolver(hash - StateHash.of(numbers, memory));
    solver.search(numbers, StateHash.NUMBERS_SEED);
    for (int offset = 0; offset < memory.length; offset += StateHash.BLOCK) {
      int[] words = new int[(Math.min(StateHash.BLOCK, memory.length - offset) + 3) / 4];
      for (int i = 0; i < words.length; i++) {
        words[i] = StateHash.wordAt(memory, offset + 4 * i, memory.length);
      }
      solver.search(words, offset);
    }
    if (solver.unique) {
      solver.apply(numbers, memory);
    }
    return StateHash.of(numbers, memory) == hash;
  }

  /** Supposes that these words alone make up the shortfall. */
  private void search(int[] words, int seed) {
    long wanted = StateHash.ofWords(words, words.length, seed) + shortfall;
    int[] low = fitting(words, seed, (int) wanted, LOW_FACTOR, HIGH_FACTOR);
    int[] high = fitting(words, seed, (int) (wanted >> 32), HIGH_FACTOR, LOW_FACTOR);
    for (int i = 0; i < words.length; i++) {
      // A change to a word's top bits can pass for a wider one in the next word.
      int bytes = changedBytes(words[i] ^ low[i]);
      if (low[i] == high[i] && bytes <= fewestBytes) {
        unique = bytes < fewestBytes;
        fewestBytes = bytes;
        bestSeed = seed;
        bestIndex = i;
        bestWord = low[i];
      }
    }
  }

  private void apply(int[] numbers, byte[] memory) {
    if (bestSeed == StateHash.NUMBERS_SEED) {
      numbers[bestIndex] = bestWord;
      return;
    }
    int first = bestSeed + 4 * bestIndex;
    for (int i = 0; i < 4 && first + i < memory.length; i++) {
      memory[first + i] = (byte) (bestWord >> (8 * i));
    }
  }

  /** For each place, the word that would bring the lane from its seed to its result. */
  private static int[] fitting(int[] words, int seed, int result, int factor, int lastFactor) {
    int[] fitting = new int[words.length];
    int lane = StateHash.firstLane(seed, factor);
    for (int i = 0; i < words.length; i++) {
      fitting[i] = lane;
      lane = StateHash.mix(lane, words[i], factor);
    }
    int inverse = inverse(factor);
    lane = unmix(result, inverse(lastFactor));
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

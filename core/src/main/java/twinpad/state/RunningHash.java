package twinpad.state;

import static twinpad.state.StateHash.BLOCK;

import java.util.Arrays;

/**
 * The state hash of one subject, frame after frame. It hashes only the blocks of memory that have
 * changed, which pays on the JVM, where comparing bytes is many times faster than hashing them.
 */
public final class RunningHash {
  private Snapshot last;
  private Snapshot spare;
  private long memorySum;

  public RunningHash(Stateful subject) {
    last = Snapshot.of(subject);
    spare = Snapshot.of(subject);
    memorySum = last.hash() - StateHash.ofWords(last.numbers, StateHash.NUMBERS_SEED);
  }

  /** What {@link Snapshot#hash} gives for the subject's present state. */
  public long of(Stateful subject) {
    Snapshot now = spare;
    now.capture(subject);
    for (int from = 0; from < now.memory.length; from += BLOCK) {
      int to = Math.min(from + BLOCK, now.memory.length);
      if (!Arrays.equals(last.memory, from, to, now.memory, from, to)) {
        memorySum += StateHash.ofBlock(now.memory, from) - StateHash.ofBlock(last.memory, from);
      }
    }
    spare = last;
    last = now;
    return memorySum + StateHash.ofWords(now.numbers, StateHash.NUMBERS_SEED);
  }
}

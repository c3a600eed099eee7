package twinpad.netplay;

import twinpad.machine.Machine;
import twinpad.state.Snapshot;

/**
 * The recent confirmed frames, and a second machine that stands on a frame known to be right: one
 * whose hash a peer has matched, or that a replay from such a frame has reached. Only that
 * machine's state is ever stored or given to others, so a desync does not spread.
 */
final class History {
  static final int LENGTH = 2048;
  static final int NO_MISMATCH = -1;

  /** With no peer to agree, the replay follows this far behind. */
  private static final int REPLAY_LAG = 120;

  private final long[] inputs = new long[LENGTH];
  private final long[] hashes = new long[LENGTH];
  private final Machine trusted;
  private final int firstInput;
  private final int firstHash;
  private int frame;
  private int trustedFrame;
  private int mismatch = NO_MISMATCH;

  /** Takes over the checkpoint's machine. */
  History(Checkpoint start) {
    trusted = start.machine;
    frame = trusted.frame();
    trustedFrame = frame;
    firstHash = frame;
    firstInput = frame - start.tail.length;
    for (int i = 0; i < start.tail.length; i++) {
      inputs[slot(firstInput + i)] = start.tail[i];
    }
    hashes[slot(frame)] = start.hash();
  }

  /** The confirmed frame. */
  int frame() {
    return frame;
  }

  int trustedFrame() {
    return trustedFrame;
  }

  Machine trusted() {
    return trusted;
  }

  /** The first frame whose hash a peer or the replay has contradicted. */
  int mismatch() {
    return mismatch;
  }

  int oldestHash() {
    return Math.max(firstHash, frame - LENGTH + 1);
  }

  long hash(int pastFrame) {
    return hashes[slot(pastFrame)];
  }

  void add(long input, long hash) {
    inputs[slot(frame++)] = input;
    hashes[slot(frame)] = hash;
    replayTo(frame - REPLAY_LAG);
  }

  /** Whether someone else's hash of a confirmed frame is known to equal ours. */
  boolean matches(int pastFrame, long otherHash) {
    if (pastFrame < oldestHash() || pastFrame > frame) {
      return false;
    }
    boolean equal = hash(pastFrame) == otherHash;
    if (!equal && mismatch == NO_MISMATCH) {
      mismatch = pastFrame;
    }
    return equal;
  }

  void trust(int agreedFrame, Snapshot state) {
    state.restore(trusted);
    trustedFrame = agreedFrame;
  }

  /** The trusted state of the confirmed frame. It is valid until the next frame is added. */
  Checkpoint checkpoint() {
    replayTo(frame);
    long[] tail = new long[Math.min(frame - firstInput, LENGTH)];
    for (int i = 0; i < tail.length; i++) {
      tail[i] = inputs[slot(frame - tail.length + i)];
    }
    return new Checkpoint(trusted, tail);
  }

  private void replayTo(int target) {
    while (trustedFrame < target) {
      trusted.advance(inputs[slot(trustedFrame++)], false);
      // Hashing needs a copy of the state, and a difference that matters does not go away.
      if (trustedFrame % 16 == 0 || trustedFrame == frame) {
        matches(trustedFrame, Snapshot.of(trusted).hash());
      }
    }
  }

  private static int slot(int frame) {
    return frame & (LENGTH - 1);
  }
}

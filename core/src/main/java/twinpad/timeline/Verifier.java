package twinpad.timeline;

import java.util.NavigableMap;
import java.util.TreeMap;
import twinpad.machine.Machine;
import twinpad.timeline.Verdict.Kind;

/** Compares a replay with the hashes that its movie came with, in order. */
final class Verifier {
  private final NavigableMap<Integer, Long> due = new TreeMap<>();
  private final int firstFrame;
  private Verdict verdict;

  Verifier(Movie movie, int firstFrame) {
    this.firstFrame = firstFrame;
    due.putAll(movie.checkpoints);
    Kind kind = due.isEmpty() ? Kind.UNVERIFIED : Kind.PENDING;
    verdict = new Verdict(kind, firstFrame, firstFrame, movie.coreVersion() > Machine.CORE_VERSION);
  }

  Verdict verdict() {
    return verdict;
  }

  boolean awaits(int frame) {
    return !due.isEmpty() && due.firstKey() == frame - firstFrame;
  }

  /** Takes the hash of a frame that it {@link #awaits}. */
  void check(int frame, long hash) {
    if (due.pollFirstEntry().getValue() == hash) {
      verdict =
          new Verdict(
              due.isEmpty() ? Kind.VERIFIED : Kind.PENDING, frame, frame, verdict.otherCore());
    } else {
      verdict = new Verdict(Kind.DIFFERS, frame, verdict.agreedFrame(), verdict.otherCore());
      due.clear();
    }
  }

  /** The player has taken the game over, so later hashes say nothing about it. */
  void stop() {
    due.clear();
  }
}

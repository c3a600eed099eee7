package twinpad.netplay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The last few times that a message took to go somewhere and come back, in milliseconds. */
final class RoundTrip {
  private static final int KEPT = 8;

  private final ArrayDeque<Integer> samples = new ArrayDeque<>();
  private int median;
  private int jitter;

  /** The median, because the answers to what was sent during a stall say nothing of the path. */
  int typical() {
    return median;
  }

  /** The time to allow for. */
  int withJitter() {
    return median + jitter;
  }

  void add(int millis) {
    samples.addLast(millis);
    if (samples.size() > KEPT) {
      samples.removeFirst();
    }
    List<Integer> sorted = new ArrayList<>(samples);
    Collections.sort(sorted);
    median = sorted.get((sorted.size() - 1) / 2);
    // Measured on the fast side, which no stall can reach. A larger gap is a change of path.
    jitter = Math.min(median - sorted.get(0), median / 4);
  }
}

package twinpad.netplay;

/** The last few times that a message took to go somewhere and come back, in milliseconds. */
final class RoundTrip {
  private static final int KEPT = 8;

  private final int[] samples = new int[KEPT];
  private final int[] sorted = new int[KEPT];
  private int count;
  private int next;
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
    samples[next] = millis;
    next = (next + 1) % KEPT;
    count = Math.min(count + 1, KEPT);
    // Arrays.sort would allocate under TeaVM.
    for (int i = 0; i < count; i++) {
      int place = i;
      for (; place > 0 && sorted[place - 1] > samples[i]; place--) {
        sorted[place] = sorted[place - 1];
      }
      sorted[place] = samples[i];
    }
    median = sorted[(count - 1) / 2];
    // Measured on the fast side, which no stall can reach. A larger gap is a change of path.
    jitter = Math.min(median - sorted[0], median / 4);
  }
}

package twinpad.web.session.solo;

import java.util.LinkedHashMap;
import java.util.Map;

/** The state hashes of the last few seconds of a solo game, for diagnostics. */
final class RecentHashes {
  private static final int SIZE = 256;

  private final long[] hashes = new long[SIZE];
  private int newest;
  private int count;

  void add(int frame, long hash) {
    count = frame == newest + 1 ? Math.min(count + 1, SIZE) : 1;
    newest = frame;
    hashes[frame % SIZE] = hash;
  }

  Map<Integer, Long> toMap() {
    Map<Integer, Long> recent = new LinkedHashMap<>();
    for (int frame = newest - count + 1; frame <= newest; frame++) {
      recent.put(frame, hashes[frame % SIZE]);
    }
    return recent;
  }
}

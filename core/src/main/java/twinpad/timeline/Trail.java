package twinpad.timeline;

import java.util.Arrays;
import twinpad.machine.Machine;
import twinpad.state.Snapshot;

/**
 * A few states from just before the last seek's target. A held rewind key seeks one frame further
 * back each time, and would otherwise run from the same keyframe again and again. They all fit the
 * machine that the trail was made for.
 */
final class Trail {
  static final int NONE = -1;

  private static final int STEP = 4;
  private static final int COUNT = 8;

  private final Snapshot[] states = new Snapshot[COUNT];
  private final int[] frames = new int[COUNT];

  Trail(Machine machine) {
    for (int i = 0; i < COUNT; i++) {
      states[i] = Snapshot.of(machine);
    }
    clear();
  }

  void offer(int frame, Machine machine, int target) {
    if (frame % STEP == 0 && target - frame < STEP * COUNT) {
      frames[place(frame)] = frame;
      states[place(frame)].capture(machine);
    }
  }

  /** A kept frame at or just before this one, or {@link #NONE}. */
  int before(int frame) {
    int kept = frames[place(frame)];
    return kept == frame - frame % STEP ? kept : NONE;
  }

  /** Puts the machine at {@link #before}, which must exist. */
  void restore(int frame, Machine machine) {
    states[place(frame)].restore(machine);
  }

  void clear() {
    Arrays.fill(frames, NONE);
  }

  long sizeInBytes() {
    return (long) COUNT * states[0].sizeInBytes();
  }

  private static int place(int frame) {
    return frame / STEP % COUNT;
  }
}

package twinpad.timeline;

import java.util.HashSet;
import java.util.Iterator;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import twinpad.machine.Machine;
import twinpad.state.Delta;
import twinpad.state.Snapshot;

/**
 * States to seek from, within a budget of memory. They start half a second apart. Whenever the
 * budget is used up, every other one goes, except around the frame that the player is at.
 */
final class Keyframes {
  /** With the input log of a twenty-hour game, this stays under 64 MB. */
  static final long BUDGET = 40 << 20;

  private static final int CLOSEST = 32;
  private static final int WIDEST = 1 << 30;

  /** The frames on each side of the player, about two minutes, that are thinned last. */
  private static final int NEAR = 8192;

  /** The objects and the map entry around a delta's bytes. */
  private static final int OVERHEAD = 256;

  /** A base is renewed when its deltas have cost this many times its own size. */
  private static final int BASE_LIFE = 16;

  private final NavigableMap<Integer, Delta> kept = new TreeMap<>();
  private final Snapshot scratch;
  private final int origin;
  private final long budget;
  private Snapshot base;
  private long spentOnBase;
  private long size;
  private int spacing = CLOSEST;

  Keyframes(Machine start, long budget) {
    this.budget = budget;
    origin = start.frame();
    scratch = Snapshot.of(start);
    base = Snapshot.of(start);
    size = base.sizeInBytes();
    keep(start);
  }

  /** Keeps the machine's state if it is wanted while the player is at {@code focus}. */
  void offer(Machine machine, int focus) {
    if (wanted(machine.frame(), focus) && !kept.containsKey(machine.frame())) {
      keep(machine);
      if (size > budget) {
        thin(focus);
      }
    }
  }

  void keep(Machine machine) {
    scratch.capture(machine);
    Delta delta = new Delta(base, scratch);
    spentOnBase += delta.sizeInBytes();
    if (delta.sizeInBytes() > base.sizeInBytes() / 2
        || spentOnBase > (long) BASE_LIFE * base.sizeInBytes()) {
      base = Snapshot.of(machine);
      delta = new Delta(base, base);
      spentOnBase = 0;
      size += base.sizeInBytes();
    }
    kept.put(machine.frame(), delta);
    size += delta.sizeInBytes() + OVERHEAD;
  }

  /** The last keyframe at or before a frame of the timeline. */
  int before(int frame) {
    return Objects.requireNonNull(kept.floorKey(frame));
  }

  /** Puts the machine at {@link #before}. */
  void restore(int frame, Machine machine) {
    Objects.requireNonNull(kept.floorEntry(frame)).getValue().unpack(scratch);
    scratch.restore(machine);
  }

  void dropAfter(int frame) {
    while (kept.lastKey() > frame) {
      kept.pollLastEntry();
    }
    measure();
  }

  long sizeInBytes() {
    return size;
  }

  private boolean wanted(int frame, int focus) {
    int nearSpacing = Math.max(CLOSEST, spacing / 128);
    return frame % (Math.abs(frame - focus) <= NEAR ? nearSpacing : spacing) == 0;
  }

  /** Frees at least an eighth of the budget, so that the next thinning is far off. */
  private void thin(int focus) {
    dropUnwanted(focus);
    while (size > budget - budget / 8 && spacing < WIDEST) {
      spacing *= 2;
      dropUnwanted(focus);
    }
  }

  private void dropUnwanted(int focus) {
    for (Iterator<Integer> frames = kept.keySet().iterator(); frames.hasNext(); ) {
      int frame = frames.next();
      if (frame != origin && !wanted(frame, focus)) {
        frames.remove();
      }
    }
    measure();
  }

  private void measure() {
    Set<Snapshot> bases = new HashSet<>();
    bases.add(base);
    size = 0;
    for (Delta delta : kept.values()) {
      size += delta.sizeInBytes() + OVERHEAD;
      bases.add(delta.base());
    }
    size += (long) bases.size() * base.sizeInBytes();
  }
}

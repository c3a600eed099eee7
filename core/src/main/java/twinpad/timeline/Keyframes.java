package twinpad.timeline;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.state.Delta;
import twinpad.state.Snapshot;

/**
 * States to seek from, within a budget of memory. They start half a second apart. Whenever the
 * budget is used up, every other one goes, except around the frame that the player is at. The
 * anchors, which the spans start from, always stay.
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

  private final NavigableMap<Integer, Keyframe> kept = new TreeMap<>();
  private final Map<GameId, Series> series = new HashMap<>();
  private final long budget;
  private long size;
  private int spacing = CLOSEST;

  private record Keyframe(Series series, Delta delta, boolean isAnchor) {}

  /** What the states of one identity share. Those of another may have other fields. */
  private static final class Series {
    final Game game;
    final Snapshot scratch;
    Snapshot base;
    long spentOnBase;

    Series(Machine first) {
      game = first.game();
      scratch = Snapshot.of(first);
      base = Snapshot.of(first);
    }
  }

  Keyframes(long budget) {
    this.budget = budget;
  }

  /** Keeps the machine's state if it is wanted while the player is at {@code focus}. */
  void offer(int frame, Machine machine, int focus) {
    if (wanted(frame, focus) && !kept.containsKey(frame)) {
      keep(frame, machine, false);
      if (size > budget) {
        thin(focus);
      }
    }
  }

  void keep(int frame, Machine machine, boolean isAnchor) {
    Series own = captured(machine);
    Delta delta = new Delta(own.base, own.scratch);
    own.spentOnBase += delta.sizeInBytes();
    if (delta.sizeInBytes() > own.base.sizeInBytes() / 2
        || own.spentOnBase > (long) BASE_LIFE * own.base.sizeInBytes()) {
      own.base = Snapshot.of(machine);
      delta = new Delta(own.base, own.base);
      own.spentOnBase = 0;
      size += own.base.sizeInBytes();
    }
    kept.put(frame, new Keyframe(own, delta, isAnchor));
    size += delta.sizeInBytes() + OVERHEAD;
  }

  /** The machine's state hash, taken without a new snapshot. */
  long hash(Machine machine) {
    return captured(machine).scratch.hash();
  }

  /** The last keyframe at or before a frame of the timeline. */
  int before(int frame) {
    return Objects.requireNonNull(kept.floorKey(frame));
  }

  /** A machine at {@link #before}: this one if it has that keyframe's identity, or a new one. */
  Machine restore(int frame, Machine machine) {
    Keyframe keyframe = Objects.requireNonNull(kept.floorEntry(frame)).getValue();
    Series own = keyframe.series();
    Machine fitting = own.game.id().equals(machine.game().id()) ? machine : own.game.powerOn();
    keyframe.delta().unpack(own.scratch);
    own.scratch.restore(fitting);
    return fitting;
  }

  void dropAfter(int frame) {
    while (!kept.isEmpty() && kept.lastKey() > frame) {
      kept.pollLastEntry();
    }
    measure();
  }

  long sizeInBytes() {
    return size;
  }

  private Series captured(Machine machine) {
    Series own = series.get(machine.game().id());
    if (own == null) {
      own = new Series(machine);
      series.put(machine.game().id(), own);
      size += own.base.sizeInBytes();
    }
    own.scratch.capture(machine);
    return own;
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
    for (Iterator<Map.Entry<Integer, Keyframe>> all = kept.entrySet().iterator(); all.hasNext(); ) {
      Map.Entry<Integer, Keyframe> keyframe = all.next();
      if (!keyframe.getValue().isAnchor() && !wanted(keyframe.getKey(), focus)) {
        all.remove();
      }
    }
    measure();
  }

  private void measure() {
    Set<Snapshot> bases = new HashSet<>();
    for (Series each : series.values()) {
      bases.add(each.base);
    }
    size = 0;
    for (Keyframe keyframe : kept.values()) {
      size += keyframe.delta().sizeInBytes() + OVERHEAD;
      bases.add(keyframe.delta().base());
    }
    for (Snapshot base : bases) {
      size += base.sizeInBytes();
    }
  }
}

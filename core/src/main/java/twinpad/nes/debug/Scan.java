package twinpad.nes.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Machine;
import twinpad.nes.ChangeIndex;
import twinpad.nes.NesGame;
import twinpad.nes.WatchedConsole;
import twinpad.timeline.Timeline;

/**
 * A search along a timeline for the nearest position that meets a goal, done a little at a time.
 * Backwards, it runs ever earlier stretches of frames, and keeps the last find of a stretch.
 */
final class Scan {
  private static final int LONGEST_STRETCH = 64;

  private final Timeline timeline;
  private final WatchedConsole console;
  private final Goal[] goals;
  private final CodePosition origin;
  private final boolean backwards;
  private final int limit;

  /** The frame to run next, and the stretch that it lies in. */
  private int frame;

  private int stretchStart;
  private int stretchEnd;
  private int stretchLength = 1;

  /** The span that the stretch lies in, and by how much its console's count of frames is ahead. */
  private int spanStart = Integer.MAX_VALUE;

  private int countAhead;
  private @Nullable CodePosition found;
  private @Nullable Goal met;

  /** Forwards, it gives up on reaching the frame {@code limit}. It moves the timeline's machine. */
  Scan(
      Timeline timeline,
      WatchedConsole console,
      List<Goal> goals,
      CodePosition origin,
      boolean backwards,
      int limit) {
    this.timeline = timeline;
    this.console = console;
    this.goals = goals.toArray(new Goal[0]);
    this.origin = origin;
    this.backwards = backwards;
    this.limit = limit;
    frame = origin.frame();
    stretchStart = frame;
    stretchEnd = origin.step() == 0 ? frame : frame + 1;
  }

  /** Puts a timeline's machine on a frame. Past the end the movie grows, with nothing held. */
  static Machine stateAt(Timeline timeline, int frame) {
    if (timeline.frame() != Math.min(frame, timeline.lastFrame())) {
      timeline.seek(frame);
    }
    while (timeline.frame() < frame) {
      timeline.play(true);
    }
    return timeline.machine();
  }

  /** Runs a frame, or passes over a stretch. Returns whether the search is over. */
  boolean work() {
    if (!backwards) {
      run(frame++);
      return found != null || frame >= limit;
    }
    if (frame < stretchEnd) {
      run(frame++);
    } else if (stretchStart > timeline.firstFrame()) {
      takeEarlierStretch();
    }
    return frame >= stretchEnd && (found != null || stretchStart == timeline.firstFrame());
  }

  boolean backwards() {
    return backwards;
  }

  /** How far it has come. */
  int frame() {
    return backwards ? stretchStart : frame;
  }

  @Nullable CodePosition found() {
    return found;
  }

  @Nullable Goal met() {
    return met;
  }

  private void takeEarlierStretch() {
    stretchEnd = stretchStart;
    if (stretchEnd <= spanStart) {
      for (int start : timeline.recording().spanStarts()) {
        if (timeline.firstFrame() + start < stretchEnd) {
          spanStart = timeline.firstFrame() + start;
        }
      }
      countAhead = stateAt(timeline, spanStart).frame() - spanStart;
    }
    stretchStart = Math.max(spanStart, stretchEnd - stretchLength);
    stretchLength = Math.min(2 * stretchLength, LONGEST_STRETCH);
    frame = needsALook() ? stretchStart : stretchEnd;
  }

  private boolean needsALook() {
    ChangeIndex index = ChangeIndex.of(NesGame.from(timeline.machine().game()));
    for (Goal goal : goals) {
      if (index == null
          || stretchEnd > timeline.indexedTo()
          || goal.mayBeIn(index, stretchStart + countAhead, stretchEnd + countAhead)) {
        return true;
      }
    }
    return false;
  }

  private void run(int at) {
    console.letChipsSleep(true);
    console.load(stateAt(timeline, at), timeline.input(at), false);
    int end = backwards && at == origin.frame() ? origin.step() : Integer.MAX_VALUE;
    boolean ended = false;
    for (int step = 0; !ended && step < end && (backwards || found == null); step++) {
      for (Goal goal : goals) {
        if (goal.isAt(console)) {
          offer(at, step, goal);
        }
      }
      ended = console.step();
      for (Goal goal : goals) {
        if (goal.wasMetBy(console)) {
          offer(at, step, goal);
        }
        if (goal.isAfter(console)) {
          offer(ended ? at + 1 : at, ended ? 0 : step + 1, goal);
        }
      }
    }
  }

  private void offer(int at, int step, Goal goal) {
    CodePosition position = new CodePosition(at, step);
    if (isFurther(position, origin) && (found == null || isFurther(found, position))) {
      found = position;
      met = goal;
    }
  }

  private boolean isFurther(CodePosition one, CodePosition other) {
    return backwards ? one.isBefore(other) : other.isBefore(one);
  }
}

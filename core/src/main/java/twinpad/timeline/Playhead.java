package twinpad.timeline;

import java.util.function.Consumer;
import twinpad.machine.Machine;

/**
 * A machine and its place on a timeline. Entering a span of another identity replaces the machine.
 */
final class Playhead {
  private final Keyframes keyframes;
  private final Consumer<Machine> setUp;
  private Machine machine;
  private Machine lastRun;
  private int frame;

  /** {@code setUp} is given each machine that replaces the first. */
  Playhead(Keyframes keyframes, int frame, Machine machine, Consumer<Machine> setUp) {
    this.setUp = setUp;
    this.keyframes = keyframes;
    this.frame = frame;
    this.machine = machine;
    lastRun = machine;
  }

  Machine machine() {
    return machine;
  }

  /** The machine that ran the last frame, and so has its picture and sound. */
  Machine lastRun() {
    return lastRun;
  }

  int frame() {
    return frame;
  }

  void advance(long input, boolean visible) {
    machine.advance(input, visible);
    lastRun = machine;
    frame++;
  }

  /** Goes to the last keyframe at or before a frame. */
  void restore(int latest) {
    place(keyframes.before(latest), keyframes.restore(latest, machine));
  }

  void place(int newFrame, Machine standing) {
    frame = newFrame;
    if (standing != machine) {
      machine = standing;
      setUp.accept(standing);
    }
  }
}

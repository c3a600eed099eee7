package twinpad.netplay;

import twinpad.machine.Machine;
import twinpad.protocol.InputBatch;
import twinpad.protocol.Protocol;
import twinpad.state.Snapshot;

/**
 * The machine that the player sees. It runs ahead on guessed controls, keeps a snapshot of every
 * frame, and re-runs from the first guess that proves wrong.
 */
final class Rollback {
  /** Frames kept. Those before the confirmed one serve when a peer's hash of them arrives. */
  private static final int KEPT = 64;

  static final int MAX_UNCONFIRMED = 40 + InputBatch.FRAMES;

  private final Machine machine;
  private final Machine scratch;
  private final Player player;
  private final Snapshot[] states = new Snapshot[KEPT];
  private final long[] used = new long[KEPT];
  private int oldest;
  private int frame;

  Rollback(Machine start, Player player) {
    this.player = player;
    machine = start.game().powerOn();
    scratch = start.game().powerOn();
    for (int i = 0; i < KEPT; i++) {
      states[i] = Snapshot.of(start);
    }
    frame = start.frame();
    oldest = frame;
    state(frame).restore(machine);
  }

  Machine machine() {
    return machine;
  }

  int frame() {
    return frame;
  }

  boolean keeps(int pastFrame) {
    return pastFrame >= oldest && pastFrame <= frame;
  }

  Snapshot state(int pastFrame) {
    return states[slot(pastFrame)];
  }

  /** A spare machine at a kept frame, valid until the next call. */
  Machine view(int pastFrame) {
    state(pastFrame).restore(scratch);
    return scratch;
  }

  /** The input word with which a kept frame was left. */
  long inputAt(int pastFrame) {
    return used[slot(pastFrame)];
  }

  void advance(long input, boolean visible) {
    used[slot(frame++)] = input;
    oldest = Math.max(oldest, frame - KEPT + 1);
    machine.advance(input, visible);
    player.advanced(machine);
    state(frame).capture(machine);
  }

  void advance(KnownInputs controls, boolean visible) {
    advance(inputFor(frame, controls), visible);
  }

  /** Re-runs, unseen and unheard, any frames since {@code from} that ran on a wrong guess. */
  boolean correct(int from, KnownInputs controls) {
    int present = frame;
    int wrong = from;
    while (wrong < present && inputAt(wrong) == inputFor(wrong, controls)) {
      wrong++;
    }
    retreat(wrong);
    while (frame < present) {
      advance(controls, false);
    }
    return wrong < present;
  }

  void retreat(int pastFrame) {
    if (pastFrame < frame) {
      frame = pastFrame;
      state(frame).restore(machine);
    }
  }

  /** A state holds no picture, so a halted game shows the frame that would come next. */
  void draw() {
    machine.advance(0, true);
    state(frame).restore(machine);
  }

  private long inputFor(int wanted, KnownInputs controls) {
    long input = 0;
    for (int seat = 0; seat < Protocol.MAX_SEATS; seat++) {
      input = machine.game().addControls(input, seat, controls.controls(seat, wanted));
    }
    return input;
  }

  private static int slot(int frame) {
    return frame & (KEPT - 1);
  }
}

package twinpad.web.session.solo;

import java.util.Map;
import twinpad.bytes.Bytes;
import twinpad.machine.Buttons;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.state.Snapshot;
import twinpad.timeline.Timeline;
import twinpad.web.input.Controls;
import twinpad.web.library.Line;
import twinpad.web.output.FrameClock;
import twinpad.web.output.Screen;
import twinpad.web.output.Sound;
import twinpad.web.platform.Browser;
import twinpad.web.session.Indexing;
import twinpad.web.store.Preferences;
import twinpad.web.viewmodel.Notices;

/** Runs a line's frames at the pace that the player has set, forwards or backwards. */
public final class SoloPlayback {
  /** Where the input comes from. */
  enum Mode {
    /** The player. Whatever lay ahead on the timeline is cut off. */
    LIVE,
    /** The player's own recording, after scrubbing. */
    REVIEW,
    /** A movie that was opened. Nothing of it is stored. */
    MOVIE
  }

  private static final int NO_TARGET = -1;
  private static final int FAST_FORWARD = 4;
  private static final int REWIND_STEP = 2;

  final Timeline timeline;

  final Line line;
  Mode mode = Mode.LIVE;
  boolean paused;
  boolean rewinding;
  boolean hurrying;
  double speed = 1;

  private final Browser browser;
  private final Screen screen;
  private final Sound sound;
  private final Controls controls;
  private final Notices notices;
  private final Preferences preferences;
  private final FrameClock clock = new FrameClock();
  private final RecentHashes hashes = new RecentHashes();
  private Snapshot snapshot;
  private Lookahead lookahead;
  private int target = NO_TARGET;
  private long heldInput;

  public SoloPlayback(
      Line line,
      Browser browser,
      Screen screen,
      Sound sound,
      Controls controls,
      Notices notices,
      Preferences preferences) {
    this.line = line;
    this.browser = browser;
    this.screen = screen;
    this.sound = sound;
    this.controls = controls;
    this.notices = notices;
    this.preferences = preferences;
    timeline = line.timeline();
    snapshot = Snapshot.of(machine());
    lookahead = new Lookahead(machine(), screen);
    timeline.setUpMachinesWith(this::welcome);
  }

  /** A machine of another span may have other fields. */
  private void welcome(Machine machine) {
    if (!lookahead.fits(machine)) {
      snapshot = Snapshot.of(machine);
      lookahead = new Lookahead(machine, screen);
    }
    screen.dress(machine);
    sound.tune(machine);
  }

  Machine machine() {
    return timeline.machine();
  }

  Game game() {
    return machine().game();
  }

  /** Runs the frames that are due by this time, and says when to come back. */
  double runUntil(double time) {
    if (target != NO_TARGET) {
      sound.rest();
      Indexing.work(timeline, browser, Indexing.URGENT_MILLIS);
      seek(target);
      return time;
    }
    if (paused && !rewinding && timeline.indexedTo() == timeline.lastFrame()) {
      sound.rest();
      clock.stop();
      return Double.POSITIVE_INFINITY;
    }
    double pace = rewinding ? 1 : hurrying ? FAST_FORWARD : speed;
    int ticks = clock.due(time, game().framesPerSecond() * Math.min(pace, 1));
    if (ticks > 0) {
      if (rewinding || paused || pace < 1) {
        sound.rest();
      }
      if (rewinding) {
        seek(timeline.frame() - ticks * REWIND_STEP);
      } else if (!paused) {
        run(ticks, pace);
      }
      Indexing.work(timeline, browser, Indexing.SPARE_MILLIS);
    }
    return clock.nextFrameAt();
  }

  /** Faster than the console, the extra frames are blind, so the sound keeps its pitch. */
  private void run(int ticks, double pace) {
    for (int tick = 0; tick < ticks && !paused; tick++) {
      for (int left = Math.max(1, (int) pace); left > 0 && !paused; left--) {
        advance(left == 1);
      }
      if (pace >= 1) {
        sound.play(timeline.lastRun());
      }
    }
    int ahead = mode == Mode.LIVE && pace == 1 ? preferences.runAhead() : 0;
    screen.draw(ahead == 0 ? timeline.lastRun() : lookahead.run(snapshot, heldInput, ahead));
  }

  private void advance(boolean visible) {
    long input = readInput();
    boolean last = mode != Mode.LIVE && timeline.frame() + 1 == timeline.lastFrame();
    if (mode == Mode.LIVE) {
      timeline.goOnUnderLatestRevision();
      timeline.record(input, visible);
      if (input != 0) {
        line.touch();
      }
    } else {
      timeline.play(visible || last);
    }
    snapshot.capture(machine());
    hashes.add(timeline.frame(), snapshot.hash());
    if (last) {
      paused = true;
      reachEnd();
    }
  }

  private void reachEnd() {
    if (mode == Mode.MOVIE) {
      notices.news("The movie has ended.");
    } else {
      mode = Mode.LIVE;
    }
  }

  private long readInput() {
    Buttons buttons = game().buttons();
    long input = 0;
    heldInput = 0;
    for (int seat = 0; seat < Controls.PLAYERS; seat++) {
      int held = controls.read(seat);
      input = game().addControls(input, seat, held);
      heldInput = game().addControls(heldInput, seat, held & ~(buttons.reset() | buttons.power()));
    }
    return input;
  }

  /** Pauses on the next frame: the recorded one if there is one. */
  void stepForward() {
    paused = true;
    if (timeline.frame() < timeline.lastFrame()) {
      seek(timeline.frame() + 1);
    } else {
      advance(true);
      screen.draw(timeline.lastRun());
    }
  }

  /** Goes to a frame, at once or when the index has come near it. */
  void seek(int frame) {
    target = Math.max(timeline.firstFrame(), Math.min(frame, timeline.lastFrame()));
    if (!Indexing.reaches(timeline, target)) {
      return;
    }
    timeline.seek(target);
    line.wentBackTo(target);
    target = NO_TARGET;
    if (mode == Mode.REVIEW && timeline.frame() == timeline.lastFrame()) {
      mode = Mode.LIVE;
    }
    if (timeline.frame() == timeline.firstFrame()) {
      drawStill();
    } else {
      screen.draw(timeline.lastRun());
    }
  }

  /** Where the machine stands, or is on its way to. */
  int cursor() {
    return target == NO_TARGET ? timeline.frame() : target;
  }

  /** A state holds no picture, so this shows the frame that would follow it. */
  void drawStill() {
    snapshot.capture(machine());
    screen.draw(lookahead.run(snapshot, 0, 1));
  }

  /** A line that stands in its past is replayed, since live play would cut the rest off. */
  void reviewIfInThePast() {
    if (timeline.frame() < timeline.lastFrame()) {
      mode = Mode.REVIEW;
      paused = true;
    }
  }

  Bytes thumbnail() {
    return screen.thumbnail();
  }

  Map<Integer, Long> recentHashes() {
    return hashes.toMap();
  }
}

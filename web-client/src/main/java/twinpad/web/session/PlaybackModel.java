package twinpad.web.session;

import java.util.Map;
import twinpad.machine.Buttons;
import twinpad.state.Snapshot;
import twinpad.timeline.Timeline;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/** The timeline and its buttons as the page shows them, in what solo and shared games agree on. */
public final class PlaybackModel {
  /** A shared game's index is always a few frames behind, which is not worth a progress bar. */
  private static final int UNNOTICED_FRAMES = 120;

  private PlaybackModel() {}

  public static Model withoutGame() {
    return new Model().put(Key.PAUSE_LABEL, "Pause").put(Key.TAKE_LABEL, "Start a take");
  }

  public static Model of(Timeline timeline, int frame, boolean paused) {
    int first = timeline.firstFrame();
    int last = timeline.lastFrame();
    long input = frame > first ? timeline.input(frame - 1) : 0;
    Buttons buttons = timeline.machine().game().buttons();
    return withoutGame()
        .put(Key.ON, true)
        .put(Key.PAUSED, paused)
        .put(Key.PAUSE_LABEL, paused ? "Play" : "Pause")
        .put(Key.FIRST, first)
        .put(Key.LAST, last)
        .put(Key.FRAME, frame)
        .put(Key.TIME, time(frame, timeline) + (frame < last ? " / " + time(last, timeline) : ""))
        .put(Key.COUNTS, "Frame " + frame + " · Lag " + timeline.lagFrames())
        .put(Key.HELD, buttons.pad(input, 0) | (buttons.pad(input, 1) << Byte.SIZE))
        .put(Key.INDEXING, timeline.indexedTo() < last - UNNOTICED_FRAMES)
        .put(Key.INDEXED, (timeline.indexedTo() - first) / Math.max(1.0, last - first))
        .put(Key.HAS_BATTERY, timeline.machine().game().hasBattery());
  }

  /** Since power-on. */
  public static String time(int frame, Timeline timeline) {
    return time((int) (frame / timeline.machine().game().framesPerSecond()));
  }

  /** As in 4:07 or 1:04:07. */
  public static String time(int seconds) {
    int minutes = seconds / 60;
    String start =
        minutes < 60 ? Integer.toString(minutes) : minutes / 60 + ":" + twoDigits(minutes % 60);
    return start + ":" + twoDigits(seconds % 60);
  }

  private static String twoDigits(int number) {
    return (number < 10 ? "0" : "") + number;
  }

  /** The part of the diagnostics that holds the state hashes of recent frames. */
  public static Model hashes(Map<Integer, Long> recent) {
    Model hashes = new Model();
    recent.forEach((frame, hash) -> hashes.putData(frame.toString(), Snapshot.format(hash)));
    return hashes;
  }
}

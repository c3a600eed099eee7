package twinpad.web.player;

import twinpad.machine.Buttons;
import twinpad.timeline.Timeline;
import twinpad.web.view.Model;

/** The timeline and its buttons, as the page shows them. */
final class PlaybackModel {
  private PlaybackModel() {}

  static Model of(Session session, int mark) {
    Timeline timeline = session.timeline();
    if (timeline == null) {
      return new Model().put("pauseLabel", "Pause").put("takeLabel", "Start a take");
    }
    Lobby shared = session.shared();
    Solo solo = session.solo();
    boolean alone = shared == null;
    boolean paused = shared == null ? solo.paused : shared.paused();
    boolean marked = mark != Playback.NO_MARK;
    boolean watching = alone && solo.mode == Solo.Mode.MOVIE;
    int frame = alone ? solo.cursor() : marked ? mark : timeline.frame();
    int first = timeline.firstFrame();
    int last = timeline.lastFrame();
    long input = frame > first ? timeline.input(frame - 1) : 0;
    Buttons buttons = timeline.machine().game().buttons();
    return new Model()
        .put("on", true)
        .put("alone", alone)
        .put("paused", paused)
        .put("pauseLabel", paused ? "Play" : "Pause")
        .put("first", first)
        .put("last", last)
        .put("frame", frame)
        .put("time", time(frame, timeline) + (frame < last ? " / " + time(last, timeline) : ""))
        .put("counts", "Frame " + frame + " · Lag " + timeline.lagFrames())
        .put("held", buttons.pad(input, 0) | (buttons.pad(input, 1) << Byte.SIZE))
        .put("speed", (int) (solo.speed * 100))
        .put("looking", alone ? solo.mode != Solo.Mode.LIVE : marked)
        .put("arrived", alone && frame == timeline.frame())
        .put("marked", marked)
        .put("watching", watching)
        .put("verdict", watching ? timeline.verdict().sentence() : "")
        .put("indexing", timeline.indexedTo() < last)
        .put("indexed", (timeline.indexedTo() - first) / Math.max(1.0, last - first))
        .put("canUndoCut", alone && timeline.canUndoCut())
        .put("canTake", alone && !watching)
        .put("taking", alone && solo.taking)
        .put("takeLabel", alone && solo.taking ? "End the take" : "Start a take")
        .put("hasBattery", timeline.machine().game().hasBattery());
  }

  /** Since power-on, as in 4:07 or 1:04:07. */
  static String time(int frame, Timeline timeline) {
    int seconds = (int) (frame / timeline.machine().game().framesPerSecond());
    int minutes = seconds / 60;
    String start =
        minutes < 60 ? Integer.toString(minutes) : minutes / 60 + ":" + twoDigits(minutes % 60);
    return start + ":" + twoDigits(seconds % 60);
  }

  private static String twoDigits(int number) {
    return (number < 10 ? "0" : "") + number;
  }
}

package twinpad.web.player;

import java.util.function.Function;
import org.teavm.jso.JSExport;
import twinpad.machine.Buttons;
import twinpad.protocol.Command;
import twinpad.timeline.Timeline;
import twinpad.web.output.Screen;
import twinpad.web.view.Choice;
import twinpad.web.view.Model;

/** The buttons that move a game through time, alone or for everyone in a lobby. */
public final class Playback {
  static final int NO_MARK = -1;
  private static final int SHARED_REWIND_SECONDS = 5;
  private static final int PREVIEW_SHRINK = 2;

  private final Services services;
  private final Session session;

  /** The frame that has been picked on a shared game's timeline, while that game plays on. */
  private int mark = NO_MARK;

  Playback(Services services, Session session) {
    this.services = services;
    this.session = session;
  }

  int mark() {
    return session.shared() == null ? NO_MARK : mark;
  }

  @JSExport
  public void togglePause() {
    Lobby shared = session.shared();
    if (shared == null) {
      session.solo().paused = !session.solo().paused;
    } else {
      shared.command(shared.paused() ? Command.Kind.RESUME : Command.Kind.PAUSE);
    }
  }

  /** Alone, the game runs backwards while this is held. Together, each press jumps back. */
  @JSExport
  public void rewind(boolean held) {
    Timeline timeline = session.timeline();
    session.solo().rewinding = held && session.shared() == null;
    if (held && timeline != null && session.shared() != null) {
      double frames = SHARED_REWIND_SECONDS * timeline.machine().game().framesPerSecond();
      rewindEveryone(timeline.frame() - (int) frames);
    }
  }

  private void rewindEveryone(int frame) {
    Lobby shared = session.shared();
    if (shared != null && !shared.log().lookAt(frame, shared.client()::rewind)) {
      services.notices.news("That part of the game is still being indexed. Try again shortly.");
    }
    unmark();
  }

  @JSExport
  public void hurry(boolean held) {
    session.solo().hurrying = held && session.shared() == null;
  }

  @JSExport
  public void setSpeed(String percent) {
    session.solo().speed = Integer.parseInt(percent) / 100.0;
  }

  @JSExport
  public void stepForward() {
    if (session.shared() == null) {
      session.solo().stepForward();
    }
  }

  @JSExport
  public void stepBack() {
    if (session.shared() == null) {
      session.solo().paused = true;
      session.solo().seek(session.solo().cursor() - 1);
    }
  }

  /** Only looks: nothing is cut until {@link #playFromHere}. */
  @JSExport
  public void scrub(int frame) {
    if (session.shared() != null) {
      mark = frame;
      return;
    }
    Solo solo = session.solo();
    solo.paused = true;
    solo.mode = solo.mode == Solo.Mode.LIVE ? Solo.Mode.REVIEW : solo.mode;
    solo.seek(frame);
  }

  @JSExport
  public void unmark() {
    mark = NO_MARK;
  }

  /** Shows a small picture of the game at this part of the timeline, from 0 to 1. */
  @JSExport
  public void preview(double part) {
    Timeline timeline = session.timeline();
    if (timeline == null) {
      return;
    }
    int frame =
        timeline.firstFrame() + (int) (part * (timeline.lastFrame() - timeline.firstFrame()));
    Model model = new Model().put("time", PlaybackModel.time(frame, timeline));
    if (frame <= timeline.indexedTo()) {
      model.put("picture", Screen.shrink(timeline.preview(frame), PREVIEW_SHRINK));
    }
    services.page.show("preview", model);
  }

  @JSExport
  public void playFromHere() {
    if (session.shared() != null) {
      rewindEveryone(mark == NO_MARK ? Integer.MAX_VALUE : mark);
      return;
    }
    Solo solo = session.solo();
    if (solo.timeline.frame() < solo.timeline.lastFrame()) {
      solo.timeline.cut();
      services.notices.offer("The rest was cut off.", new Choice("Undo", this::undoCut));
    }
    solo.mode = Solo.Mode.LIVE;
    solo.paused = false;
  }

  @JSExport
  public void undoCut() {
    Solo solo = session.solo();
    if (session.shared() == null && solo.timeline.canUndoCut()) {
      solo.timeline.undoCut();
      scrub(solo.timeline.frame());
    }
  }

  @JSExport
  public void reset() {
    press(Buttons::reset);
  }

  @JSExport
  public void powerCycle() {
    press(Buttons::power);
  }

  private void press(Function<Buttons, Integer> button) {
    Lobby shared = session.shared();
    if (shared == null ? session.solo().mode != Solo.Mode.LIVE : shared.client().seat() < 0) {
      services.notices.news("You are only watching.");
      return;
    }
    services.controls.pressOnConsole(button.apply(session.solo().game().buttons()));
    if (shared != null) {
      shared.command(Command.Kind.RESET);
    }
  }
}

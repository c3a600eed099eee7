package twinpad.web.commands;

import org.teavm.jso.JSExport;
import twinpad.machine.Buttons;
import twinpad.machine.Game;
import twinpad.timeline.Timeline;
import twinpad.web.output.Screen;
import twinpad.web.session.PlaySession;
import twinpad.web.session.PlaybackModel;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** The buttons that move the game on the screen through time. */
public final class TimeControls {
  private static final int PREVIEW_SHRINK = 2;

  private final ActiveSession active;
  private final Notices notices;
  private final Page page;

  public TimeControls(ActiveSession active, Notices notices, Page page) {
    this.active = active;
    this.notices = notices;
    this.page = page;
  }

  @JSExport
  public void togglePause() {
    active.current().togglePause();
  }

  @JSExport
  public void rewind(boolean held) {
    holding(held).rewind(held);
  }

  @JSExport
  public void hurry(boolean held) {
    holding(held).hurry(held);
  }

  /**
   * Only a solo game acts on a key for as long as it is held, and may lose the screen meanwhile.
   */
  private PlaySession holding(boolean held) {
    return held ? active.current() : active.solo();
  }

  @JSExport
  public void setSpeed(String percent) {
    active.current().setSpeed(Integer.parseInt(percent) / 100.0);
  }

  @JSExport
  public void stepForward() {
    active.current().stepForward();
  }

  @JSExport
  public void stepBack() {
    active.current().stepBack();
  }

  @JSExport
  public void scrub(int frame) {
    active.current().scrub(frame);
  }

  @JSExport
  public void unmark() {
    active.current().unmark();
  }

  @JSExport
  public void playFromHere() {
    notices.attempt(active.current()::playFromHere);
  }

  @JSExport
  public void undoCut() {
    notices.attempt(active.current()::undoCut);
  }

  @JSExport
  public void reset() {
    active.current().press(Buttons::reset);
  }

  @JSExport
  public void powerCycle() {
    active.current().press(Buttons::power);
  }

  /** The side of the disk that is in the drive, counted from 1; 0 for a cartridge. */
  public int side() {
    return active.current().line().map(line -> line.timeline().machine().diskSide()).orElse(0);
  }

  @JSExport
  public void insertSide(String side) {
    active.current().press(buttons -> buttons.insertSide(Integer.parseInt(side)));
  }

  @JSExport
  public void nextSide() {
    int sides = active.game().map(Game::diskSides).orElse(0);
    if (sides > 0) {
      insertSide(Integer.toString(side() % sides + 1));
    }
  }

  /** Shows a small picture of the game at this part of the timeline, from 0 to 1. */
  @JSExport
  public void preview(double part) {
    active.current().line().ifPresent(line -> preview(line.timeline(), part));
  }

  private void preview(Timeline timeline, double part) {
    int frame =
        timeline.firstFrame() + (int) (part * (timeline.lastFrame() - timeline.firstFrame()));
    Model model = new Model().put(Key.TIME, PlaybackModel.time(frame, timeline));
    if (frame <= timeline.indexedTo()) {
      model.put(Key.PICTURE, Screen.shrink(timeline.preview(frame), PREVIEW_SHRINK));
    }
    page.show(View.PREVIEW, model);
  }
}

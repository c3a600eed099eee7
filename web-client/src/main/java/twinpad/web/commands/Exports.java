package twinpad.web.commands;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.exchange.GameCopy;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.saves.Archive;
import twinpad.saves.Reply;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.web.console.Console;
import twinpad.web.library.Lines;
import twinpad.web.platform.Browser;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.solo.SoloSession;
import twinpad.web.store.Replies;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.View;

/** The files that the player takes away: saves, movies and the whole archive. */
public final class Exports {
  private final ActiveSession active;
  private final Lines lines;
  private final Console console;
  private final Browser browser;
  private final Notices notices;

  public Exports(
      ActiveSession active, Lines lines, Console console, Browser browser, Notices notices) {
    this.active = active;
    this.lines = lines;
    this.console = console;
    this.browser = browser;
    this.notices = notices;
  }

  @JSExport
  public void state() {
    download(".tpstate", StateFile::write);
  }

  @JSExport
  public void battery() {
    download(".sav", Machine::battery);
  }

  @JSExport
  public void movie() {
    download(".tpmovie", machine -> MovieFile.write(active.current().movie()));
  }

  @JSExport
  public void fm2() {
    console.whenLoaded(
        () -> download(".fm2", machine -> console.fm2(active.current().movie(), machine.game())));
  }

  /** Hands the game over as it stands, to the workshop or to the script that follows rebuilds. */
  @JSExport
  public void recording() {
    Model model = new Model().put(Key.ALONE, active.isAlone());
    try {
      Timeline timeline = active.current().timeline();
      int frame = timeline.frame();
      model
          .put(Key.TITLE, timeline.machine().game().title())
          .put(Key.GAME, GameCopy.of(timeline.machine().game()))
          .put(Key.FILE, MovieFile.write(timeline.recording()))
          .put(Key.FRAME, frame)
          .put(Key.STATE, StateFile.write(timeline.preview(frame - 2)));
    } catch (BadInputException noGameYet) {
      model.put(Key.CAUSE, noGameYet.getMessage());
    }
    browser.page().show(View.RECORDING, model);
  }

  /** Marks where the next movie starts, or ends the take and hands it over. */
  @JSExport
  public void toggleTake() {
    SoloSession solo = active.solo();
    if (solo.isTaking()) {
      download(".tpmovie", machine -> MovieFile.write(solo.endTake()));
    } else if (active.isAlone()) {
      solo.startTake();
    }
  }

  @JSExport
  public void screenshot() {
    notices.attempt(
        () -> {
          Machine machine = active.current().timeline().machine();
          browser
              .page()
              .show(
                  View.SCREENSHOT,
                  new Model().put(Key.NAME, machine.game().title() + " " + machine.frame()));
        });
  }

  @JSExport
  public void archive() {
    active.store(true);
    Reply<byte[]> reply =
        Replies.of(file -> browser.page().download("Twinpad.tparchive", file), notices::problem);
    lines.afterWrites(() -> Archive.export(browser.storage(), reply));
  }

  private interface Content {
    byte[] of(Machine machine) throws BadInputException;
  }

  private void download(String ending, Content content) {
    notices.attempt(
        () -> {
          Machine machine = active.current().timeline().machine();
          browser.page().download(machine.game().title() + ending, content.of(machine));
        });
  }
}

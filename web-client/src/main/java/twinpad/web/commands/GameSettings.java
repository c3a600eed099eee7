package twinpad.web.commands;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.web.console.Console;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.Turns;
import twinpad.web.session.solo.SoloSession;

/**
 * The settings that are part of a game's identity. The past keeps those that it was played with.
 */
public final class GameSettings {
  private final ActiveSession active;
  private final GameSwitcher switcher;
  private final Turns turns;
  private final Console console;

  public GameSettings(ActiveSession active, GameSwitcher switcher, Turns turns, Console console) {
    this.active = active;
    this.switcher = switcher;
    this.turns = turns;
    this.console = console;
  }

  /** No state fits another region's timing, so the game restarts as a new line. */
  @JSExport
  public void setRegion(String name) {
    change(
        solo -> {
          Game changed = console.withRegion(solo.game(), name);
          boolean paused = solo.isPaused();
          if (!changed.id().equals(solo.game().id())) {
            switcher.restartAs(
                changed.withLatestRevision(),
                "In another region",
                "Before changing the region",
                "Restarted on a console of the other region.");
          }
          if (paused) {
            active.solo().pause();
          }
        });
  }

  @JSExport
  public void setControllers(String name) {
    change(solo -> solo.goOnAs(console.withControllers(solo.game(), name)));
  }

  @JSExport
  public void addCheats(String typed) {
    change(solo -> solo.goOnAs(console.withCheats(solo.game(), typed)));
  }

  @JSExport
  public void removeCheat(String code) {
    change(solo -> solo.goOnAs(console.withoutCheat(solo.game(), code)));
  }

  private void change(Turns.Step<SoloSession> change) {
    turns.add(
        () -> {
          SoloSession solo = active.solo();
          if (active.shared().isPresent() || active.isInvited()) {
            throw new BadInputException(
                "Everyone in a lobby runs the same settings. Leave it first.");
          } else if (solo.isTaking() || solo.isWatching()) {
            throw new BadInputException(
                "A movie has one set of settings. End the take or close the movie.");
          }
          change.take(solo);
          active.store(true);
        });
    // A refused change must also leave the menu that asked for it.
    turns.add(active::publish);
  }
}

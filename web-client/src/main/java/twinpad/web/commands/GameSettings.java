package twinpad.web.commands;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.web.console.Console;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.GameChanging;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.Turns;
import twinpad.web.session.solo.SoloSession;

/**
 * The settings that are part of a game's identity. The past keeps those that it was played with.
 */
public final class GameSettings {
  private final ActiveSession active;
  private final GameSwitcher switcher;
  private final GameChanging changing;
  private final Turns turns;
  private final Console console;

  private interface Setting {
    Game applyTo(Game game) throws BadInputException;
  }

  public GameSettings(
      ActiveSession active,
      GameSwitcher switcher,
      GameChanging changing,
      Turns turns,
      Console console) {
    this.active = active;
    this.switcher = switcher;
    this.changing = changing;
    this.turns = turns;
    this.console = console;
  }

  /** No state fits another region's timing, so the game restarts as a new line. */
  @JSExport
  public void setRegion(String name) {
    ask(game -> console.withRegion(game, name), true);
  }

  @JSExport
  public void setControllers(String name) {
    ask(game -> console.withControllers(game, name), false);
  }

  @JSExport
  public void addCheats(String typed) {
    ask(game -> console.withCheats(game, typed), false);
  }

  void addCheatFile(byte[] file) {
    ask(game -> console.withCheatFile(game, file), false);
  }

  @JSExport
  public void removeCheat(String code) {
    ask(game -> console.withoutCheat(game, code), false);
  }

  private void ask(Setting setting, boolean restarts) {
    turns.add(() -> change(setting, restarts));
    // A refused change must also leave the menu that asked for it.
    turns.add(active::publish);
  }

  private void change(Setting setting, boolean restarts) throws BadInputException {
    SoloSession solo = active.solo();
    if (active.isInvited()) {
      throw new BadInputException("Everyone in a lobby runs the same settings. Leave it first.");
    } else if (active.isAlone() && (solo.isTaking() || solo.isWatching())) {
      throw new BadInputException(
          "A movie has one set of settings. End the take or close the movie.");
    }
    Machine machine = active.current().timeline().machine();
    Game changed = setting.applyTo(machine.game());
    if (changed.id().equals(machine.game().id())) {
      return;
    }
    if (active.shared().isEmpty()) {
      changeAlone(changed, restarts);
    } else if (active.isAlone()) {
      changing.propose(changed, () -> changeAlone(changed, restarts));
    } else {
      changing.goOnFrom(
          restarts
              ? GameSwitcher.restarted(machine, changed.withLatestRevision())
              : machine.continuedAs(changed));
    }
  }

  private void changeAlone(Game changed, boolean restarts) throws BadInputException {
    if (restarts) {
      boolean paused = active.solo().isPaused();
      switcher.restartAs(
          changed.withLatestRevision(),
          "In another region",
          "Before changing the region",
          "Restarted on a console of the other region.");
      if (paused) {
        active.solo().pause();
      }
    } else {
      active.solo().goOnAs(changed);
    }
    active.store(true);
  }
}

package twinpad.web.commands;

import org.jspecify.annotations.Nullable;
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

  /** What is said of a change that restarts the game. */
  private record Restart(String origin, String whyLeft, String news) {
    static final Restart REGION =
        new Restart(
            "In another region",
            "Before changing the region",
            "Restarted on a console of the other region.");
    static final Restart SETTING =
        new Restart(
            "With another setting", "Before changing a setting", "Restarted with the new setting.");
  }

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
    ask(game -> console.withRegion(game, name), Restart.REGION);
  }

  @JSExport
  public void setOption(String option, String value) {
    ask(
        game -> console.withOption(game.withLatestRevision(), option, Integer.parseInt(value)),
        Restart.SETTING);
  }

  @JSExport
  public void setSwitch(String index, boolean on) {
    ask(game -> console.withSwitch(game, Integer.parseInt(index), on), Restart.SETTING);
  }

  @JSExport
  public void setControllers(String name) {
    ask(game -> console.withControllers(game, name), null);
  }

  @JSExport
  public void addCheats(String typed) {
    ask(game -> console.withCheats(game, typed), null);
  }

  void addCheatFile(byte[] file) {
    ask(game -> console.withCheatFile(game, file), null);
  }

  @JSExport
  public void removeCheat(String code) {
    ask(game -> console.withoutCheat(game, code), null);
  }

  private void ask(Setting setting, @Nullable Restart restart) {
    turns.add(() -> change(setting, restart));
    // A refused change must also leave the menu that asked for it.
    turns.add(active::publish);
  }

  private void change(Setting setting, @Nullable Restart restart) throws BadInputException {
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
      changeAlone(changed, restart);
    } else if (active.isAlone()) {
      changing.propose(changed, () -> changeAlone(changed, restart));
    } else {
      changing.goOnFrom(
          restart != null
              ? GameSwitcher.restarted(machine, changed.withLatestRevision())
              : machine.continuedAs(changed));
    }
  }

  private void changeAlone(Game changed, @Nullable Restart restart) throws BadInputException {
    if (restart != null) {
      boolean paused = active.solo().isPaused();
      switcher.restartAs(
          changed.withLatestRevision(), restart.origin, restart.whyLeft, restart.news);
      if (paused) {
        active.solo().pause();
      }
    } else {
      active.solo().goOnAs(changed);
    }
    active.store(true);
  }
}

package twinpad.web.commands;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.timeline.Timeline;
import twinpad.web.console.Console;
import twinpad.web.library.Library;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.Turns;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Questions;

/**
 * Opens the files that belong to a game: states, movies and battery saves. All of it is for jobs.
 */
public final class SaveOpening {
  /** What becomes of the machine that a file has given. */
  interface Use {
    void take(Machine machine) throws BadInputException;

    /**
     * Whether the player can be asked about it. Among a thousand files, a doubtful one is skipped.
     */
    default boolean isAttended() {
      return true;
    }
  }

  private final ActiveSession active;
  private final GameSwitcher switcher;
  private final Turns turns;
  private final Library library;
  private final Questions questions;

  public SaveOpening(
      ActiveSession active,
      GameSwitcher switcher,
      Turns turns,
      Library library,
      Questions questions) {
    this.active = active;
    this.switcher = switcher;
    this.turns = turns;
    this.library = library;
    this.questions = questions;
  }

  /**
   * A state that has no checksum goes by its file's name. If that fits no game, the player is
   * asked.
   */
  void openState(Upload upload, FileBatch.Item file, Console console, Use use)
      throws BadInputException {
    withGame(
        upload,
        found -> {
          // Without its own game the reader refuses the file, and says why.
          Game game = found.orElse(shown());
          if (found.isPresent() || upload.namesGame()) {
            resume(upload, file, console, game, use);
          } else if (!use.isAttended()) {
            throw new BadInputException(
                file.name + " is not named after a game here. Open its game first.");
          } else {
            askWhose(file.name, "save state", game, () -> resume(upload, file, console, game, use));
          }
        });
  }

  private void resume(Upload upload, FileBatch.Item file, Console console, Game game, Use use)
      throws BadInputException {
    Machine machine;
    try {
      machine = upload.state(game);
    } catch (BadInputException refusal) {
      byte[] save = console.batteryIn(file.content, game);
      if (save.length == 0 || !use.isAttended()) {
        throw refusal;
      }
      ask(
          refusal.getMessage() + " The battery save inside it can be used.",
          "Load its battery save",
          () -> fit(game, save, use));
      return;
    }
    use.take(machine);
  }

  void openMovie(Upload upload) throws BadInputException {
    withGame(
        upload,
        found -> {
          Game game = found.orElse(shown());
          switcher.watch(Timeline.of(upload.movie(game), game));
        });
  }

  /**
   * A battery save names no game but by its file's name. If that fits none, the player is asked.
   */
  void openBattery(Upload upload, String name, byte[] file, Use use) throws BadInputException {
    Game shown = shown();
    if (!upload.isCalledASave() && file.length != shown.powerOn().battery().length) {
      throw new BadInputException(
          name
              + " is neither a game for this console nor a save. A battery save ends in .sav or .srm.");
    }
    withGame(
        upload,
        named -> {
          if (named.isPresent() && upload.isCalledASave()) {
            fit(named.get(), file, use);
          } else if (shown.hasBattery() && use.isAttended()) {
            askWhose(name, "battery save", shown, () -> fit(shown, file, use));
          } else {
            throw new BadInputException(
                name
                    + " is not named after a game here that has a battery save. Open its game first.");
          }
        });
  }

  void fit(Game game, byte[] save, Use use) throws BadInputException {
    Machine machine = game.powerOn();
    int size = machine.battery().length;
    if (!machine.isWholeBattery(save)) {
      String doubt =
          "This save has "
              + save.length
              + " bytes, but "
              + game.title()
              + " keeps "
              + size
              + ". It may be cut off, or for another game.";
      if (!use.isAttended()) {
        throw new BadInputException(doubt);
      }
      ask(doubt, "Load it anyway", () -> fit(game, Arrays.copyOf(save, size), use));
    } else {
      machine.loadBattery(save);
      use.take(machine);
    }
  }

  private void askWhose(String name, String kind, Game guess, Notices.Refusable job) {
    ask(
        "Is "
            + name
            + " a "
            + kind
            + " of "
            + guess.title()
            + "? Its name does not say so. If it is not, open its game first.",
        "Load it into " + guess.title(),
        job);
  }

  private void ask(String question, String answer, Notices.Refusable job) {
    questions.ask(question, List.of(new Choice(answer, () -> turns.add(job))));
  }

  private Game shown() {
    return active.game().orElse(active.solo().game());
  }

  private void withGame(Upload upload, Turns.Step<Optional<Game>> step) throws BadInputException {
    if (upload.isFor(shown())) {
      step.take(Optional.of(shown()));
      return;
    }
    Bytes wanted = upload.digest();
    boolean byName = !upload.namesGame();
    library.findFirst(
        (digest, title) ->
            byName ? upload.isCalledAfter(title) : wanted == null || wanted.equals(digest),
        upload::isFor,
        turns.await(step));
  }
}

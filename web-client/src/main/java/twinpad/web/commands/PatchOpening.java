package twinpad.web.commands;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.web.console.Console;
import twinpad.web.library.Library;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.Turns;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Questions;

/** Finds the game that a patch is for, and applies it. All of it is for jobs. */
public final class PatchOpening {
  private final ActiveSession active;
  private final Turns turns;
  private final Library library;
  private final GameOpening games;
  private final SaveOpening saves;
  private final Console console;
  private final Questions questions;

  public PatchOpening(
      ActiveSession active,
      Turns turns,
      Library library,
      GameOpening games,
      SaveOpening saves,
      Console console,
      Questions questions) {
    this.active = active;
    this.turns = turns;
    this.library = library;
    this.games = games;
    this.saves = saves;
    this.console = console;
    this.questions = questions;
  }

  /** An IPS patch fits any game, so only one that came alone goes to the screen's unasked. */
  void open(FileBatch.Item patch, FileBatch batch, SaveOpening.Use asSave)
      throws BadInputException {
    Game shown = active.solo().game().withLatestRevision();
    Game brought = batch.only;
    if (batch.hasSeveralGames()) {
      addToLibrary(patch, batch);
    } else if (brought != null) {
      apply(patch, brought.id().digest().equals(shown.id().digest()) ? shown : brought, asSave);
    } else if (batch.count == batch.patches.size() + batch.saves.size()) {
      apply(patch, shown, asSave);
    } else {
      questions.ask(
          patch.name
              + " came with a file that did not open. Is it a patch for "
              + shown.title()
              + "?",
          List.of(
              new Choice(
                  "Apply it to " + shown.title(),
                  () -> turns.add(() -> apply(patch, shown, asSave)))));
    }
  }

  /** Among several games a patch goes by its name, as other emulators expect it beside its game. */
  private void addToLibrary(FileBatch.Item patch, FileBatch batch) {
    String title = patch.name.substring(0, Math.max(0, patch.name.lastIndexOf('.')));
    library.findFirst(
        (digest, file) -> batch.games.contains(digest) && file.equals(title),
        game -> true,
        turns.await(
            found -> {
              if (found.isEmpty()) {
                throw new BadInputException(
                    "This patch is named after none of the games. Open its game, and then the patch.");
              }
              Game patched = console.withPatch(found.get(), patch.name, patch.content);
              if (console.batteryIn(patch.content, found.get()).length > 0
                  || patched.id().digest().equals(found.get().id().digest())) {
                throw new BadInputException(
                    "This patch makes no other game. Open its game, and then the patch.");
              } else if (library.has(patched.id().digest())) {
                batch.alreadyThere++;
              } else {
                library.addPatched(patched, found.get(), turns.await(slot -> batch.added++));
              }
            }));
  }

  private void apply(FileBatch.Item patch, Game game, SaveOpening.Use asSave)
      throws BadInputException {
    Notices.Refusable apply =
        () ->
            games.openPatched(console.withPatch(game, patch.name, patch.content), game, patch.name);
    byte[] save = console.batteryIn(patch.content, game);
    if (save.length == 0) {
      apply.run();
      return;
    }
    questions.ask(
        "Mesen keeps the saves of "
            + game.title()
            + " as patches. Is "
            + patch.name
            + " such a save?",
        List.of(
            new Choice("Load it as a save", () -> turns.add(() -> saves.fit(game, save, asSave))),
            new Choice("Apply it as a patch", () -> turns.add(apply))));
  }
}

package twinpad.web.commands;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.timeline.Timeline;
import twinpad.web.console.Console;
import twinpad.web.library.Catalog;
import twinpad.web.library.Lines;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.LobbyEntrance;
import twinpad.web.session.active.Turns;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Questions;

/**
 * What the player drops or picks. The page adds each file, and then opens them as one batch. Each
 * is recognised by its content, and a game comes before its patches, and those before its saves.
 */
public final class FileCommands {
  /** Checked before a file is read, so that a dropped film does not fill the memory. */
  private static final double LARGEST_BATCH = 256 * 1024 * 1024;

  /** A state holds more than a battery save, so it is the one that stays on the screen. */
  private static final List<Upload.Kind> SAVE_ORDER =
      List.of(
          Upload.Kind.BATTERY,
          Upload.Kind.STATE,
          Upload.Kind.MOVIE,
          Upload.Kind.CHEATS,
          Upload.Kind.PALETTE,
          Upload.Kind.TRACE);

  private final ActiveSession active;
  private final GameSwitcher switcher;
  private final LobbyEntrance entrance;
  private final Turns turns;
  private final GameOpening games;
  private final SaveOpening saves;
  private final ArchiveOpening archives;
  private final OtherFiles others;
  private final Lines lines;
  private final Catalog catalog;
  private final Console console;
  private final Notices notices;
  private final Questions questions;
  private FileBatch batch = new FileBatch();

  public FileCommands(
      ActiveSession active,
      GameSwitcher switcher,
      LobbyEntrance entrance,
      Turns turns,
      GameOpening games,
      SaveOpening saves,
      ArchiveOpening archives,
      OtherFiles others,
      Lines lines,
      Catalog catalog,
      Console console,
      Notices notices,
      Questions questions) {
    this.active = active;
    this.switcher = switcher;
    this.entrance = entrance;
    this.turns = turns;
    this.games = games;
    this.saves = saves;
    this.archives = archives;
    this.others = others;
    this.lines = lines;
    this.catalog = catalog;
    this.console = console;
    this.notices = notices;
    this.questions = questions;
  }

  @JSExport
  public boolean accepts(String name, double size) {
    if (size > LARGEST_BATCH) {
      batch.refusals.add(name + " is larger than 256 MiB, which no game or save is.");
    } else if (batch.size + size > LARGEST_BATCH) {
      batch.refusals.add("Only 256 MiB of these files were opened. Open the rest in another go.");
    }
    return batch.size + size <= LARGEST_BATCH;
  }

  @JSExport
  public void unreadable(String name) {
    batch.refusals.add(name + " could not be read. Choose a file, and try again.");
  }

  @JSExport
  public void add(String name, byte[] file) {
    batch.add(name, file, console);
  }

  @JSExport
  public void open() {
    open(() -> {});
  }

  /**
   * Opens a save or a game, holds it on its frame and invites a friend. A movie opens to pick a
   * frame.
   */
  @JSExport
  public void resumeSession() {
    open(entrance::holdAndHost);
  }

  private void open(Notices.Refusable loaded) {
    FileBatch files = batch;
    batch = new FileBatch();
    notices.clear();
    files.refusals().forEach(notices::problem);
    turns.add(() -> catalog.refresh(turns.after(() -> {})));
    for (FileBatch.Item archive : files.of(Upload.Kind.ARCHIVE)) {
      turns.add(() -> archives.open(archive.content));
    }
    boolean several = files.games.size() > 1;
    if (several) {
      turns.add(() -> games.addAll(files.games));
    } else {
      files.games.forEach(
          game -> turns.add(() -> games.open(game, files.count > 1, console.isKnown(game))));
    }
    files.collections.forEach((item, entries) -> askWhich(item, entries));
    for (FileBatch.Item patch : files.patches) {
      turns.add(() -> patch(patch, several, loaded));
    }
    for (Upload.Kind kind : SAVE_ORDER) {
      for (FileBatch.Item item : files.of(kind)) {
        turns.add(() -> openOther(item, several ? setAside(item) : load(item, loaded)));
      }
    }
    if (files.games.size() == 1 && files.count == 1) {
      turns.add(loaded);
    }
    turns.add(catalog::refresh);
  }

  private void askWhich(FileBatch.Item zip, List<String> entries) {
    List<Choice> choices = new ArrayList<>();
    for (String entry : entries) {
      choices.add(
          new Choice(
              entry,
              () ->
                  turns.add(
                      () -> {
                        Game game = console.openEntry(zip.name, zip.content, entry);
                        games.open(game, false, console.isKnown(game));
                      })));
    }
    questions.ask(zip.name + " holds several games. Which one?", choices);
  }

  private void patch(FileBatch.Item patch, boolean severalGames, Notices.Refusable loaded)
      throws BadInputException {
    if (severalGames) {
      throw new BadInputException(
          patch.name + " came with several games. Open its game, and then the patch.");
    }
    Game game = active.solo().game().withLatestRevision();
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
            new Choice(
                "Load it as a save",
                () -> turns.add(() -> saves.fit(game, save, load(patch, loaded)))),
            new Choice("Apply it as a patch", () -> turns.add(apply))));
  }

  private void openOther(FileBatch.Item item, SaveOpening.Use use) throws BadInputException {
    Upload upload = requireNonNull(item.upload);
    switch (upload.kind()) {
      case BATTERY -> saves.openBattery(upload, item.name, item.content, use);
      case STATE -> saves.openState(upload, item, console, use);
      case MOVIE -> saves.openMovie(upload);
      case CHEATS -> others.addCheats(item.content);
      case PALETTE -> others.usePalette(item.name, item.content);
      default -> others.offerInspector(item.name, item.content);
    }
  }

  private SaveOpening.Use load(FileBatch.Item item, Notices.Refusable loaded) {
    return machine -> {
      switcher.load(lines.begin(Timeline.startingAt(machine), "From " + item.name), item.name);
      loaded.run();
    };
  }

  /** The saves in a folder of games must not take over the games that are in play. */
  private SaveOpening.Use setAside(FileBatch.Item item) {
    return machine -> {
      if (lines.setAside(machine, "From " + item.name, item.content)) {
        notices.news("Each save that came with the games is under its game's Saves.");
      }
    };
  }
}

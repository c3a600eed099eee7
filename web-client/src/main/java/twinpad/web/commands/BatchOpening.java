package twinpad.web.commands;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.exchange.Upload;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.timeline.Timeline;
import twinpad.web.console.Console;
import twinpad.web.library.Catalog;
import twinpad.web.library.Lines;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.Turns;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.Questions;
import twinpad.web.viewmodel.View;

/** Opens a batch of files: a game before its patches, and those before its saves. */
public final class BatchOpening {
  /** An archive with more games than this is added whole, without the question which one. */
  private static final int MOST_CHOICES = 8;

  /** A state holds more than a battery save, so it is the one that stays on the screen. */
  private static final List<Upload.Kind> SAVE_ORDER =
      List.of(
          Upload.Kind.BATTERY,
          Upload.Kind.STATE,
          Upload.Kind.MOVIE,
          Upload.Kind.CHEATS,
          Upload.Kind.PALETTE,
          Upload.Kind.TRACE);

  private final FileSorting sorting;
  private final Turns turns;
  private final GameOpening games;
  private final PatchOpening patches;
  private final SaveOpening saves;
  private final ArchiveOpening archives;
  private final OtherFiles others;
  private final GameSwitcher switcher;
  private final Lines lines;
  private final Catalog catalog;
  private final Console console;
  private final Notices notices;
  private final Questions questions;
  private final Page page;

  public BatchOpening(
      FileSorting sorting,
      Turns turns,
      GameOpening games,
      PatchOpening patches,
      SaveOpening saves,
      ArchiveOpening archives,
      OtherFiles others,
      GameSwitcher switcher,
      Lines lines,
      Catalog catalog,
      Console console,
      Notices notices,
      Questions questions,
      Page page) {
    this.sorting = sorting;
    this.turns = turns;
    this.games = games;
    this.patches = patches;
    this.saves = saves;
    this.archives = archives;
    this.others = others;
    this.switcher = switcher;
    this.lines = lines;
    this.catalog = catalog;
    this.console = console;
    this.notices = notices;
    this.questions = questions;
    this.page = page;
  }

  void open(FileBatch files, Notices.Refusable loaded) {
    if (files.games.isEmpty()
        && files.collections.size() == 1
        && files.collections.get(0).entries.size() <= MOST_CHOICES) {
      askWhich(files, loaded);
      return;
    }
    unpackCollections(files);
    if (!files.disks.isEmpty()) {
      sorting.awaitBios(files);
    }
    notices.clear();
    turns.add(() -> catalog.refresh(turns.after(() -> {})));
    for (FileBatch.Item archive : files.of(Upload.Kind.ARCHIVE)) {
      add(files, archive, () -> archives.open(archive.content));
    }
    Game only = files.only;
    boolean alone = files.patches.isEmpty() && files.saves.isEmpty();
    if (only != null) {
      turns.add(() -> games.open(only, !alone, !console.cartridge(only).isEmpty()));
    }
    for (FileBatch.Item patch : files.patches) {
      add(files, patch, () -> patches.open(patch, files, load(patch, loaded)));
    }
    for (Upload.Kind kind : SAVE_ORDER) {
      for (FileBatch.Item item : files.of(kind)) {
        add(
            files,
            item,
            () -> openOther(item, files.hasSeveralGames() ? setAside(item) : load(item, loaded)));
      }
    }
    if (only != null && alone) {
      turns.add(loaded);
    }
    turns.add(() -> report(files, ""));
  }

  void abandon(FileBatch files) {
    files.disks.clear();
    turns.add(() -> report(files, "Stopped. "));
  }

  private void add(FileBatch files, FileBatch.Item item, Notices.Refusable job) {
    turns.add(job, cause -> files.skip(item.name, cause));
  }

  /** The page unpacks them away from the game, and adds what they hold as a batch. */
  void unpackCollections(FileBatch files) {
    for (FileBatch.Item archive : files.collections) {
      files.size -= archive.content.length;
      page.show(
          View.UNPACK, new Model().put(Key.NAME, archive.name).put(Key.FILE, archive.content));
    }
    files.collections.clear();
  }

  /** The other files of the batch wait for the answer. */
  private void askWhich(FileBatch files, Notices.Refusable loaded) {
    FileBatch.Item archive = files.collections.get(0);
    List<Choice> choices = new ArrayList<>();
    for (String entry : archive.entries) {
      choices.add(
          new Choice(
              entry,
              () ->
                  notices.attempt(
                      () -> {
                        files.collections.clear();
                        sorting.sortGame(archive, entry, files);
                        open(files, loaded);
                      })));
    }
    choices.add(
        new Choice(
            "Add them all to the library",
            () -> {
              unpackCollections(files);
              open(files, loaded);
            }));
    questions.ask(archive.name + " holds several games. Which one?", choices);
  }

  private void openOther(FileBatch.Item item, SaveOpening.Use use) throws BadInputException {
    Upload upload = requireNonNull(item.upload);
    if (upload.kind() == Upload.Kind.BATTERY) {
      saves.openBattery(upload, item.name, item.content, use);
    } else if (upload.kind() == Upload.Kind.STATE) {
      saves.openState(upload, item, console, use);
    } else if (!use.isAttended()) {
      throw new BadInputException("The library does not keep such a file. Open it by itself.");
    } else {
      switch (upload.kind()) {
        case MOVIE -> saves.openMovie(upload);
        case CHEATS -> others.addCheats(item.content);
        case PALETTE -> others.usePalette(item.name, item.content);
        default -> others.offerInspector(item.name, item.content);
      }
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
    return new SaveOpening.Use() {
      @Override
      public void take(Machine machine) {
        if (lines.setAside(machine, "From " + item.name, item.content)) {
          notices.news("Each save that came with the games is under its game's Saves.");
        }
      }

      @Override
      public boolean isAttended() {
        return false;
      }
    };
  }

  /** One file's refusal is a notice. Among several files, each that was skipped is listed. */
  private void report(FileBatch files, String lead) {
    catalog.refresh();
    String summary = lead;
    if (files.hasSeveralGames() || !lead.isEmpty()) {
      summary +=
          "Added "
              + Wording.count(files.added, "game")
              + " to the library."
              + (files.alreadyThere == 0 ? "" : " It already had " + files.alreadyThere + ".");
    } else if (files.hasBios) {
      summary = "The Disk System's BIOS is kept in this browser, for all disk games.";
    }
    if (files.disks.isEmpty() && (files.skipped.isEmpty() || files.count == 1)) {
      files.skipped.forEach(file -> notices.problem(file[1]));
      if (!summary.isEmpty()) {
        notices.news(summary);
      }
      return;
    }
    List<Model> rows = new ArrayList<>();
    for (String[] file : files.skipped) {
      rows.add(
          new Model()
              .put(Key.ID, Integer.toString(rows.size()))
              .put(Key.NAME, file[0])
              .put(Key.TEXT, file[1]));
    }
    int disks = files.disks.size();
    page.show(
        View.REPORT,
        new Model()
            .put(Key.OPEN, true)
            .put(Key.TEXT, summary)
            .put(Key.HEADING, rows.isEmpty() ? "" : "Skipped " + Wording.count(rows.size(), "file"))
            .put(
                Key.WARNING,
                disks == 0
                    ? ""
                    : disks == 1 ? files.disks.get(0).name + " is" : disks + " of the games are")
            .put(Key.ROWS, rows));
  }
}

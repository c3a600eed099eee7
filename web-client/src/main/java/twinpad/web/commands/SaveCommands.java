package twinpad.web.commands;

import java.util.List;
import java.util.Optional;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.StateFile;
import twinpad.web.library.Catalog;
import twinpad.web.library.LineReader;
import twinpad.web.library.Lines;
import twinpad.web.library.SaveEntry;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.GameSwitcher;
import twinpad.web.session.active.LobbyEntrance;
import twinpad.web.session.active.Turns;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.Questions;

/** What the player does with saves and lines of play. */
public final class SaveCommands {
  private final ActiveSession active;
  private final GameSwitcher switcher;
  private final LobbyEntrance entrance;
  private final Turns turns;
  private final Lines lines;
  private final LineReader reader;
  private final Catalog catalog;
  private final SavesModel model;
  private final Questions questions;
  private final Notices notices;
  private final Page page;

  public SaveCommands(
      ActiveSession active,
      GameSwitcher switcher,
      LobbyEntrance entrance,
      Turns turns,
      Lines lines,
      LineReader reader,
      Catalog catalog,
      SavesModel model,
      Questions questions,
      Notices notices,
      Page page) {
    this.active = active;
    this.switcher = switcher;
    this.entrance = entrance;
    this.turns = turns;
    this.lines = lines;
    this.reader = reader;
    this.catalog = catalog;
    this.model = model;
    this.questions = questions;
    this.notices = notices;
    this.page = page;
  }

  @JSExport
  public void refresh() {
    active.store(true);
    catalog.refresh();
  }

  /** Sync has changed what is stored. */
  @JSExport
  public void synced() {
    turns.add(() -> catalog.refresh(turns.after(lines::catchUp)));
  }

  /** Plays an entry that sync has offered, which may have taken the place of the open line. */
  @JSExport
  public void goOn(String id, boolean paused) {
    turns.add(
        () -> {
          // Writing the open line finds out what has become of its slot.
          active.solo().ownLine().markEdited();
          active.store(true);
          lines.afterWrites(turns.after(() -> {}));
        });
    withEntry(
        id,
        entry ->
            switcher.read(
                entry,
                line -> {
                  if (active.shared().isPresent()) {
                    throw new BadInputException("Leave the shared game first.");
                  }
                  switcher.play(line, "");
                  active.setBrowsing(false);
                  if (paused != active.solo().isPaused()) {
                    active.solo().togglePause();
                  }
                }));
  }

  @JSExport
  public void toggleOlder() {
    model.toggleOlder();
  }

  @JSExport
  public void load(String id) {
    withEntry(id, switcher::load);
  }

  @JSExport
  public void quickLoad() {
    turns.add(
        () ->
            catalog.refresh(
                turns.after(
                    () -> {
                      Bytes game = active.current().timeline().machine().game().id().digest();
                      for (SaveEntry entry : lines.listed(game)) {
                        if (entry.isNamed()
                            && entry.isNewest()
                            && entry.title().equals(active.current().quickSaveName())) {
                          switcher.load(entry);
                          return;
                        }
                      }
                      notices.news("There is no quick save of this game yet.");
                    })));
  }

  @JSExport
  public void undoLoad() {
    turns.add(switcher::undo);
  }

  /** Loads a save, holds it on its frame and invites a friend to it. */
  @JSExport
  public void resumeSession(String id) {
    withEntry(
        id,
        entry ->
            switcher.read(
                entry,
                line -> {
                  if (entry.isShared() && active.shared().isEmpty()) {
                    switcher.play(line, "");
                  } else {
                    switcher.load(line, "“" + entry.title() + "”");
                  }
                  entrance.holdAndHost();
                }));
  }

  @JSExport
  public void download(String id) {
    withEntry(
        id,
        entry -> {
          String name =
              entry.gameTitle() + (entry.isBattery() ? ".sav" : " - " + entry.title() + ".tpstate");
          if (entry.isLine()) {
            switcher.read(
                entry, line -> page.download(name, StateFile.write(line.timeline().machine())));
          } else {
            reader.file(entry, turns.await(file -> page.download(name, file)));
          }
        });
  }

  @JSExport
  public void delete(String id) {
    turns.add(
        () ->
            lines.afterWrites(
                turns.after(
                    () -> {
                      SaveEntry entry = require(id);
                      Runnable delete =
                          () ->
                              turns.add(
                                  () -> {
                                    notices.withdrawOffers();
                                    lines.delete(
                                        entry,
                                        turns.await(
                                            emptied -> catalog.refresh(),
                                            cause -> {
                                              catalog.refresh();
                                              notices.problem(cause);
                                            }));
                                  });
                      String versions =
                          entry.earlierVersions() == 0 ? "" : ", with what it was before";
                      questions.ask(
                          "Delete “" + entry.title() + "”" + versions + "? That cannot be undone.",
                          List.of(new Choice("Delete", delete)));
                    })));
  }

  private void withEntry(String id, Turns.Step<SaveEntry> step) {
    turns.add(() -> step.take(require(id)));
  }

  private SaveEntry require(String id) throws BadInputException {
    Optional<SaveEntry> entry = lines.find(id);
    if (entry.isEmpty()) {
      model.publish();
      throw new BadInputException("That save has been replaced or deleted.");
    }
    return entry.get();
  }
}

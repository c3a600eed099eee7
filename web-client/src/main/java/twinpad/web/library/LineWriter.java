package twinpad.web.library;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.StateFile;
import twinpad.saves.Archive;
import twinpad.saves.Autosave;
import twinpad.saves.Draft;
import twinpad.saves.Reply;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.timeline.Timeline;
import twinpad.web.platform.Browser;
import twinpad.web.store.Replies;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;

/**
 * The one class that writes progress. A line is only written over the version that this tab last
 * saw. If another tab or device has been there first, the line moves to a slot of its own. If
 * storage fails, the line stays in memory and is tried again.
 */
public final class LineWriter {
  private static final int NAME_BYTES = 6;

  private final Saves saves;
  private final Catalog catalog;
  private final Browser browser;
  private final Notices notices;
  private final Choice rescue;

  /** The lines that are open, or that storage does not yet have as they are. */
  private final List<Line> held = new ArrayList<>();

  private final List<Runnable> awaitingWrites = new ArrayList<>();
  private int writes;
  private boolean troubled;

  /** {@code rescue} is what the player is offered while storage fails. */
  public LineWriter(Saves saves, Catalog catalog, Browser browser, Notices notices, Choice rescue) {
    this.saves = saves;
    this.catalog = catalog;
    this.browser = browser;
    this.notices = notices;
    this.rescue = rescue;
  }

  List<Line> held() {
    return held;
  }

  @Nullable Line find(String id) {
    for (Line line : held) {
      if (line.id().equals(id)) {
        return line;
      }
    }
    return null;
  }

  Slot newSlot(Game game) {
    return Saves.unused(game, Slot.Kind.LINE, Bytes.copyOf(browser.randomBytes(NAME_BYTES)).hex());
  }

  void hold(Line line) {
    if (!held.contains(line)) {
      held.add(line);
    }
  }

  /** Each line has one write under way at most, so answers may come in any order. */
  void write(Line line) {
    if (line.overtaken && !line.hasUnstoredPlay()) {
      return;
    }
    hold(line);
    line.due = true;
    if (!line.writing) {
      send(line);
    }
  }

  /** Tries again what has failed. */
  void retry() {
    for (Line line : List.copyOf(held)) {
      if (line.failed) {
        write(line);
      }
    }
  }

  /** Gives up on a line that storage has refused. */
  void forget(Line line) {
    line.failed = false;
    tidy();
  }

  void afterWrites(Runnable then) {
    awaitingWrites.add(then);
    tidy();
  }

  private void send(Line line) {
    Timeline timeline = line.timeline;
    line.due = false;
    line.writing = true;
    line.measure();
    writes++;
    Draft draft =
        Draft.of(StateFile.write(timeline.machine()), line.savedAt, timeline.frame(), line.picture);
    Consumer<Slot> written =
        slot -> {
          line.slot = slot;
          line.failed = false;
          catalog.note(slot);
          finish(line);
        };
    line.autosave.write(
        timeline.recording(),
        draft.withNote(line.note.encode()),
        Replies.of(written, cause -> findCause(line, cause)));
  }

  private void findCause(Line line, String cause) {
    saves.reread(
        line.slot,
        Replies.orElse(
            line.slot,
            present -> {
              if (present.isUnchangedSince(line.slot)) {
                fail(line, cause);
                finish(line);
              } else if (line.overtaken || isFromElsewhere(present)) {
                catalog.refresh(
                    () -> {
                      giveWay(line, present);
                      finish(line);
                    });
              } else {
                moveAside(line, present, "tab");
                finish(line);
              }
            }));
  }

  private void fail(Line line, String cause) {
    line.due = false;
    line.failed = true;
    if (!troubled) {
      troubled = true;
      notices.raise(cause + " Progress in this tab is not being saved.", rescue);
    }
  }

  private static boolean isFromElsewhere(Slot slot) {
    return !slot.isEmpty()
        && LineNote.of(slot, slot.versions().get(0)).tab.equals(LineNote.ELSEWHERE);
  }

  /**
   * Sync has replaced the slot. If that held play of its own, sync has kept it under a new name.
   */
  private void giveWay(Line line, Slot present) {
    for (Slot copy : catalog.slots()) {
      if (copy.kind() == Slot.Kind.LINE
          && copy.versions().equals(line.slot.versions())
          && !isFromElsewhere(copy)) {
        line.note.origin = LineNote.of(copy, copy.versions().get(0)).origin;
        line.note.kept = true;
        moveTo(line, copy);
        return;
      }
    }
    if (line.hasUnstoredPlay()) {
      moveAside(line, present, "device");
    } else {
      line.overtaken = true;
      line.due = false;
      line.failed = false;
    }
  }

  private void moveTo(Line line, Slot slot) {
    line.slot = slot;
    line.autosave = new Autosave(saves, slot);
    line.overtaken = false;
    line.due = true;
  }

  /** Another tab or device, as {@code writer} says, has written the slot or has deleted it. */
  private void moveAside(Line line, Slot present, String writer) {
    String before = line.id();
    catalog.note(present);
    moveTo(line, present.isEmpty() ? present : newSlot(line.game()));
    if (present.isEmpty()) {
      return;
    }
    line.note.origin = "From one of two " + writer + "s";
    for (Line other : List.copyOf(held)) {
      if (other.note.wayBack.contains(before)) {
        other.note.wayBack.replaceAll(id -> id.equals(before) ? line.id() : id);
        other.markEdited();
      }
    }
    notices.news(
        "Another "
            + writer
            + " has also played "
            + line.game().title()
            + ". Each "
            + writer
            + " keeps its own progress, and Saves lists both.");
  }

  private void finish(Line line) {
    line.writing = false;
    writes--;
    if (line.due) {
      send(line);
    }
    tidy();
  }

  private void tidy() {
    held.removeIf(line -> !((line.open && !line.overtaken) || line.writing || line.failed));
    boolean failing = false;
    for (Line line : held) {
      failing |= line.failed;
    }
    if (troubled && !failing) {
      troubled = false;
      notices.resolve();
    }
    while (writes == 0 && !awaitingWrites.isEmpty()) {
      awaitingWrites.remove(0).run();
    }
  }

  /** Deletes a slot of any kind, unless it has changed since it was seen. */
  void delete(Slot seen, Reply<Slot> reply) {
    Consumer<String> explain =
        cause ->
            saves.reread(
                seen,
                Replies.orElse(
                    seen,
                    present -> {
                      catalog.note(present);
                      if (present.isEmpty()) {
                        reply.done(present);
                      } else {
                        reply.failed(
                            present.isUnchangedSince(seen)
                                ? cause
                                : "This save has changed since it was listed, so it was not deleted.");
                      }
                    }));
    saves.delete(
        seen,
        Replies.of(
            emptied -> {
              catalog.note(emptied);
              reply.done(emptied);
            },
            explain));
  }

  /** Stores the entry's note, which has been changed. A failure leaves the old one. */
  void amend(SaveEntry entry, boolean keepsRecording, Runnable then) {
    saves.amend(
        entry.slot,
        entry.note.encode(),
        keepsRecording,
        Replies.of(
            slot -> {
              catalog.note(slot);
              then.run();
            },
            cause -> then.run()));
  }

  /** Adds what storage lacks of an archive, and replies with that. */
  void merge(byte[] archive, Reply<List<Slot>> reply) {
    Archive.merge(browser.storage(), archive, reply);
  }
}

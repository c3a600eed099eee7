package twinpad.web.library;

import java.util.function.Consumer;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.saves.Autosave;
import twinpad.saves.Reply;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.saves.Version;
import twinpad.timeline.Timeline;
import twinpad.web.store.Replies;

/** Turns a stored entry into a line in memory. */
public final class LineReader {
  private final Saves saves;
  private final LineWriter writer;

  public LineReader(Saves saves, LineWriter writer) {
    this.saves = saves;
    this.writer = writer;
  }

  /** A stored line goes on in its slot. Any other save starts a line, and itself stays as it is. */
  public void read(SaveEntry entry, Game game, Reply<Line> reply) {
    Line held = writer.find(entry.id());
    if (held != null) {
      reply.done(held);
    } else if (entry.isLine()) {
      saves.reread(entry.slot, Replies.of(slot -> readLine(slot, game, reply), reply::failed));
    } else if (entry.isContinuable() && !entry.isBattery()) {
      Autosave.resume(
          saves,
          entry.slot,
          game,
          Replies.of(timeline -> reply.done(startFrom(entry, timeline)), reply::failed));
    } else {
      Consumer<byte[]> read =
          file -> {
            try {
              reply.done(startFrom(entry, Timeline.startingAt(machine(entry, file, game))));
            } catch (BadInputException damaged) {
              reply.failed(damaged.getMessage());
            }
          };
      file(entry, Replies.of(read, reply::failed));
    }
  }

  /** The state or the battery RAM of an entry that is no line. */
  public void file(SaveEntry entry, Reply<byte[]> reply) {
    saves.load(entry.slot, entry.slot.versions().get(entry.age), reply);
  }

  private void readLine(Slot slot, Game game, Reply<Line> reply) {
    if (slot.isEmpty()) {
      reply.failed("That save has been replaced or deleted.");
      return;
    }
    Consumer<Timeline> read =
        timeline -> {
          Version version = slot.versions().get(0);
          Line line = new Line(saves, slot, LineNote.of(slot, version), timeline);
          line.picture = version.picture();
          line.savedAt = version.savedAt();
          if (line.isShared()) {
            timeline.seek(timeline.lastFrame());
          }
          reply.done(line);
        };
    // Another tab may write between the reading of the slot and that of its content.
    Consumer<String> tryAgain =
        cause ->
            saves.reread(
                slot,
                Replies.orElse(
                    slot,
                    present -> {
                      if (present.isUnchangedSince(slot)) {
                        reply.failed(cause);
                      } else {
                        readLine(present, game, reply);
                      }
                    }));
    Autosave.resume(saves, slot, game, Replies.of(read, tryAgain));
  }

  private Line startFrom(SaveEntry entry, Timeline timeline) {
    LineNote note =
        new LineNote(entry.isNamed() ? "From “" + entry.title() + "”" : entry.note.origin);
    note.shared = entry.isShared();
    note.parent = entry.id();
    note.ownFrom = timeline.lastFrame();
    return new Line(saves, writer.newSlot(timeline.machine().game()), note, timeline);
  }

  private static Machine machine(SaveEntry entry, byte[] file, Game game) throws BadInputException {
    if (!entry.isBattery()) {
      return StateFile.read(file, game);
    }
    Machine machine = game.powerOn();
    machine.loadBattery(file);
    return machine;
  }
}

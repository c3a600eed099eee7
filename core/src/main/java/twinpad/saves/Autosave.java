package twinpad.saves;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

/**
 * Keeps a game in progress in a slot: the state, and with it, in the same transaction, the parts of
 * the recording that have changed. A write costs the same however long the game has run.
 */
public final class Autosave {
  private final Saves saves;
  private Slot committed;

  /** The slot as it will be when the writes under way have landed. */
  private Slot expected;

  /** The movie whose unchanged parts are in the slot. */
  private @Nullable Movie stored;

  private @Nullable Movie latest;

  public Autosave(Saves saves, Slot seen) {
    this.saves = saves;
    committed = seen;
    expected = seen;
  }

  /**
   * The game as it was at the last write, at once: its past is indexed later. If only the recording
   * is unusable, the timeline starts at the state.
   */
  public static void resume(Saves saves, Slot slot, Game game, Reply<Timeline> reply) {
    if (slot.isEmpty()) {
      reply.failed("There is no automatic save of " + game.title() + ".");
      return;
    }
    saves.storage.read(
        slot.contentPrefix(), Step.toward(reply, all -> reply.done(timeline(slot, all, game))));
  }

  /** Stores a machine that stands somewhere on the movie. It need not wait for the last write. */
  public void write(Movie movie, Machine machine, Bytes picture, long now, Reply<Slot> reply) {
    write(movie, Draft.of(StateFile.write(machine), now, machine.frame(), picture), reply);
  }

  /** The same for a draft that holds the machine's state. */
  public void write(Movie movie, Draft draft, Reply<Slot> reply) {
    // A new movie means a load or a new game: the history keeps the end of the one before.
    boolean continues = movie == latest;
    latest = movie;
    Slot seen = expected;
    expected = seen.after(continues ? draft.automatic() : draft, MovieFile.partCount(movie));
    Map<String, byte[]> content = new HashMap<>();
    content.put(expected.versionKey(expected.versions().get(0)), draft.content);
    int firstEdited = MovieFile.partOf(movie.takeFirstEdit());
    for (int i = movie == stored ? firstEdited : 0; i < expected.parts; i++) {
      content.put(expected.partKey(i), MovieFile.part(movie, i));
    }
    stored = movie;
    saves.commit(seen, expected, content, tracking(reply));
  }

  private Reply<Slot> tracking(Reply<Slot> reply) {
    return new Reply<>() {
      @Override
      public void done(Slot slot) {
        committed = slot;
        reply.done(slot);
      }

      @Override
      public void failed(String cause) {
        expected = committed;
        stored = null;
        reply.failed(cause);
      }
    };
  }

  private static Timeline timeline(Slot slot, Map<String, byte[]> content, Game game)
      throws BadInputException {
    Machine present =
        StateFile.read(Saves.require(content, slot.versionKey(slot.versions().get(0))), game);
    try {
      ByteWriter file = new ByteWriter();
      for (int i = 0; i < slot.parts; i++) {
        file.raw(Saves.require(content, slot.partKey(i)));
      }
      return Timeline.resuming(MovieFile.read(file.toArray()), present);
    } catch (BadInputException noRecording) {
      return Timeline.startingAt(present);
    }
  }
}

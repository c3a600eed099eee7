package twinpad.web.library;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.Bytes;
import twinpad.saves.Slot;

/** What sync knows of a place where a game was left. It travels without the save itself. */
public final class PlayedPlace {
  private final LineNote note;

  private PlayedPlace(LineNote note) {
    this.note = note;
  }

  /** Null for a game's file and a named save. */
  public static @Nullable PlayedPlace of(Slot slot) {
    return slot.kind() == Slot.Kind.GAME || slot.kind() == Slot.Kind.STATE
        ? null
        : new PlayedPlace(noteOf(slot));
  }

  /** Null if these bytes are not from {@link #encode}. */
  public static @Nullable PlayedPlace decode(Bytes encoded) {
    try {
      ByteReader in = new ByteReader(encoded.toArray(), "A save's note");
      return in.u8() == LineNote.VERSION ? new PlayedPlace(LineNote.read(in)) : null;
    } catch (BadInputException other) {
      return null;
    }
  }

  public Bytes encode() {
    return note.encode();
  }

  /** The highest is the one that was played last. */
  public long order() {
    return note.order;
  }

  public boolean isShared() {
    return note.shared;
  }

  public boolean isOpenIn(String tab) {
    return note.tab.equals(tab);
  }

  public boolean isLeft() {
    return note.tab.isEmpty();
  }

  public boolean isFromElsewhere() {
    return isOpenIn(LineNote.ELSEWHERE);
  }

  /** The game was switched on and has run, but nobody has played it. */
  public boolean isBlank() {
    return note.touches == 0
        && !note.kept
        && note.parent.isEmpty()
        && note.origin.equals(LineNote.MINE);
  }

  public boolean goesOnFrom(PlayedPlace earlier) {
    return note.goesOnFrom(earlier.note);
  }

  public boolean isAt(PlayedPlace other) {
    return note.lastFrame == other.note.lastFrame
        && note.touches == other.note.touches
        && note.kept == other.note.kept;
  }

  public static SaveEntry entryOf(Slot slot) {
    return new SaveEntry(slot, 0);
  }

  /** The slot as other devices get it. */
  public static Slot exported(Slot slot) {
    return changed(slot, note -> note.tab = LineNote.ELSEWHERE);
  }

  /** A slot that stays however short its play is. */
  public static Slot kept(Slot slot) {
    return changed(slot, note -> note.kept |= !note.isLong(note.ownFrames()));
  }

  /** One side of a fork, which is named after the device that played it. */
  public static Slot playedOn(String device, Slot slot) {
    return changed(
        slot,
        note -> {
          note.origin = "From " + device;
          note.kept = true;
        });
  }

  /** A slot that its game continues with only if it has no other. */
  public static Slot putLast(Slot slot) {
    return changed(slot, note -> note.order = 0);
  }

  private static Slot changed(Slot slot, Consumer<LineNote> change) {
    if (slot.kind() != Slot.Kind.LINE) {
      return slot;
    }
    LineNote note = noteOf(slot);
    change.accept(note);
    return slot.withNote(note.encode());
  }

  private static LineNote noteOf(Slot slot) {
    return LineNote.of(slot, slot.versions().get(0));
  }
}

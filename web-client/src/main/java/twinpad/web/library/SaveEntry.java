package twinpad.web.library;

import java.util.Comparator;
import twinpad.bytes.Bytes;
import twinpad.saves.Slot;
import twinpad.saves.Version;

/** Something that the player can load: a line of play, a named save, or a first release's save. */
public final class SaveEntry {
  /** The one to continue comes first. A battery save beats only an automatic save that is older. */
  static final Comparator<SaveEntry> NEWEST_FIRST =
      (one, other) ->
          one.note.order != other.note.order
              ? Long.compare(other.note.order, one.note.order)
              : one.savedAt != other.savedAt
                  ? Long.compare(other.savedAt, one.savedAt)
                  : other.slot.kind().compareTo(one.slot.kind());

  final Slot slot;
  final LineNote note;

  /** Its place among the slot's versions, of which the newest is 0. */
  final int age;

  private final String id;
  private final long savedAt;
  private final Bytes picture;

  SaveEntry(Slot slot, int age) {
    Version version = slot.versions().get(age);
    this.slot = slot;
    this.age = age;
    // A line is written again every few seconds, and stays the same line.
    id = idOf(slot) + (isLine() ? "" : "/" + version.revision());
    note = LineNote.of(slot, version);
    savedAt = version.savedAt();
    picture = version.picture();
  }

  SaveEntry(Line line) {
    slot = line.slot;
    age = 0;
    id = line.id();
    note = line.note;
    savedAt = line.savedAt;
    picture = line.picture;
  }

  static String idOf(Slot slot) {
    return slot.game().hex() + "/" + slot.kind() + "/" + slot.name();
  }

  public String id() {
    return id;
  }

  public Bytes game() {
    return slot.game();
  }

  public String gameTitle() {
    return slot.title();
  }

  public long savedAt() {
    return savedAt;
  }

  public Bytes picture() {
    return picture;
  }

  public boolean isShared() {
    return note.shared;
  }

  /** As {@link Line#seat}. */
  public int seat() {
    return note.seat;
  }

  public boolean isLine() {
    return slot.kind() == Slot.Kind.LINE;
  }

  public boolean isNamed() {
    return slot.kind() == Slot.Kind.STATE;
  }

  /** It holds raw battery RAM, and no state. */
  public boolean isBattery() {
    return slot.kind() == Slot.Kind.BATTERY;
  }

  /** Whether its slot holds nothing newer. */
  public boolean isNewest() {
    return age == 0;
  }

  /** How many earlier versions would be deleted with it. */
  public int earlierVersions() {
    return Math.max(0, slot.versions().size() - 1);
  }

  /** Whether it is a place where a game was left, as against a save that was made on the way. */
  public boolean isContinuable() {
    return isNewest() && !isNamed();
  }

  public String title() {
    if (isNamed()) {
      return slot.name();
    }
    return note.whyLeft.isEmpty() ? note.origin : note.whyLeft;
  }

  /** What the title leaves out; empty if nothing. */
  public String remark() {
    return switch (slot.kind()) {
      case STATE -> isNewest() ? "" : "Before it was saved over";
      case BATTERY -> "Battery save";
      case LINE -> note.whyLeft.isEmpty() ? "" : note.origin;
      default -> "Automatic save";
    };
  }

  /** Since power-on. */
  public int playedSeconds() {
    return (isLine() ? note.lastFrame : slot.versions().get(age).frame()) / note.framesPerSecond;
  }
}

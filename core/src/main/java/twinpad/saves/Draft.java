package twinpad.saves;

import twinpad.bytes.Bytes;

/** What is to be saved in a slot. */
public final class Draft {
  final byte[] content;
  final long savedAt;
  final int frame;
  final Bytes picture;
  final boolean automatic;
  final Bytes note;

  private Draft(
      byte[] content, long savedAt, int frame, Bytes picture, boolean automatic, Bytes note) {
    this.note = note;
    this.content = content;
    this.savedAt = savedAt;
    this.frame = frame;
    this.picture = picture;
    this.automatic = automatic;
  }

  /**
   * Describes a save.
   *
   * @param content the file, which is not copied
   * @param now milliseconds since 1970
   * @param picture in any encoding, or empty
   */
  public static Draft of(byte[] content, long now, int frame, Bytes picture) {
    return new Draft(content, now, frame, picture, false, Slot.NO_NOTE);
  }

  /** One of a series that a timer writes, of which the history keeps only one now and then. */
  public Draft automatic() {
    return new Draft(content, savedAt, frame, picture, true, note);
  }

  /** The same with a {@link Slot#note}. */
  public Draft withNote(Bytes slotNote) {
    return new Draft(content, savedAt, frame, picture, automatic, slotNote);
  }
}

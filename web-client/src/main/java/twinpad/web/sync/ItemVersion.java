package twinpad.web.sync;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.web.library.PlayedPlace;

/**
 * One version of an item, without its content.
 *
 * @param digest names the content; empty for an item that is not there
 * @param note a game's note, or the encoded {@link PlayedPlace} of a place where one was left
 * @param author the device that last played it, as against one that only opened it
 */
record ItemVersion(VersionVector vector, String digest, Bytes note, String author) {
  static final Bytes NO_NOTE = Bytes.copyOf(new byte[0]);
  static final ItemVersion NONE = new ItemVersion(VersionVector.NONE, "", NO_NOTE, "");

  static ItemVersion read(ByteReader in) throws BadInputException {
    return new ItemVersion(VersionVector.read(in), in.text(), Bytes.copyOf(in.block()), in.text());
  }

  void write(ByteWriter out) {
    vector.write(out);
    out.text(digest).block(note.toArray()).text(author);
  }

  boolean isAbsent() {
    return digest.isEmpty();
  }

  /** Whether that progress holds play that this version lacks. */
  boolean isBehind(@Nullable PlayedPlace later) {
    PlayedPlace progress = PlayedPlace.decode(note);
    return later != null && (progress == null ? !later.isBlank() : later.goesOnFrom(progress));
  }

  /** Whether that progress is this version's, to the frame. */
  boolean isAt(PlayedPlace other) {
    PlayedPlace progress = PlayedPlace.decode(note);
    return progress != null && progress.isAt(other);
  }

  /** Whether it is the other, or was made from it. */
  boolean follows(ItemVersion other) {
    return vector.includes(other.vector)
        && (digest.equals(other.digest) || !other.vector.includes(vector));
  }
}

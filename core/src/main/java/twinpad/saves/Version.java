package twinpad.saves;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;

/**
 * One save in a slot's history.
 *
 * @param revision counts the slot's saves from 1
 * @param savedAt milliseconds since 1970
 * @param automatic written by a timer, and not at the player's wish
 */
public record Version(int revision, long savedAt, int frame, Bytes picture, boolean automatic) {
  static Version read(ByteReader in) throws BadInputException {
    return new Version(
        in.varint(Integer.MAX_VALUE - 1),
        in.i64(),
        in.varint(Integer.MAX_VALUE),
        Bytes.copyOf(in.block()),
        in.u8() != 0);
  }

  byte[] toBytes() {
    ByteWriter out = new ByteWriter().varint(revision).i64(savedAt).varint(frame);
    return out.block(picture.toArray()).u8(automatic ? 1 : 0).toArray();
  }
}

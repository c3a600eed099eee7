package twinpad.protocol.sync;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Sha256;

/**
 * What an item of a library is now. One that has been deleted has a head without blobs.
 *
 * @param sequence counts the moves of all the library's heads
 * @param stamp a random number that names this move, also after the relay's data was restored
 * @param device the one that moved it
 * @param blobs the SHA-256 of each, in hex
 * @param note what the devices tell each other of it, which the relay does not read
 */
@SuppressWarnings("ArrayRecordComponent") // Heads are compared by their stamps.
public record ItemHead(
    String item, long sequence, long stamp, String device, List<String> blobs, byte[] note) {

  /** The parent of an item's first head. */
  public static final long NO_STAMP = 0;

  public static ItemHead read(ByteReader in) throws BadInputException {
    return new ItemHead(
        SyncWire.hex(in, SyncWire.NAME_BYTES),
        in.varint(),
        in.i64(),
        SyncWire.hex(in, SyncWire.DEVICE_BYTES),
        SyncWire.digests(in, SyncWire.MAX_HEAD_BLOBS),
        in.raw(in.varint(SyncWire.MAX_NOTE_BYTES)));
  }

  public void write(ByteWriter out) {
    SyncWire.hex(out, item).varint(sequence).i64(stamp);
    SyncWire.digests(SyncWire.hex(out, device), blobs);
    out.block(note);
  }

  /** At least as many bytes as it takes in a message. */
  public int size() {
    return 64 + blobs.size() * Sha256.LENGTH + note.length;
  }
}

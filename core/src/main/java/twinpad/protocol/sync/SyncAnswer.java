package twinpad.protocol.sync;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/** The relay's answer to a {@link SyncCall}. */
public sealed interface SyncAnswer {
  /** Why a request changed nothing. It travels as its position, so new ones go at the end. */
  enum Why {
    MALFORMED,
    /** There is no such library, or the token is wrong. The answer does not tell which. */
    UNKNOWN,
    REMOVED,
    NEEDS_KEY,
    FULL,
    /** Too many requests, or the database cannot be reached. It may work later. */
    BUSY,
    /** The head has moved since its parent was listed. */
    STALE,
    /** A blob that is named is not there. */
    MISSING
  }

  /** {@code seenAt} is in milliseconds since 1970 on the relay's clock. */
  record KnownDevice(String id, String name, long seenAt) {}

  record Done() implements SyncAnswer {}

  /** {@code text} is for the player. */
  record Refused(Why why, String text) implements SyncAnswer {}

  /**
   * Heads in the order of their moves, and the library as a whole.
   *
   * @param more others follow, which did not fit
   * @param checksum the exclusive or of the stamps of all the library's heads
   * @param used the bytes that its heads and their blobs take
   * @param takesGames whether the operator lets games' files be synced
   */
  record Heads(
      List<ItemHead> heads,
      boolean more,
      long checksum,
      long used,
      long quota,
      boolean takesGames,
      List<KnownDevice> devices)
      implements SyncAnswer {}

  record Blobs(List<byte[]> blobs) implements SyncAnswer {}

  record Moved(long sequence, long stamp) implements SyncAnswer {}

  @SuppressWarnings("EnumOrdinal")
  default byte[] encode() {
    ByteWriter out = new ByteWriter().u8(SyncWire.VERSION);
    if (this instanceof Refused refused) {
      out.u8('R').u8(refused.why.ordinal()).text(refused.text);
    } else if (this instanceof Heads list) {
      out.u8('H').varint(list.heads.size());
      list.heads.forEach(head -> head.write(out));
      out.u8(list.more ? 1 : 0).i64(list.checksum).varint(list.used).varint(list.quota);
      out.u8(list.takesGames ? 1 : 0).varint(list.devices.size());
      list.devices.forEach(
          device -> SyncWire.hex(out, device.id).text(device.name).i64(device.seenAt));
    } else if (this instanceof Blobs found) {
      SyncWire.blobs(out.u8('B'), found.blobs);
    } else if (this instanceof Moved moved) {
      out.u8('M').varint(moved.sequence).i64(moved.stamp);
    } else {
      out.u8('D');
    }
    return out.toArray();
  }

  static SyncAnswer decode(byte[] message) throws BadInputException {
    ByteReader in = new ByteReader(message, "The relay's answer");
    if (in.u8() != SyncWire.VERSION) {
      throw in.damaged("its version is unknown");
    }
    return switch (in.u8()) {
      case 'R' -> new Refused(Why.values()[in.varint(Why.values().length - 1)], in.text());
      case 'H' ->
          new Heads(
              heads(in),
              in.u8() != 0,
              in.i64(),
              in.varint(),
              in.varint(),
              in.u8() != 0,
              devices(in));
      case 'B' -> new Blobs(SyncWire.blobs(in));
      case 'M' -> new Moved(in.varint(), in.i64());
      case 'D' -> new Done();
      default -> throw in.damaged("its kind is unknown");
    };
  }

  private static List<ItemHead> heads(ByteReader in) throws BadInputException {
    List<ItemHead> heads = new ArrayList<>();
    for (int left = in.varint(Integer.MAX_VALUE); left > 0; left--) {
      heads.add(ItemHead.read(in));
    }
    return heads;
  }

  private static List<KnownDevice> devices(ByteReader in) throws BadInputException {
    List<KnownDevice> devices = new ArrayList<>();
    for (int left = in.varint(Integer.MAX_VALUE); left > 0; left--) {
      devices.add(new KnownDevice(SyncWire.hex(in, SyncWire.DEVICE_BYTES), in.text(), in.i64()));
    }
    return devices;
  }
}

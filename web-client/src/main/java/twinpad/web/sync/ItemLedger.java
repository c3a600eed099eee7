package twinpad.web.sync;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * What this device knows of an item's history.
 *
 * @param agreed the last version that both it and the relay are known to have had
 * @param sent the same, or a later one that is noted before it is sent, since a lid that closes
 *     loses the answer
 */
record ItemLedger(ItemVersion agreed, ItemVersion sent) {
  static final ItemLedger NONE = at(ItemVersion.NONE);

  private static final int FORMAT = 1;

  static ItemLedger at(ItemVersion version) {
    return new ItemLedger(version, version);
  }

  /** One that cannot be read counts as none, with which both sides are kept. */
  static ItemLedger decode(byte[] stored) {
    try {
      ByteReader in = new ByteReader(stored, "A note of sync");
      return in.u8() == FORMAT ? new ItemLedger(ItemVersion.read(in), ItemVersion.read(in)) : NONE;
    } catch (BadInputException missing) {
      return NONE;
    }
  }

  byte[] encode() {
    ByteWriter out = new ByteWriter().u8(FORMAT);
    agreed.write(out);
    sent.write(out);
    return out.toArray();
  }

  /** What both the relay's version and this device's were made from; none if that is unknown. */
  ItemVersion baseOf(ItemVersion theirs) {
    return theirs.follows(sent) ? sent : theirs.follows(agreed) ? agreed : ItemVersion.NONE;
  }
}

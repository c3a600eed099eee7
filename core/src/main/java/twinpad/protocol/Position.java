package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * A confirmed frame of one timeline. A timeline is named by the epoch and the state hash at which
 * it began: a relay that restarts may use an epoch's number again, but hardly for the same state.
 */
public record Position(int epoch, long origin, int frame) {
  /** Where a client stands before it has loaded any state. */
  public static final Position NONE = new Position(0, 0, 0);

  public static Position read(ByteReader in) throws BadInputException {
    return new Position(Wire.count(in), in.i64(), Wire.count(in));
  }

  public void write(ByteWriter out) {
    out.varint(epoch).i64(origin).varint(frame);
  }

  public Position at(int otherFrame) {
    return new Position(epoch, origin, otherFrame);
  }

  public boolean exists() {
    return epoch > 0;
  }
}

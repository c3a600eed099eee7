package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * A step in setting up the direct path between two players. The relay does not look into it.
 *
 * @param peer the id of the receiver or, as the relay passes it on, of the sender
 * @param attempt the same in all signals about one connection
 * @param text empty to ask the peer for a new connection
 * @param servers filled in by the relay: its STUN and TURN servers, as JSON
 */
public record Signal(String peer, int attempt, String text, String servers) implements Message {
  static final int TYPE = 24;

  /** A session description of a data channel has about 600. */
  private static final int MAX_BYTES = 4096;

  static Signal read(ByteReader in) throws BadInputException {
    return new Signal(
        Wire.secret(in), in.u8(), in.text(in.varint(MAX_BYTES)), in.text(in.varint(MAX_BYTES)));
  }

  @Override
  public void write(ByteWriter out) {
    out.u8(TYPE).text(peer).u8(attempt).text(text).text(servers);
  }
}

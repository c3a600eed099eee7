package twinpad.relay.cluster;

import java.nio.ByteBuffer;

/**
 * What one node publishes to another. Nodes of different releases exchange these during a rolling
 * upgrade, so the layout is fixed: a byte for the kind, the tunnel, the count, and the payload.
 *
 * @param count of the earlier envelopes in this direction, so that a lost one is noticed
 */
record NodeMessage(byte kind, long tunnel, int count, ByteBuffer payload) {
  /** The payload is the sender's node and the client's address, with a space between. */
  static final byte OPEN = 0;

  static final byte MESSAGE = 1;
  static final byte CLOSE = 2;

  static final int HEADER_BYTES = 1 + Long.BYTES + Integer.BYTES;

  static NodeMessage read(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    return new NodeMessage(in.get(), in.getLong(), in.getInt(), in.slice());
  }

  byte[] toBytes() {
    return ByteBuffer.allocate(HEADER_BYTES + payload.remaining())
        .put(kind)
        .putLong(tunnel)
        .putInt(count)
        .put(payload.duplicate())
        .array();
  }

  byte[] content() {
    byte[] content = new byte[payload.remaining()];
    payload.duplicate().get(content);
    return content;
  }
}

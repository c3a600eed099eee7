package twinpad.protocol;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The receiving end of a transfer. */
public final class Receiving {
  private final Transfer.Header header;
  private final Consumer<Message> out;
  private final byte[] content;
  private int length;

  public Receiving(Transfer.Header header, Consumer<Message> out) throws ProtocolException {
    if (header.length() == 0 || header.length() > Protocol.MAX_TRANSFER_BYTES) {
      throw new ProtocolException(
          Refusal.Reason.MALFORMED, "A transfer is empty or larger than 16 MiB.");
    }
    this.header = header;
    this.out = out;
    this.content = new byte[header.length()];
  }

  public Transfer.Header header() {
    return header;
  }

  public double progress() {
    return (double) length / content.length;
  }

  /** Acknowledges a chunk. After the last one, returns the content, checked against its header. */
  public @Nullable Parcel add(Transfer.Chunk chunk) throws ProtocolException {
    int expected = Math.min(Protocol.CHUNK_BYTES, content.length - length);
    if (chunk.offset() != length || chunk.data().length() != expected) {
      throw damaged();
    }
    System.arraycopy(chunk.data().toArray(), 0, content, length, expected);
    length += expected;
    Parcel parcel =
        length < content.length ? null : new Parcel(content, header.frame(), header.hash());
    if (parcel != null && !parcel.header(header.kind(), header.epoch()).equals(header)) {
      throw damaged();
    }
    out.accept(new Transfer.Received(header.kind(), length));
    return parcel;
  }

  private static ProtocolException damaged() {
    return new ProtocolException(Refusal.Reason.RECONNECT, "A transfer was damaged on the way.");
  }
}

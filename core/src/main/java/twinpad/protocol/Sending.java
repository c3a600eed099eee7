package twinpad.protocol;

import java.util.function.Consumer;
import twinpad.bytes.Bytes;

/** The sending end of a transfer. Few chunks are under way at once, so inputs overtake the rest. */
public final class Sending {
  private static final int WINDOW_BYTES = 4 * Protocol.CHUNK_BYTES;

  private final Parcel parcel;
  private final Transfer.Header header;
  private final Consumer<Message> out;
  private int sent;
  private int received;

  /** Sends the header and the first chunks. */
  public Sending(Parcel parcel, Transfer.Kind kind, int epoch, Consumer<Message> out) {
    this.parcel = parcel;
    this.header = parcel.header(kind, epoch);
    this.out = out;
    out.accept(header);
    received(0);
  }

  public Parcel parcel() {
    return parcel;
  }

  public int epoch() {
    return header.epoch();
  }

  public boolean done() {
    return received == header.length();
  }

  /** Takes the receiver's count, and sends the chunks that there is now room for. */
  public void received(int length) {
    received = Math.min(length, sent);
    while (sent < header.length() && sent - received < WINDOW_BYTES) {
      byte[] data = new byte[Math.min(Protocol.CHUNK_BYTES, header.length() - sent)];
      System.arraycopy(parcel.content(), sent, data, 0, data.length);
      out.accept(new Transfer.Chunk(header.kind(), sent, Bytes.copyOf(data)));
      sent += data.length;
    }
  }
}

package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/** In place of a hello: asks what a lobby plays, and with whom, without entering it. */
public record Peek(String secret) implements Message {
  static final int TYPE = 20;

  @Override
  public void write(ByteWriter out) {
    out.u8(TYPE).text(secret);
  }

  /** The relay's answer, after which it closes the connection. */
  public record Answer(String title, String host, int players, int seats, boolean locked)
      implements Message {
    static final int TYPE = 21;

    public Answer {
      title = Wire.line(title, Listing.MAX_TITLE);
      host = Wire.line(host, Protocol.MAX_NAME);
    }

    static Answer read(ByteReader in) throws BadInputException {
      return new Answer(
          in.text(),
          in.text(),
          in.varint(Protocol.MAX_SEATS),
          in.varint(Protocol.MAX_SEATS),
          Wire.flag(in));
    }

    @Override
    public void write(ByteWriter out) {
      out.u8(TYPE).text(title).text(host).u8(players).u8(seats).u8(Wire.bit(locked));
    }
  }
}

package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;

/** A lobby's game. The identity means nothing to the relay. */
public record Listing(Bytes identity, String title) {
  private static final int MAX_IDENTITY_BYTES = 4096;
  static final int MAX_TITLE = 120;

  public Listing {
    title = Wire.line(title, MAX_TITLE);
  }

  static Listing read(ByteReader in) throws BadInputException {
    return new Listing(Bytes.copyOf(in.raw(in.varint(MAX_IDENTITY_BYTES))), in.text());
  }

  void write(ByteWriter out) {
    out.block(identity.toArray()).text(title);
  }
}

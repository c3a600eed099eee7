package twinpad.protocol;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * A connection's first message.
 *
 * @param core the version of the emulation, which all members of a lobby must share
 * @param token proves who the member is; the client makes it up, and only the relay sees it
 * @param memory the lobby as the client last knew it, which the relay opens if it has none such
 * @param charter the one that came with that memory; null in protocol 1
 * @param changesGames whether the client can follow the lobby to another game
 */
public record Hello(
    int core,
    String secret,
    String token,
    String name,
    boolean watching,
    @Nullable Roster memory,
    @Nullable Charter charter,
    boolean changesGames)
    implements Message {
  static final int TYPE = 1;

  public Hello {
    name = Wire.line(name, Protocol.MAX_NAME);
  }

  /** A hello of protocol 1. */
  public Hello(
      int core,
      String secret,
      String token,
      String name,
      boolean watching,
      @Nullable Roster memory) {
    this(core, secret, token, name, watching, memory, null, false);
  }

  static Hello read(ByteReader in) throws BadInputException {
    int version = in.u8();
    if (version != Protocol.VERSION && version != Protocol.SECOND_VERSION) {
      throw new ProtocolException(
          Refusal.Reason.VERSION,
          "This relay does not speak version "
              + version
              + " of the protocol. Update the older of the relay and your Twinpad.");
    }
    boolean second = version == Protocol.SECOND_VERSION;
    return new Hello(
        Wire.count(in),
        Wire.secret(in),
        Wire.secret(in),
        in.text(),
        Wire.flag(in),
        in.varint(Roster.TYPE) == Roster.TYPE ? Roster.read(in) : null,
        second ? readCharter(in) : null,
        second && Wire.flag(in));
  }

  private static Charter readCharter(ByteReader in) throws BadInputException {
    if (in.u8() != Charter.TYPE) {
      throw in.damaged("it has no charter");
    }
    return Charter.read(in);
  }

  @Override
  public void write(ByteWriter out) {
    out.u8(TYPE).u8(charter == null ? Protocol.VERSION : Protocol.SECOND_VERSION);
    out.varint(core).text(secret).text(token).text(name);
    out.u8(Wire.bit(watching));
    if (memory == null) {
      out.u8(0);
    } else {
      memory.write(out);
    }
    if (charter != null) {
      charter.write(out);
      out.u8(Wire.bit(changesGames));
    }
  }
}

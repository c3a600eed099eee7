package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/** The relay's last message before it closes a connection. The text is for the player. */
public record Refusal(Reason reason, String text) implements Message {
  static final int TYPE = 2;

  /** Why a connection ended. */
  public enum Reason {
    VERSION,
    MALFORMED,
    NO_LOBBY,
    FULL,
    LOCKED,
    KEY,
    ORIGIN,
    REMOVED,
    REPLACED,
    TIMEOUT,
    BAD_STATE,
    LIMIT,
    BUSY,
    RECONNECT,
    UNREACHABLE,
    LEFT;

    /** Whether a member should come back without being asked. */
    public boolean passes() {
      return this == BUSY || this == RECONNECT || this == UNREACHABLE;
    }
  }

  public Refusal {
    text = Wire.line(text, Protocol.MAX_TEXT);
  }

  static Refusal read(ByteReader in) throws BadInputException {
    return new Refusal(Wire.choice(in, Reason.values()), in.text());
  }

  @Override
  public void write(ByteWriter out) {
    out.u8(TYPE).u8(Wire.code(reason)).text(text);
  }
}

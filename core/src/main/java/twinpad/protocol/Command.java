package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/** Something that a member asks of the lobby. The relay decides whether it may. */
public record Command(Kind kind, int number, String text) implements Message {
  static final int TYPE = 4;

  /** What is asked. */
  public enum Kind {
    CHAT,
    RENAME,
    LEAVE,
    SEAT,
    PAUSE,
    RESUME,
    /** Go on without the players who are away. They keep their seats. */
    PLAY_ON,
    /** Everyone stores the same confirmed frame. */
    SAVE,
    /** Says who pressed Reset. The button itself travels with that player's controls. */
    RESET,
    LOCK,
    UNLOCK,
    SEND_GAME,
    KEEP_GAME,
    REMOVE,
    SEATS,
    /** Waits for a seat if the number is 1, and otherwise stops waiting. */
    QUEUE,
    /** The first who waits takes the seat of the one who has played longest, who then waits. */
    ROTATE,
    /** Lets all who were removed come back. */
    PARDON,
    /** Keeps the lobby under the name in the text or, if that is empty, no longer. */
    ROOM;

    /** Whether a relay of protocol 1 knows it. */
    public boolean isInFirstVersion() {
      return compareTo(SEATS) <= 0;
    }
  }

  public Command {
    text = Wire.line(text, kind == Kind.RENAME ? Protocol.MAX_NAME : Protocol.MAX_TEXT);
  }

  public static Command of(Kind kind) {
    return new Command(kind, 0, "");
  }

  public static Command chat(String text) {
    return new Command(Kind.CHAT, 0, text);
  }

  public static Command rename(String name) {
    return new Command(Kind.RENAME, 0, name);
  }

  /** Moves a member to a seat, or to none. Whoever sat there gets the member's old place. */
  public static Command seat(String memberId, int seat) {
    return new Command(Kind.SEAT, seat, memberId);
  }

  public static Command remove(String memberId) {
    return new Command(Kind.REMOVE, 0, memberId);
  }

  public static Command seats(int count) {
    return new Command(Kind.SEATS, count, "");
  }

  static Command read(ByteReader in) throws BadInputException {
    return new Command(Wire.choice(in, Kind.values()), (byte) in.u8(), in.text());
  }

  @Override
  public void write(ByteWriter out) {
    out.u8(TYPE).u8(Wire.code(kind)).u8(number).text(text);
  }
}

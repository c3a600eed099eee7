package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/** Something that happened in the lobby: who did it, and on which confirmed frame. */
public record Notice(Kind kind, String who, int frame, String text) implements Message {
  static final int TYPE = 5;

  /** What happened. */
  public enum Kind {
    CHAT,
    JOINED,
    LEFT,
    AWAY,
    BACK,
    REMOVED,
    HOST,
    SEATED,
    PAUSED,
    RESUMED,
    SAVED,
    RESET,
    LOADED,
    REWOUND,
    SYNCED,
    DESYNC,
    UNSTABLE,
    UPDATE,
    /** The game cannot be sent, for the reason in the text. */
    NO_GAME,
    /** A command or an offered state was turned down, for the reason in the text. */
    DECLINED
  }

  public Notice {
    who = Wire.line(who, Protocol.MAX_NAME);
    text = Wire.line(text, Protocol.MAX_TEXT);
  }

  /** The notice as the player reads it. */
  public String sentence() {
    return switch (kind) {
      case CHAT -> who + ": " + text;
      case JOINED -> who + " joined.";
      case LEFT -> who + " left.";
      case AWAY -> who + " is away.";
      case BACK -> who + " is back.";
      case REMOVED -> who + " was removed.";
      case HOST -> who + " is now the host.";
      case SEATED -> who + (text.isEmpty() ? " is now watching." : " now has pad " + text + ".");
      case PAUSED -> who + " paused the game.";
      case RESUMED -> who + " resumed the game.";
      case SAVED -> who + " saved the game.";
      case RESET -> who + " pressed Reset.";
      case LOADED ->
          who + (text.isEmpty() ? " loaded a save." : " changed the game to " + text + ".");
      case REWOUND -> who + " rewound the game.";
      case SYNCED -> text.isEmpty() ? "Session synced — play resumes" : "Session synced — " + text;
      case DESYNC -> "The games differed at frame " + frame + ". Repairing.";
      case UNSTABLE ->
          "The games differed three times in a minute, so play has stopped. One device does not run this game exactly like the others.";
      case UPDATE ->
          !text.isEmpty()
              ? text
              : "You and "
                  + who
                  + " run different releases of Twinpad. Whoever has the older one must reload or update; the game then resumes in this lobby.";
      case NO_GAME, DECLINED -> text;
    };
  }

  static Notice read(ByteReader in) throws BadInputException {
    return new Notice(Wire.choice(in, Kind.values()), in.text(), Wire.count(in), in.text());
  }

  @Override
  public void write(ByteWriter out) {
    out.u8(TYPE).u8(Wire.code(kind)).text(who).varint(frame).text(text);
  }
}

package twinpad.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Sha256;

/** The protocol's fixed numbers and names, and the one place where messages become bytes. */
public final class Protocol {
  /** The first version, which every relay speaks. */
  public static final int VERSION = 1;

  /** Adds the direct path, and lobbies that are bound to their members and can change games. */
  public static final int SECOND_VERSION = 2;

  public static final int MAX_SEATS = 4;
  public static final int NO_SEAT = -1;
  public static final int CHUNK_BYTES = 16 * 1024;
  public static final int MAX_TRANSFER_BYTES = 16 << 20;
  public static final int MAX_MEMBERS = 128;

  /** Lobby secrets and seat tokens are this many random bytes, written in hex. */
  public static final int SECRET_BYTES = 16;

  /** A year of play. It leaves room to count on without overflow. */
  static final int MAX_COUNT = 2_000_000_000;

  static final int MAX_NAME = 24;
  static final int MAX_TEXT = 500;

  private Protocol() {}

  /** A member's public name. Anyone can check a token against it, and nobody can work one out. */
  public static String memberId(String token) {
    return digest("member " + token);
  }

  /** Shows a relay that asks for a key that this one lobby may be opened, without the key. */
  public static String permit(String key, String secret) {
    return key.isEmpty() ? "" : digest("permit " + secret + " " + key);
  }

  /** A lobby's name for logs and clusters, which does not let anyone in. */
  public static String lobbyId(String secret) {
    return digest("lobby " + secret);
  }

  /**
   * The host makes up a key. The other members' key follows from it, and the link's secret from
   * that one. So a relay that knows only the link can check both, and the link gives away neither.
   */
  public static String membersKey(String hostKey) {
    return digest("members " + hostKey);
  }

  /** The secret of the lobby that has this {@link #membersKey}. */
  public static String secretOf(String membersKey) {
    return digest("link " + membersKey);
  }

  public static boolean isSecret(String text) {
    for (int i = 0; i < text.length(); i++) {
      if ("0123456789abcdef".indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return text.length() == 2 * SECRET_BYTES;
  }

  public static byte[] encode(Message message) {
    ByteWriter out = new ByteWriter();
    message.write(out);
    return out.toArray();
  }

  public static Message decode(byte[] bytes) throws ProtocolException {
    return decode(reader(bytes), null);
  }

  /** The reader that {@link #decode(ByteReader, InputBatch)} takes. */
  public static ByteReader reader(byte[] bytes) {
    return new ByteReader(bytes, "A message");
  }

  /**
   * The same for one who reads many messages: a batch, or a single input, is read into {@code
   * spare}.
   */
  public static Message decode(ByteReader in, @Nullable InputBatch spare) throws ProtocolException {
    try {
      Message message = read(in, spare);
      if (in.remaining() > 0) {
        throw in.damaged("it is too long");
      }
      return message;
    } catch (ProtocolException refusal) {
      throw refusal;
    } catch (BadInputException malformed) {
      throw new ProtocolException(Refusal.Reason.MALFORMED, malformed.getMessage());
    }
  }

  private static Message read(ByteReader in, @Nullable InputBatch spare) throws BadInputException {
    return switch (in.u8()) {
      case Hello.TYPE -> Hello.read(in);
      case Refusal.TYPE -> Refusal.read(in);
      case Roster.TYPE -> Roster.read(in);
      case Command.TYPE -> Command.read(in);
      case Notice.TYPE -> Notice.read(in);
      case Message.Ping.TYPE -> Message.Ping.read(in);
      case Message.Pong.TYPE -> Message.Pong.read(in);
      case Message.Standing.TYPE -> new Message.Standing(Position.read(in));
      case Message.Ready.TYPE -> Message.Ready.read(in);
      case Message.Reject.TYPE -> Message.Reject.read(in);
      case Message.Adopt.TYPE -> Message.Adopt.read(in);
      case Message.Epoch.TYPE -> Message.Epoch.read(in);
      case Message.Mismatch.TYPE -> Message.Mismatch.read(in);
      case Input.TYPE -> spare == null ? Input.read(in) : spare.readOne(in);
      case Log.TYPE -> Log.read(in);
      case Transfer.Request.TYPE -> Transfer.Request.read(in);
      case Transfer.Header.TYPE -> Transfer.Header.read(in);
      case Transfer.Chunk.TYPE -> Transfer.Chunk.read(in);
      case Transfer.Received.TYPE -> Transfer.Received.read(in);
      case Peek.TYPE -> new Peek(Wire.secret(in));
      case Peek.Answer.TYPE -> Peek.Answer.read(in);
      case Message.Welcome.TYPE -> new Message.Welcome();
      case Charter.TYPE -> Charter.read(in);
      case Signal.TYPE -> Signal.read(in);
      case GameChange.TYPE -> new GameChange(Listing.read(in), Wire.flag(in));
      case InputBatch.TYPE -> InputBatch.read(in, spare);
      case Message.Quality.TYPE -> Message.Quality.read(in);
      default -> throw in.damaged("its type is unknown");
    };
  }

  static String digest(String text) {
    return Sha256.of(text.getBytes(UTF_8)).hex().substring(0, 2 * SECRET_BYTES);
  }
}

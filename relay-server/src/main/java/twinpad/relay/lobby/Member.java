package twinpad.relay.lobby;

import org.jspecify.annotations.Nullable;
import twinpad.protocol.Message;
import twinpad.protocol.Position;
import twinpad.protocol.Protocol;

/** One player or spectator. It outlasts its connections. */
final class Member {
  final String id;
  String name;
  int seat;

  /** The game holds while this member cannot play. */
  boolean awaited;

  @Nullable Connection connection;
  long awaySince;

  /** Where it stood when it said that it has the game; null until then. */
  @Nullable Position position;

  boolean wantsGame;

  /** The frame at which its movie starts; null if it has not said, or has been sent another's. */
  @Nullable Integer movieStart;

  /** It is on the timeline, and is sent the inputs. */
  boolean following;

  /** It knows the confirmed inputs before this frame. */
  int sent;

  /** It has learnt of confirmed frames, from a forwarded input, since the last tick. */
  boolean informed;

  int roundTrip;
  int depth = Byte.MAX_VALUE;

  Member(String id, String name, int seat, long now) {
    this.id = id;
    this.name = name;
    this.seat = seat;
    this.awaySince = now;
  }

  boolean connected() {
    return connection != null;
  }

  boolean seated() {
    return seat != Protocol.NO_SEAT;
  }

  boolean hasGame() {
    return position != null;
  }

  void send(Message message) {
    send(Protocol.encode(message));
  }

  void send(byte[] message) {
    if (connection != null) {
      connection.send(message);
    }
  }

  void detach(long now) {
    connection = null;
    awaySince = now;
    position = null;
    wantsGame = false;
    following = false;
  }
}

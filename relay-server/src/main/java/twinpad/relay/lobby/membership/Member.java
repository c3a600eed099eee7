package twinpad.relay.lobby.membership;

import org.jspecify.annotations.Nullable;
import twinpad.protocol.InputPath;
import twinpad.protocol.Listing;
import twinpad.protocol.Message;
import twinpad.protocol.Position;
import twinpad.protocol.Protocol;

/** One player or spectator. It outlasts its connections. */
public final class Member {
  public final String id;
  public String name;
  public int seat;

  /** The game holds while this member cannot play. */
  public boolean awaited;

  public @Nullable Outlet connection;
  public long awaySince;

  /** It is known only from a roster that was remembered, and has not been here since. */
  public boolean remembered;

  /** What its present or last connection can do. */
  public boolean speaksSecondVersion;

  public boolean changesGames;

  /** The game that its messages are about. */
  public @Nullable Listing game;

  /** The number of the first line of chat that is meant for it. */
  public long firstChatLine;

  /** Higher for those who sat down later. */
  public long seatedAt;

  /** Where it stood when it said that it has the game; null until then. */
  public @Nullable Position position;

  public boolean wantsGame;

  /** It wants the game, and has been told that nobody here has it. */
  public boolean lacksDonor;

  /** The frame at which its movie starts; null if it has not said, or has been sent another's. */
  public @Nullable Integer movieStart;

  /** It is on the timeline, and is sent the inputs. */
  public boolean following;

  /** It knows the confirmed inputs before this frame. */
  public int sent;

  /** It has learnt of confirmed frames, from a forwarded input, since the last tick. */
  public boolean informed;

  /** The worst by which the others' inputs reach it, as it has last said. */
  public InputPath path = InputPath.RELAY;

  public int roundTrip;
  public int depth = Byte.MAX_VALUE;

  public Member(String id, String name, int seat, long now) {
    this.id = id;
    this.name = name;
    this.seat = seat;
    this.awaySince = now;
  }

  public boolean connected() {
    return connection != null;
  }

  public boolean seated() {
    return seat != Protocol.NO_SEAT;
  }

  public boolean hasGame() {
    return position != null;
  }

  public void send(Message message) {
    send(Protocol.encode(message));
  }

  public void send(byte[] message) {
    if (connection != null) {
      connection.send(message);
    }
  }

  public void detach(long now) {
    connection = null;
    path = InputPath.RELAY;
    awaySince = now;
    forgetGame();
  }

  public void forgetGame() {
    position = null;
    wantsGame = false;
    lacksDonor = false;
    following = false;
    movieStart = null;
  }
}

package twinpad.relay.lobby.connection;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.Bytes;
import twinpad.protocol.Hello;
import twinpad.protocol.Listing;
import twinpad.protocol.Message;
import twinpad.protocol.Presence;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Roster;

/** A client that is wired straight to the lobbies, and keeps what they send. */
final class Visitor implements Link {
  static final String SECRET = "5".repeat(32);

  final List<Message> heard = new ArrayList<>();
  final Inbox inbox;
  final String token;
  private final String address;
  boolean closed;

  Visitor(Relay relay, String address, int number) {
    this.address = address;
    token = "%032x".formatted(number);
    inbox = relay.connect(this);
  }

  Visitor host(String secret) {
    return open(secret, Presence.AWAY);
  }

  /** Brings back a lobby that it has been in. */
  Visitor restore(String secret) {
    return open(secret, Presence.READY);
  }

  private Visitor open(String secret, Presence remembered) {
    Listing game = new Listing(Bytes.copyOf(new byte[33]), "Toy");
    Roster.Entry self = new Roster.Entry(Protocol.memberId(token), "Host", 0, remembered, false);
    return say(new Hello(1, secret, token, "", false, Roster.opening(game, self, 3, 2, true, "")));
  }

  Visitor join(boolean watching) {
    return say(new Hello(1, SECRET, token, "", watching, null));
  }

  Visitor say(Message message) {
    inbox.receive(Protocol.encode(message));
    return this;
  }

  /** The last message of this type, or null. */
  <T extends Message> T last(Class<T> type) {
    for (int i = heard.size() - 1; i >= 0; i--) {
      if (type.isInstance(heard.get(i))) {
        return type.cast(heard.get(i));
      }
    }
    return null;
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public void send(byte[] message) {
    try {
      heard.add(Protocol.decode(message));
    } catch (ProtocolException malformed) {
      throw new AssertionError("The relay sent what it would not take itself.", malformed);
    }
  }

  @Override
  public void close() {
    closed = true;
  }
}

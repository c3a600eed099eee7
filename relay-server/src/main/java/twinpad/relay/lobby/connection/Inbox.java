package twinpad.relay.lobby.connection;

/** Where one socket's messages go. Calls to {@link #receive} come one at a time. */
public interface Inbox {
  void receive(byte[] message);

  /** The socket has closed. It may be said more than once, from any thread. */
  void closed();
}

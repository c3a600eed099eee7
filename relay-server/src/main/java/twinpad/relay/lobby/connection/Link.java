package twinpad.relay.lobby.connection;

/** One client's socket, as the lobbies see it. No call blocks, and none calls back. */
public interface Link {
  /** The client's address, to which the limits for each address apply. */
  String address();

  void send(byte[] message);

  /** Closes the socket after what was sent. */
  void close();
}

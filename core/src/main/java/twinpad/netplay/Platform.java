package twinpad.netplay;

import org.jspecify.annotations.Nullable;
import twinpad.machine.Machine;

/** The clock, randomness and socket of whatever runs a {@link NetplayClient}. */
public interface Platform {
  /** Milliseconds on a clock that never goes back. */
  double now();

  /** Bytes that nobody can guess. */
  byte[] randomBytes(int count);

  /**
   * Opens a new socket to the relay. Later, never from inside this call, reports to the client's
   * {@code opened}, {@code received} and {@code closed}.
   */
  void connect();

  void send(byte[] message);

  /** The same for an array that the caller uses again. */
  default void sendBorrowed(byte[] message) {
    send(message.clone());
  }

  /** Closes the socket after what was sent, and reports nothing more of it. */
  void disconnect();

  /** Only consoles of the same version can play together. */
  default int coreVersion() {
    return Machine.CORE_VERSION;
  }

  /** The earliest version that this console can still play as, in a lobby that runs that one. */
  default int oldestCoreVersion() {
    return coreVersion();
  }

  /**
   * Starts a connection straight to another player; null where there are none.
   *
   * @param servers as in a {@link twinpad.protocol.Signal}
   * @param offers whether this side signals first
   */
  default @Nullable Channel openChannel(String servers, boolean offers, Channel.Listener listener) {
    return null;
  }
}

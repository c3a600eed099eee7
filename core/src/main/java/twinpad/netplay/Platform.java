package twinpad.netplay;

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
}

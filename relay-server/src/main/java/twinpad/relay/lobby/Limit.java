package twinpad.relay.lobby;

import java.util.Locale;
import twinpad.protocol.Protocol;

/** Each limit of a relay: its name for the operator, its default and the range that can work. */
public enum Limit {
  /** Size of one message. */
  MESSAGE_KIB(32, 20, 1024),
  /** Size of one game or state. */
  TRANSFER_KIB(8192, 1, 16_384),
  /** Memory for all transfers together. */
  TRANSFER_MEMORY_MIB(64, 1, 1 << 20),
  /** Of that, for the lobbies that one address has opened. */
  TRANSFER_MEMORY_PER_ADDRESS_MIB(12, 1, 1 << 20),
  /** From one connection, with bursts of five seconds' worth. */
  MESSAGES_PER_SECOND(300, 100, 1_000_000),
  /** Chat lines, commands and transfers from one connection. */
  COMMANDS_PER_SECOND(10, 1, 1_000_000),
  /** Waiting for a reader, before it is dropped. */
  QUEUE_KIB(512, 128, 1 << 20),
  /** In all. */
  CONNECTIONS(8192, 1, 1_000_000),
  /** At once. */
  CONNECTIONS_PER_ADDRESS(128, 1, 1_000_000),
  /** New ones in a minute. */
  LOBBIES_PER_ADDRESS(30, 1, 1_000_000),
  /** In all; each keeps a log of at most 32 KiB. */
  LOBBIES(2000, 1, 1_000_000),
  /** Players and spectators in one lobby. */
  MEMBERS(64, 2, Protocol.MAX_MEMBERS),
  /** Before a connection counts as lost. */
  SILENCE_SECONDS(5, 2, 3600),
  /** For which an empty lobby, or a seat that nobody waits for, is kept. */
  IDLE_SECONDS(600, 1, 1_000_000),
  /** Stored for one synced library. */
  LIBRARY_MIB(256, 1, 1 << 20),
  /** Stored for all of them together. */
  LIBRARIES_MIB(4096, 1, 1 << 30),
  /** Tries to make a new one, in an hour. */
  LIBRARIES_PER_ADDRESS(20, 1, 1_000_000),
  /** From one address, with bursts of five seconds' worth. */
  SYNC_REQUESTS_PER_SECOND(100, 1, 1_000_000);

  private final int standard;
  private final int least;
  private final int most;

  Limit(int standard, int least, int most) {
    this.standard = standard;
    this.least = least;
    this.most = most;
  }

  /** The name on the command line, as in {@code messages-per-second}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public int standard() {
    return standard;
  }

  public static Limit named(String label) {
    for (Limit limit : values()) {
      if (limit.label().equals(label)) {
        return limit;
      }
    }
    throw new IllegalArgumentException("There is no limit called " + label + ".");
  }

  void check(int value) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "The limit " + label() + " must be from " + least + " to " + most + ".");
    }
  }
}

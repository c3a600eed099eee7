package twinpad.relay.lobby.connection;

import java.util.function.BooleanSupplier;
import twinpad.protocol.ProtocolException;

/** Settles which relay runs a lobby, when there are several. */
public interface Ownership {
  /** A lone relay owns every lobby for ever. */
  Ownership ALONE = (lobbyId, client) -> new Here(() -> true, () -> {});

  /**
   * Finds the lobby's owner, making it this relay if it has none. It may block for a moment.
   *
   * @throws ProtocolException if that cannot be settled now
   */
  Claim claim(String lobbyId, Link client) throws ProtocolException;

  /** Where a lobby runs. */
  sealed interface Claim {}

  /**
   * This relay may run the lobby for as long as {@code valid} says so. Once false, it stays false.
   */
  record Here(BooleanSupplier valid, Runnable release) implements Claim {}

  /** Another relay runs it, and takes the client's messages through this inbox. */
  record Elsewhere(Inbox owner) implements Claim {}
}

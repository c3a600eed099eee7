package twinpad.relay.lobby.membership;

import org.jspecify.annotations.Nullable;
import twinpad.protocol.Refusal;

/** A member's present connection, as its lobby uses it. Neither call blocks or calls back. */
public interface Outlet {
  void send(byte[] message);

  /** Ends the connection, and tells the client why if there is a reason. */
  void end(@Nullable Refusal refusal);
}

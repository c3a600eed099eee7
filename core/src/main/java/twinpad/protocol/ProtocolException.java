package twinpad.protocol;

import twinpad.bytes.BadInputException;

/** Ends a connection, for a reason that the other side is told. */
public final class ProtocolException extends BadInputException {
  private static final long serialVersionUID = 1;

  private final Refusal.Reason reason;

  public ProtocolException(Refusal.Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  public Refusal refusal() {
    return new Refusal(reason, getMessage());
  }
}

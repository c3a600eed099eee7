package twinpad.protocol;

/** A way by which a player's inputs arrive, from the best to the worst. */
public enum InputPath {
  /** Datagrams from device to device. */
  DIRECT,
  /** Datagrams through a TURN server. */
  TURN,
  /** The relay's WebSocket. */
  RELAY
}

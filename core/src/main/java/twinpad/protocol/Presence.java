package twinpad.protocol;

/** How far a member has come. */
public enum Presence {
  /** Connected, and perhaps still without the game. */
  JOINED,
  /** Receiving the game or a state. */
  LOADING,
  /** Has all that it needs, and waits for the others. */
  READY,
  /** Follows the shared game. */
  ACTIVE,
  /** Not connected. Its seat is kept. */
  AWAY
}

package twinpad.netplay;

/** What a player's screen should show of the shared game. */
public enum Stage {
  CONNECTING,
  /** The game cannot be sent, so the player must open a copy. */
  NEEDS_GAME,
  /** The lobby waits for friends, and the host plays on alone. */
  OPEN,
  SYNCING,
  PLAYING,
  PAUSED,
  /** The game holds for someone who is away or has left. */
  WAITING,
  RECONNECTING,
  ENDED
}

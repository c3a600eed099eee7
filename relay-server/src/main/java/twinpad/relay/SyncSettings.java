package twinpad.relay;

/**
 * Where a relay keeps users' libraries.
 *
 * @param data a folder for SQLite, or a {@code jdbc:postgresql:} address
 * @param takesGames whether games' files are synced as well as saves
 */
public record SyncSettings(String data, boolean takesGames) {
  /** An address may hold a password. */
  @Override
  public String toString() {
    return data.startsWith("jdbc:") ? "PostgreSQL" : data;
  }
}

package twinpad.relay.library;

import java.sql.SQLException;
import java.util.List;
import twinpad.protocol.sync.SyncAnswer.KnownDevice;

/** The devices of a library that is locked. */
final class StoredDevices {
  /** A wiped browser comes back as a new device, so past this the longest unseen one is dropped. */
  private static final int MOST_LISTED = 20;

  private static final int MOST_REMOVED = 100;

  /** A device asks every few seconds, and most of those need not write. */
  private static final long SEEN_STEP_MILLIS = 60_000;

  private final Sql sql;
  private final String library;

  StoredDevices(Sql sql, String library) {
    this.sql = sql;
    this.library = library;
  }

  boolean isRemoved(String id) throws SQLException {
    return sql.number("SELECT removed FROM devices WHERE library = ? AND id = ?", library, id) == 1;
  }

  /** Notes that a device is here, and lists all that have not been removed. */
  List<KnownDevice> greet(String id, String name, long now) throws SQLException {
    List<KnownDevice> known = listed();
    if (known.stream()
        .anyMatch(
            it ->
                it.id().equals(id)
                    && it.name().equals(name)
                    && Math.abs(now - it.seenAt()) < SEEN_STEP_MILLIS)) {
      return known;
    }
    enter(id, name, now, 0, MOST_LISTED);
    sql.update("UPDATE libraries SET seen_at = ? WHERE name = ?", now, library);
    return listed();
  }

  void remove(String id, long now) throws SQLException {
    enter(id, "", now, 1, MOST_REMOVED);
  }

  private void enter(String id, String name, long now, int removed, int most) throws SQLException {
    sql.update("DELETE FROM devices WHERE library = ? AND id = ?", library, id);
    String alike = " FROM devices WHERE library = ? AND removed = ?";
    sql.update(
        "DELETE" + alike + " AND id NOT IN (SELECT id" + alike + " ORDER BY seen_at DESC LIMIT ?)",
        library,
        removed,
        library,
        removed,
        most - 1);
    sql.update("INSERT INTO devices VALUES (?, ?, ?, ?, ?)", library, id, name, now, removed);
  }

  private List<KnownDevice> listed() throws SQLException {
    return sql.rows(
        "SELECT id, name, seen_at FROM devices WHERE library = ? AND removed = 0 ORDER BY name, id",
        row -> new KnownDevice(row.getString(1), row.getString(2), row.getLong(3)),
        library);
  }
}

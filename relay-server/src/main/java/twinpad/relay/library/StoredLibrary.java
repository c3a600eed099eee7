package twinpad.relay.library;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import twinpad.protocol.sync.ItemHead;
import twinpad.protocol.sync.SyncRequest;

/** The heads and blobs of one library, which is locked for as long as the transaction lasts. */
final class StoredLibrary {
  /** What an empty library counts for, so that the total also bounds their number. */
  static final int EMPTY_BYTES = 16 * 1024;

  /** What a row counts for beside its content. */
  private static final int ROW_BYTES = 200;

  private static final int DIGEST_DIGITS = 64;
  private static final int HEADS_AT_ONCE = 100;
  private static final String HEADS = "SELECT item, move, stamp, device, blobs, note FROM heads";

  final String name;
  final String tokenHash;

  private final Sql sql;
  private long moves;
  private long checksum;
  private long bytes;

  private StoredLibrary(Sql sql, String name, ResultSet row) throws SQLException {
    this.sql = sql;
    this.name = name;
    tokenHash = row.getString(1);
    moves = row.getLong(2);
    checksum = row.getLong(3);
    bytes = row.getLong(4);
  }

  static Optional<StoredLibrary> lock(Sql sql, String name) throws SQLException {
    return sql.row(
        "SELECT token_hash, moves, checksum, bytes FROM libraries WHERE name = ?" + sql.forUpdate,
        row -> new StoredLibrary(sql, name, row),
        name);
  }

  static void create(Sql sql, String name, String tokenHash, long now) throws SQLException {
    sql.update(
        "INSERT INTO libraries VALUES (?, ?, 0, 0, ?, ?) ON CONFLICT DO NOTHING",
        name,
        tokenHash,
        EMPTY_BYTES,
        now);
  }

  static long bytesOfAll(Sql sql) throws SQLException {
    return sql.number("SELECT SUM(bytes) FROM libraries");
  }

  /** The libraries that have blobs to collect. */
  static List<String> withExpiredBlobs(Sql sql, long now) throws SQLException {
    return sql.rows(
        "SELECT DISTINCT library FROM loose WHERE expires_at <= ?", row -> row.getString(1), now);
  }

  static long cost(byte[] blob) {
    return ROW_BYTES + (long) blob.length;
  }

  static long cost(List<String> blobs, byte[] note) {
    return (1L + blobs.size()) * ROW_BYTES + note.length;
  }

  void destroy() throws SQLException {
    sql.update("DELETE FROM libraries WHERE name = ?", name);
  }

  long checksum() {
    return checksum;
  }

  long bytes() {
    return bytes;
  }

  /** Without the blobs that no head holds. */
  long heldBytes() throws SQLException {
    return bytes
        - sql.number(
            "SELECT SUM(bytes) FROM loose JOIN blobs USING (library, digest) WHERE library = ?",
            name);
  }

  Optional<ItemHead> head(String item) throws SQLException {
    return sql.row(HEADS + " WHERE library = ? AND item = ?", StoredLibrary::head, name, item);
  }

  /** The next few that moved after this one, in the order of their moves. */
  List<ItemHead> headsAfter(long move) throws SQLException {
    return sql.rows(
        HEADS + " WHERE library = ? AND move > ? ORDER BY move LIMIT " + HEADS_AT_ONCE,
        StoredLibrary::head,
        name,
        move);
  }

  private static ItemHead head(ResultSet row) throws SQLException {
    String joined = row.getString(5);
    List<String> blobs = new ArrayList<>();
    for (int at = 0; at < joined.length(); at += DIGEST_DIGITS) {
      blobs.add(joined.substring(at, at + DIGEST_DIGITS));
    }
    return new ItemHead(
        row.getString(1), row.getLong(2), row.getLong(3), row.getString(4), blobs, row.getBytes(6));
  }

  boolean has(String digest) throws SQLException {
    return sql.number("SELECT 1 FROM blobs WHERE library = ? AND digest = ?", name, digest) == 1;
  }

  Optional<byte[]> blob(String digest) throws SQLException {
    return sql.row(
        "SELECT content FROM blobs WHERE library = ? AND digest = ?",
        row -> row.getBytes(1),
        name,
        digest);
  }

  /** Keeps a blob until that time, and for good if a head takes it. */
  void put(String digest, byte[] blob, long expiresAt) throws SQLException {
    if (sql.update(
            "INSERT INTO blobs VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
            name,
            digest,
            cost(blob),
            blob)
        == 1) {
      charge(cost(blob));
    }
    loosenIfUnheld(digest, false, expiresAt);
  }

  /** Gives an item its next head. The blobs that only the old one held stay until that time. */
  ItemHead move(SyncRequest.MoveHead move, String device, long stamp, long expiresAt)
      throws SQLException {
    Optional<ItemHead> old = head(move.item());
    Set<String> before = new LinkedHashSet<>(old.map(ItemHead::blobs).orElse(List.of()));
    Set<String> after = new LinkedHashSet<>(move.blobs());
    for (String digest : after) {
      if (!before.remove(digest)) {
        sql.update("INSERT INTO holds VALUES (?, ?, ?)", name, digest, move.item());
        sql.update("DELETE FROM loose WHERE library = ? AND digest = ?", name, digest);
      }
    }
    for (String digest : before) {
      sql.update(
          "DELETE FROM holds WHERE library = ? AND digest = ? AND item = ?",
          name,
          digest,
          move.item());
      loosenIfUnheld(digest, true, expiresAt);
    }
    moves++;
    checksum ^= stamp ^ old.map(ItemHead::stamp).orElse(ItemHead.NO_STAMP);
    sql.update("DELETE FROM heads WHERE library = ? AND item = ?", name, move.item());
    sql.update(
        "INSERT INTO heads VALUES (?, ?, ?, ?, ?, ?, ?)",
        name,
        move.item(),
        moves,
        stamp,
        device,
        String.join("", move.blobs()),
        move.note());
    sql.update(
        "UPDATE libraries SET moves = ?, checksum = ? WHERE name = ?", moves, checksum, name);
    charge(
        cost(move.blobs(), move.note())
            - old.map(head -> cost(head.blobs(), head.note())).orElse(0L));
    return new ItemHead(move.item(), moves, stamp, device, move.blobs(), move.note());
  }

  private void loosenIfUnheld(String digest, boolean replaced, long expiresAt) throws SQLException {
    if (sql.number("SELECT 1 FROM holds WHERE library = ? AND digest = ? LIMIT 1", name, digest)
        == 0) {
      sql.update("DELETE FROM loose WHERE library = ? AND digest = ?", name, digest);
      sql.update(
          "INSERT INTO loose VALUES (?, ?, ?, ?)", name, digest, replaced ? 1 : 0, expiresAt);
    }
  }

  /** Deletes the loose blobs whose time is up and, if room is short, all that were replaced. */
  void collect(long now, boolean roomIsShort) throws SQLException {
    String due =
        " FROM loose WHERE library = ? AND (expires_at <= ?"
            + (roomIsShort ? " OR replaced = 1)" : ")");
    String blobs = " FROM blobs WHERE library = ? AND digest IN (SELECT digest" + due + ")";
    long freed = sql.number("SELECT SUM(bytes)" + blobs, name, name, now);
    if (freed > 0) {
      sql.update("DELETE" + blobs, name, name, now);
      sql.update("DELETE" + due, name, now);
      charge(-freed);
    }
  }

  private void charge(long more) throws SQLException {
    bytes += more;
    sql.update("UPDATE libraries SET bytes = ? WHERE name = ?", bytes, name);
  }
}

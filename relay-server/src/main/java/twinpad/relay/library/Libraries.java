package twinpad.relay.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.sync.ItemHead;
import twinpad.protocol.sync.SyncAnswer;
import twinpad.protocol.sync.SyncAnswer.Blobs;
import twinpad.protocol.sync.SyncAnswer.Done;
import twinpad.protocol.sync.SyncAnswer.Heads;
import twinpad.protocol.sync.SyncAnswer.KnownDevice;
import twinpad.protocol.sync.SyncAnswer.Moved;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.protocol.sync.SyncCall;
import twinpad.protocol.sync.SyncRequest;
import twinpad.protocol.sync.SyncRequest.Create;
import twinpad.protocol.sync.SyncRequest.Destroy;
import twinpad.protocol.sync.SyncRequest.GetBlobs;
import twinpad.protocol.sync.SyncRequest.ListHeads;
import twinpad.protocol.sync.SyncRequest.MoveHead;
import twinpad.protocol.sync.SyncRequest.PutBlobs;
import twinpad.protocol.sync.SyncRequest.RemoveDevice;
import twinpad.protocol.sync.SyncWire;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/**
 * The rules of users' libraries: who may ask, what fits, and when a head moves. Each call is one
 * transaction, so a crash leaves an item old or new, and any node can answer any call.
 */
public final class Libraries {
  /** An upload has this long to be followed by its head. */
  static final long UPLOAD_GRACE_MILLIS = 60 * 60_000;

  /** A device that has listed a head has this long to fetch its blobs before it must list again. */
  static final long REPLACED_GRACE_MILLIS = 5 * 60_000;

  private static final Refused UNKNOWN =
      new Refused(
          Why.UNKNOWN, "This relay has no library with that link. It may have been deleted.");

  private final LibraryDatabase database;
  private final Policy policy;
  private final boolean takesGames;
  private final LongSupplier date;
  private final LongSupplier random;

  /** {@code date} gives milliseconds since 1970, and {@code random} the heads' stamps. */
  public Libraries(
      LibraryDatabase database,
      Policy policy,
      boolean takesGames,
      LongSupplier date,
      LongSupplier random) {
    this.database = database;
    this.policy = policy;
    this.takesGames = takesGames;
    this.date = date;
    this.random = random;
  }

  public SyncAnswer answer(SyncCall call) throws SQLException {
    if (call.request() instanceof Create create
        && !policy.key().isEmpty()
        && !matches(create.key(), hash(policy.key()))) {
      return new Refused(
          Why.NEEDS_KEY,
          create.key().isEmpty()
              ? "This relay needs its key to make a library. Ask whoever runs it."
              : "That is not this relay's key.");
    }
    return database.transact(sql -> answer(sql, call));
  }

  /** What all libraries take together. */
  public long storedBytes() throws SQLException {
    return database.transact(StoredLibrary::bytesOfAll);
  }

  /** Deletes the blobs that have been without a head for their grace period. */
  public void collect() throws SQLException {
    long now = date.getAsLong();
    for (String name : database.transact(sql -> StoredLibrary.withExpiredBlobs(sql, now))) {
      database.transact(
          sql -> {
            Optional<StoredLibrary> library = StoredLibrary.lock(sql, name);
            if (library.isPresent()) {
              library.get().collect(now, false);
            }
            return name;
          });
    }
  }

  private SyncAnswer answer(Sql sql, SyncCall call) throws SQLException {
    SyncRequest request = call.request();
    long now = date.getAsLong();
    StoredLibrary library = StoredLibrary.lock(sql, call.library()).orElse(null);
    if (library == null && request instanceof Create) {
      if (StoredLibrary.bytesOfAll(sql) + StoredLibrary.EMPTY_BYTES > bytes(Limit.LIBRARIES_MIB)) {
        return relayIsFull();
      }
      StoredLibrary.create(sql, call.library(), hash(call.token()), now);
      return new Done();
    }
    if (library == null || !matches(call.token(), library.tokenHash)) {
      return UNKNOWN;
    }
    StoredDevices devices = new StoredDevices(sql, library.name);
    if (devices.isRemoved(call.device())) {
      return new Refused(Why.REMOVED, "This device has been removed from its library.");
    }
    if (request instanceof ListHeads list) {
      return list(library, list.since(), devices.greet(call.device(), list.deviceName(), now));
    } else if (request instanceof PutBlobs put) {
      return put(sql, library, put.blobs(), now);
    } else if (request instanceof GetBlobs get) {
      return get(library, get.digests());
    } else if (request instanceof MoveHead move) {
      return move(sql, library, move, call.device(), now);
    } else if (request instanceof RemoveDevice remove) {
      devices.remove(remove.device(), now);
    } else if (request instanceof Destroy) {
      library.destroy();
    }
    return new Done();
  }

  private Heads list(StoredLibrary library, long since, List<KnownDevice> devices)
      throws SQLException {
    List<ItemHead> heads = new ArrayList<>();
    int room = SyncWire.BATCH_BYTES;
    List<ItemHead> next = library.headsAfter(since);
    while (!next.isEmpty() && room >= 0) {
      for (ItemHead head : next) {
        room -= head.size();
        if (room >= 0) {
          heads.add(head);
        }
      }
      next = library.headsAfter(next.get(next.size() - 1).sequence());
    }
    return new Heads(
        heads,
        room < 0,
        library.checksum(),
        library.heldBytes(),
        bytes(Limit.LIBRARY_MIB),
        takesGames,
        devices);
  }

  private SyncAnswer put(Sql sql, StoredLibrary library, List<byte[]> blobs, long now)
      throws SQLException {
    Map<String, byte[]> byDigest = new LinkedHashMap<>();
    blobs.forEach(blob -> byDigest.put(hash(blob), blob));
    Refused full = refusalOf(sql, library, () -> growthBy(byDigest, library), now);
    if (full != null) {
      return full;
    }
    for (Map.Entry<String, byte[]> blob : byDigest.entrySet()) {
      library.put(blob.getKey(), blob.getValue(), now + UPLOAD_GRACE_MILLIS);
    }
    return new Done();
  }

  private static long growthBy(Map<String, byte[]> blobs, StoredLibrary library)
      throws SQLException {
    long growth = 0;
    for (Map.Entry<String, byte[]> blob : blobs.entrySet()) {
      growth += library.has(blob.getKey()) ? 0 : StoredLibrary.cost(blob.getValue());
    }
    return growth;
  }

  private static SyncAnswer get(StoredLibrary library, List<String> digests) throws SQLException {
    List<byte[]> blobs = new ArrayList<>();
    int room = SyncWire.BATCH_BYTES;
    for (int i = 0; i < digests.size() && room >= 0; i++) {
      byte[] blob = library.blob(digests.get(i)).orElse(null);
      if (blob == null) {
        return missing();
      }
      room -= blob.length;
      if (room >= 0) {
        blobs.add(blob);
      }
    }
    return new Blobs(blobs);
  }

  private SyncAnswer move(Sql sql, StoredLibrary library, MoveHead move, String device, long now)
      throws SQLException {
    Optional<ItemHead> old = library.head(move.item());
    if (old.map(ItemHead::stamp).orElse(ItemHead.NO_STAMP) != move.parent()) {
      return new Refused(Why.STALE, "Another device has changed this save.");
    }
    Set<String> held = Set.copyOf(old.map(ItemHead::blobs).orElse(List.of()));
    long growth =
        StoredLibrary.cost(move.blobs(), move.note())
            - old.map(head -> StoredLibrary.cost(head.blobs(), head.note())).orElse(0L);
    // Deleting must work in a library that is full.
    boolean deletes = move.blobs().isEmpty() && !held.isEmpty();
    Refused full = deletes ? null : refusalOf(sql, library, () -> growth, now);
    if (full != null) {
      return full;
    }
    for (String digest : move.blobs()) {
      if (!held.contains(digest) && !library.has(digest)) {
        return missing();
      }
    }
    ItemHead head = library.move(move, device, random.getAsLong() | 1, now + REPLACED_GRACE_MILLIS);
    return new Moved(head.sequence(), head.stamp());
  }

  private interface Growth {
    long bytes() throws SQLException;
  }

  /** Null if there is room for the growth, if need be in place of blobs that were replaced. */
  private @Nullable Refused refusalOf(Sql sql, StoredLibrary library, Growth growth, long now)
      throws SQLException {
    if (refusalOf(sql, library, growth.bytes()) == null) {
      return null;
    }
    library.collect(now, true);
    return refusalOf(sql, library, growth.bytes());
  }

  private @Nullable Refused refusalOf(Sql sql, StoredLibrary library, long growth)
      throws SQLException {
    if (growth <= 0) {
      return null;
    }
    if (library.bytes() + growth > bytes(Limit.LIBRARY_MIB)) {
      return new Refused(
          Why.FULL,
          "Your library has used up its "
              + policy.limit(Limit.LIBRARY_MIB)
              + " MiB on this relay. Delete games or saves that you no longer need, or ask whoever runs it for more.");
    }
    return StoredLibrary.bytesOfAll(sql) + growth > bytes(Limit.LIBRARIES_MIB)
        ? relayIsFull()
        : null;
  }

  private Refused relayIsFull() {
    return new Refused(
        Why.FULL,
        "This relay has used up the "
            + policy.limit(Limit.LIBRARIES_MIB)
            + " MiB that it has for all libraries. Ask whoever runs it for more.");
  }

  private static Refused missing() {
    return new Refused(Why.MISSING, "The relay lacks a part of this save.");
  }

  private long bytes(Limit mebibytes) {
    return (long) policy.limit(mebibytes) << 20;
  }

  private static boolean matches(String text, String hash) {
    return MessageDigest.isEqual(hash(text).getBytes(UTF_8), hash.getBytes(UTF_8));
  }

  private static String hash(String text) {
    return hash(text.getBytes(UTF_8));
  }

  private static String hash(byte[] content) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
    } catch (NoSuchAlgorithmException impossible) {
      throw new AssertionError(impossible);
    }
  }
}

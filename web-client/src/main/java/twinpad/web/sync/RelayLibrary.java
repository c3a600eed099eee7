package twinpad.web.sync;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Sha256;
import twinpad.protocol.sync.ItemHead;
import twinpad.protocol.sync.SyncAnswer;
import twinpad.protocol.sync.SyncAnswer.Blobs;
import twinpad.protocol.sync.SyncAnswer.Heads;
import twinpad.protocol.sync.SyncAnswer.Moved;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.protocol.sync.SyncCall;
import twinpad.protocol.sync.SyncRequest;
import twinpad.protocol.sync.SyncRequest.GetBlobs;
import twinpad.protocol.sync.SyncRequest.ListHeads;
import twinpad.protocol.sync.SyncRequest.MoveHead;
import twinpad.protocol.sync.SyncRequest.PutBlobs;
import twinpad.protocol.sync.SyncWire;
import twinpad.saves.Reply;
import twinpad.web.store.Replies;

/** The library on the relay, as this tab last listed it, and the way to and from it. */
final class RelayLibrary {
  static final String UNREACHABLE = "The relay cannot be reached.";

  private final SyncPlatform platform;
  private final Membership membership;
  private final Map<String, RelayItem> items = new HashMap<>();

  /** By the relay's name for each item, also of those that cannot be read. */
  private final Map<String, Long> stamps = new HashMap<>();

  private long listedUpTo;
  private Heads summary = new Heads(List.of(), false, 0, 0, 0, true, List.of());

  RelayLibrary(SyncPlatform platform, Membership membership) {
    this.platform = platform;
    this.membership = membership;
  }

  Heads summary() {
    return summary;
  }

  Collection<RelayItem> items() {
    return items.values();
  }

  @Nullable RelayItem item(String key) {
    return items.get(key);
  }

  /** A later release may sync what this one does not know. */
  boolean hasUnreadable() {
    return stamps.size() > items.size();
  }

  /** What was played last: among one fork key's items, or among all if that is empty. */
  @Nullable RelayItem latest(String forkKey) {
    RelayItem latest = null;
    for (RelayItem item : items.values()) {
      if (item.progress != null
          && (latest == null || item.order() > latest.order())
          && (forkKey.isEmpty() || item.forkKey().equals(forkKey))) {
        latest = item;
      }
    }
    return latest;
  }

  void ask(SyncRequest request, Errand errand, Errand.Next<SyncAnswer> next) {
    Reply<SyncAnswer> reply =
        errand.then(
            answer -> {
              if (answer instanceof Refused refusal) {
                errand.fail(refusal);
              } else {
                next.take(answer);
              }
            });
    platform.post(
        SyncCall.of(membership.secret(), membership.device(), request).encode(),
        Replies.orElse(
            StoredItem.NOTHING,
            body -> {
              SyncAnswer answer;
              try {
                answer = SyncAnswer.decode(body);
              } catch (BadInputException silenceOrAProxysPage) {
                answer = new Refused(Why.BUSY, UNREACHABLE);
              }
              reply.done(answer);
            }));
  }

  void list(Errand errand, Runnable done) {
    list(listedUpTo == 0, errand, done);
  }

  private void list(boolean fromTheStart, Errand errand, Runnable done) {
    ask(
        new ListHeads(listedUpTo, platform.whereabouts().deviceName()),
        errand,
        answer -> {
          if (!(answer instanceof Heads heads)) {
            throw unexpected();
          }
          summary = heads;
          for (ItemHead head : heads.heads()) {
            take(head);
            listedUpTo = head.sequence();
          }
          if (heads.more()) {
            list(fromTheStart, errand, done);
          } else if (checksum() == heads.checksum()) {
            done.run();
          } else {
            // The relay has been restored from a backup.
            items.clear();
            stamps.clear();
            listedUpTo = 0;
            if (fromTheStart) {
              throw unexpected();
            }
            list(true, errand, done);
          }
        });
  }

  private long checksum() {
    long checksum = 0;
    for (long stamp : stamps.values()) {
      checksum ^= stamp;
    }
    return checksum;
  }

  private void take(ItemHead head) {
    stamps.put(head.item(), head.stamp());
    try {
      RelayItem item = new RelayItem(head);
      items.put(item.key, item);
    } catch (BadInputException unreadable) {
      items.values().removeIf(item -> item.head.item().equals(head.item()));
    }
  }

  /** Whether a head stands under this key that must not be replaced, since it cannot be read. */
  boolean hides(String key) {
    return hasUnreadable() && !items.containsKey(key) && stamps.containsKey(RelayItem.nameOf(key));
  }

  /** Uploads the blobs that the item's head lacks, and then moves that. */
  void send(String key, ItemVersion version, List<byte[]> pieces, Errand errand, Runnable done) {
    Map<String, byte[]> blobs = new LinkedHashMap<>();
    List<String> digests = cut(pieces, blobs);
    if (digests.size() > SyncWire.MAX_HEAD_BLOBS) {
      errand.fail(new Refused(Why.FULL, "A recording is too long to be synced."));
      return;
    }
    RelayItem old = items.get(key);
    if (old != null) {
      old.head.blobs().forEach(blobs::remove);
    }
    MoveHead move =
        new MoveHead(
            RelayItem.nameOf(key),
            old == null ? ItemHead.NO_STAMP : old.head.stamp(),
            digests,
            RelayItem.note(key, version, pieces));
    upload(
        new ArrayDeque<>(blobs.values()),
        errand,
        () ->
            ask(
                move,
                errand,
                answer -> {
                  if (!(answer instanceof Moved moved)) {
                    throw unexpected();
                  }
                  take(
                      new ItemHead(
                          move.item(),
                          moved.sequence(),
                          moved.stamp(),
                          membership.device(),
                          digests,
                          move.note()));
                  done.run();
                }));
  }

  private void upload(Deque<byte[]> blobs, Errand errand, Runnable done) {
    List<byte[]> batch = new ArrayList<>();
    int room = SyncWire.BATCH_BYTES;
    while (!blobs.isEmpty()
        && blobs.element().length <= room
        && batch.size() < SyncWire.MAX_BATCH_BLOBS) {
      room -= blobs.element().length;
      batch.add(blobs.remove());
    }
    if (batch.isEmpty()) {
      done.run();
    } else {
      ask(new PutBlobs(batch), errand, stored -> upload(blobs, errand, done));
    }
  }

  /** Gives an item's pieces. Only what is not among those at hand is downloaded. */
  void fetch(RelayItem item, List<byte[]> atHand, Errand errand, Errand.Next<List<byte[]>> next) {
    Map<String, byte[]> blobs = new HashMap<>();
    cut(atHand, blobs);
    download(item, blobs, errand, errand.then(next));
  }

  private void download(
      RelayItem item, Map<String, byte[]> blobs, Errand errand, Reply<List<byte[]>> reply) {
    List<String> wanted = new ArrayList<>();
    for (String digest : item.head.blobs()) {
      if (!blobs.containsKey(digest) && wanted.size() < SyncWire.MAX_BATCH_BLOBS) {
        wanted.add(digest);
      }
    }
    if (wanted.isEmpty()) {
      reply.done(join(item, blobs));
      return;
    }
    ask(
        new GetBlobs(wanted),
        errand,
        answer -> {
          if (!(answer instanceof Blobs found)) {
            throw unexpected();
          }
          found.blobs().forEach(blob -> blobs.put(Sha256.of(blob).hex(), blob));
          if (!blobs.containsKey(wanted.get(0))) {
            throw new BadInputException("The relay has a damaged copy of a save.");
          }
          download(item, blobs, errand, reply);
        });
  }

  /** Adds the pieces' blobs to the map, and returns their digests in order. */
  private static List<String> cut(List<byte[]> pieces, Map<String, byte[]> blobs) {
    List<String> digests = new ArrayList<>();
    for (byte[] piece : pieces) {
      for (int at = 0; at < piece.length; at += SyncWire.MAX_BLOB_BYTES) {
        byte[] blob =
            Arrays.copyOfRange(piece, at, Math.min(piece.length, at + SyncWire.MAX_BLOB_BYTES));
        String digest = Sha256.of(blob).hex();
        digests.add(digest);
        blobs.put(digest, blob);
      }
    }
    return digests;
  }

  private static List<byte[]> join(RelayItem item, Map<String, byte[]> blobs) {
    List<byte[]> pieces = new ArrayList<>();
    Iterator<String> digests = item.head.blobs().iterator();
    for (int count : item.blobCounts) {
      ByteWriter piece = new ByteWriter();
      for (int i = 0; i < count; i++) {
        piece.raw(blobs.getOrDefault(digests.next(), StoredItem.NOTHING));
      }
      pieces.add(piece.toArray());
    }
    return pieces;
  }

  private static BadInputException unexpected() {
    return new BadInputException("The relay's answer makes no sense. Reload the page.");
  }
}

package twinpad.web.sync;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.saves.Slot;
import twinpad.web.library.GameNote;
import twinpad.web.library.PlayedPlace;
import twinpad.web.sync.LocalLibrary.ItemCopy;

/** Brings one item to the same version here and on the relay, without losing anyone's play. */
final class ItemExchange {
  private static final int NAME_BYTES = 6;

  private final SyncPlatform platform;
  private final String device;
  private final LocalLibrary local;
  private final RelayLibrary relay;

  ItemExchange(
      SyncPlatform platform, Membership membership, LocalLibrary local, RelayLibrary relay) {
    this.platform = platform;
    this.local = local;
    this.relay = relay;
    device = membership.device();
  }

  /** {@code wasApart}: the devices have been out of touch, so each may have played unaware. */
  void settle(ItemCopy copy, boolean wasApart, Errand errand, Runnable done) {
    RelayItem remote = relay.item(copy.item().key);
    Resolution resolution = Resolution.of(copy.item(), copy.ledger(), remote);
    if (resolution == Resolution.SEND) {
      send(copy, remote == null ? ItemVersion.NONE : remote.version, errand, done);
    } else if (resolution == Resolution.SETTLED || remote == null) {
      done.run();
    } else if (resolution == Resolution.AGREE) {
      note(remote.key, copy.ledgerBytes(), ItemLedger.at(remote.version), errand, done);
    } else {
      relay.fetch(
          remote,
          copy.content(),
          errand,
          pieces -> {
            Map<String, byte[]> changes = replacement(copy.item(), remote, pieces);
            String news = resolution == Resolution.KEEP_BOTH ? keepBoth(copy, changes) : "";
            if (resolution == Resolution.MERGE) {
              mergeNotes(copy, remote, changes);
            } else if (wasApart && resolution == Resolution.FETCH) {
              lookForFork(copy, remote, changes);
            }
            local.write(
                remote.key,
                copy.item().value,
                changes,
                errand,
                () -> {
                  if (!news.isEmpty()) {
                    platform.player().tell(news);
                  }
                  done.run();
                });
          });
    }
  }

  private void send(ItemCopy copy, ItemVersion theirs, Errand errand, Runnable done) {
    StoredItem item = copy.item();
    ItemVersion last = copy.ledger().sent();
    String author = theirs.isAbsent() || item.goesOnFrom(theirs) ? device : theirs.author();
    ItemVersion version =
        item.digest.equals(last.digest()) && last.follows(theirs)
            ? last
            : new ItemVersion(
                last.vector().next(device, theirs.vector()), item.digest, item.note(), author);
    ItemLedger sending =
        new ItemLedger(theirs.follows(last) ? last : copy.ledger().agreed(), version);
    List<byte[]> pieces = new ArrayList<>(copy.content());
    if (!item.isAbsent()) {
      pieces.add(0, item.exported());
    }
    note(
        item.key,
        copy.ledgerBytes(),
        sending,
        errand,
        () ->
            relay.send(
                item.key,
                version,
                pieces,
                errand,
                () -> note(item.key, sending.encode(), ItemLedger.at(version), errand, done)));
  }

  private void note(String key, byte[] seen, ItemLedger ledger, Errand errand, Runnable done) {
    local.write(
        local.ledgerKey(key), seen, Map.of(local.ledgerKey(key), ledger.encode()), errand, done);
  }

  /** The changes that put the relay's item in the place of this device's. */
  private Map<String, byte[]> replacement(StoredItem ours, RelayItem remote, List<byte[]> pieces)
      throws BadInputException {
    StoredItem theirs =
        StoredItem.of(
            remote.key, remote.kind, pieces.isEmpty() ? StoredItem.NOTHING : pieces.get(0));
    List<String> keys = theirs.contentKeys();
    if (!theirs.digest.equals(remote.version.digest())
        || (!theirs.isAbsent() && pieces.size() != keys.size() + 1)) {
      throw new BadInputException("A synced save cannot be read. Reload the page.");
    }
    Map<String, byte[]> changes = new HashMap<>();
    ours.contentKeys().forEach(key -> changes.put(key, StoredItem.NOTHING));
    for (int i = 0; i < keys.size(); i++) {
      changes.put(keys.get(i), pieces.get(i + 1));
    }
    changes.put(remote.key, theirs.value);
    changes.put(local.ledgerKey(remote.key), ItemLedger.at(remote.version).encode());
    return changes;
  }

  /**
   * Adds this device's slot under a new name. It returns what the player is to be told, if
   * anything.
   */
  private String keepBoth(ItemCopy copy, Map<String, byte[]> changes) throws BadInputException {
    StoredItem ours = copy.item();
    Slot slot = Slot.read(ours.value);
    Slot aside =
        PlayedPlace.playedOn(platform.whereabouts().deviceName(), renamed(slot, ours.kind));
    changes.put(aside.recordKey(), aside.record());
    List<String> keys = aside.contentKeys();
    for (int i = 0; i < keys.size(); i++) {
      changes.put(keys.get(i), copy.content().get(i));
    }
    if (ours.progress == null) {
      return "Another device also has “"
          + slot.name()
          + "” for "
          + slot.title()
          + ". This one's is now “"
          + aside.name()
          + "”.";
    }
    changes.put(
        ours.key,
        PlayedPlace.kept(Slot.read(changes.getOrDefault(ours.key, StoredItem.NOTHING))).record());
    addFork(ours.forkKey(), aside.recordKey(), ours.key, changes);
    return "";
  }

  private static void mergeNotes(ItemCopy copy, RelayItem remote, Map<String, byte[]> changes)
      throws BadInputException {
    Slot theirs = Slot.read(changes.getOrDefault(remote.key, StoredItem.NOTHING));
    Bytes common = copy.ledger().baseOf(remote.version).note();
    changes.put(remote.key, GameNote.merged(Slot.read(copy.item().value), common, theirs).record());
  }

  private Slot renamed(Slot slot, ItemKind kind) {
    if (kind == ItemKind.PROGRESS) {
      return slot.renamed(Bytes.copyOf(platform.randomBytes(NAME_BYTES)).hex());
    }
    String start = slot.name() + " (" + platform.whereabouts().deviceName();
    Slot renamed = slot.renamed(start + ")");
    for (int copy = 2;
        !local.item(renamed.recordKey(), kind).isAbsent()
            || relay.item(renamed.recordKey()) != null;
        copy++) {
      renamed = slot.renamed(start + ", " + copy + ")");
    }
    return renamed;
  }

  /** Two devices that went on in different lines have forked too, and no clock may choose. */
  private void lookForFork(ItemCopy copy, RelayItem remote, Map<String, byte[]> changes) {
    if (!remote.goesOnFrom(copy.ledger().baseOf(remote.version))) {
      return;
    }
    StoredItem rival = null;
    for (StoredItem item : local.items()) {
      if (item.order() > (rival == null ? 0 : rival.order())
          && !item.key.equals(remote.key)
          && item.forkKey().equals(remote.forkKey())
          && isUnknownToTheRelay(item)) {
        rival = item;
      }
    }
    if (rival != null && remote.equals(relay.latest(remote.forkKey()))) {
      addFork(remote.forkKey(), rival.key, remote.key, changes);
    }
  }

  /** Whether it holds play that the relay lacks, and keeps its name. */
  private boolean isUnknownToTheRelay(StoredItem item) {
    RelayItem remote = relay.item(item.key);
    ItemLedger ledger = local.ledger(item.key);
    return Resolution.of(item, ledger, remote) == Resolution.SEND
        && item.goesOnFrom(remote == null ? ItemVersion.NONE : ledger.baseOf(remote.version));
  }

  private void addFork(String forkKey, String one, String other, Map<String, byte[]> changes) {
    Set<String> sides = new LinkedHashSet<>(List.of(one, other));
    sides.addAll(local.item(forkKey, ItemKind.FORK).sides());
    ByteWriter fork = new ByteWriter();
    sides.forEach(fork::text);
    changes.put(forkKey, fork.toArray());
  }
}

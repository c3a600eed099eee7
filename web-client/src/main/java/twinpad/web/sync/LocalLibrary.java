package twinpad.web.sync;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import twinpad.bytes.BadInputException;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.saves.Storage;

/**
 * The synced part of storage, as this tab last read it. The player and other tabs write at any
 * time, so this only tells where to look: each change starts from an {@link ItemCopy}.
 */
final class LocalLibrary {
  /**
   * An item, its content and its ledger, all of one moment.
   *
   * @param content what is under each of its content keys
   * @param ledgerBytes the ledger as it is stored
   */
  @SuppressWarnings("ArrayRecordComponent") // Copies are never compared.
  record ItemCopy(StoredItem item, List<byte[]> content, byte[] ledgerBytes) {
    ItemLedger ledger() {
      return ItemLedger.decode(ledgerBytes);
    }
  }

  private static final Refused CHANGED = new Refused(Why.STALE, "A save has changed meanwhile.");

  /** Past so many changed keys, one reading of all is quicker. */
  private static final int MOST_SINGLE_READS = 50;

  private final Storage storage;
  private final String ledgerPrefix;
  private final String tabId;
  private final Map<String, StoredItem> items = new HashMap<>();
  private final Map<String, ItemLedger> ledgers = new HashMap<>();
  private final Set<String> unreadable = new HashSet<>();

  /** The keys and prefixes that are to be read again. */
  private final Set<String> stale = new LinkedHashSet<>();

  private String openKey = "";

  LocalLibrary(SyncPlatform platform, Membership membership) {
    storage = platform.storage();
    tabId = platform.whereabouts().tabId();
    ledgerPrefix = membership.ledgerPrefix();
    doubtAll();
  }

  Collection<StoredItem> items() {
    return items.values();
  }

  StoredItem item(String key, ItemKind kind) {
    StoredItem item = items.get(key);
    return item == null ? StoredItem.absent(key, kind) : item;
  }

  /** The slot in which the player of this tab last wrote, which may since have been replaced. */
  StoredItem open() {
    return item(openKey, ItemKind.PROGRESS);
  }

  ItemLedger ledger(String key) {
    return ledgers.getOrDefault(key, ItemLedger.NONE);
  }

  Set<String> keys() {
    Set<String> keys = new HashSet<>(items.keySet());
    keys.addAll(ledgers.keySet());
    return keys;
  }

  /** Such an item is neither sent nor taken for deleted. */
  boolean isUnreadable(String key) {
    return unreadable.contains(key);
  }

  /** Whether it holds play that the relay is not known to have. */
  boolean isAhead(StoredItem item) {
    return item.goesOnFrom(ledger(item.key).agreed());
  }

  String ledgerKey(String key) {
    return ledgerPrefix + key;
  }

  void doubtAll() {
    stale.clear();
    stale.addAll(ItemKind.PREFIXES);
    stale.add(ledgerPrefix);
  }

  /** Something has been written under this key. */
  void doubt(String key) {
    if (ItemKind.of(key) != null || key.startsWith(ledgerPrefix)) {
      stale.add(key);
    }
    if (stale.size() > MOST_SINGLE_READS) {
      doubtAll();
    }
  }

  void refresh(Errand errand, Runnable done) {
    List<String> prefixes = new ArrayList<>(stale);
    stale.clear();
    read(
        prefixes.iterator(),
        errand.part(
            failure -> {
              doubtAll();
              errand.fail(failure);
            }),
        done);
  }

  private void read(Iterator<String> prefixes, Errand errand, Runnable done) {
    if (!prefixes.hasNext()) {
      done.run();
      return;
    }
    String prefix = prefixes.next();
    storage.read(
        prefix,
        errand.then(
            entries -> {
              items.keySet().removeIf(key -> key.startsWith(prefix) && !entries.containsKey(key));
              entries.forEach(this::take);
              read(prefixes, errand, done);
            }));
  }

  private void take(String key, byte[] value) {
    ItemKind kind = ItemKind.of(key);
    if (key.startsWith(ledgerPrefix)) {
      ledgers.put(key.substring(ledgerPrefix.length()), ItemLedger.decode(value));
    } else if (value.length == 0) {
      items.remove(key);
      unreadable.remove(key);
    } else if (kind != null && !Arrays.equals(item(key, kind).value, value)) {
      try {
        StoredItem item = StoredItem.of(key, kind, value);
        items.put(key, item);
        unreadable.remove(key);
        if (item.progress != null
            && item.progress.isOpenIn(tabId)
            && (item.order() >= open().order() || !isOpenHere(open()))) {
          openKey = key;
        }
      } catch (BadInputException damaged) {
        items.remove(key);
        unreadable.add(key);
      }
    }
  }

  private boolean isOpenHere(StoredItem item) {
    return item.progress != null && item.progress.isOpenIn(tabId);
  }

  /** The readings nest, so that a write between any two of them is noticed. */
  void copy(String key, ItemKind kind, Errand errand, Errand.Next<ItemCopy> next) {
    get(
        ledgerKey(key),
        errand,
        ledger ->
            get(
                key,
                errand,
                value -> {
                  if (unreadable.contains(key)) {
                    throw new BadInputException("A save in this browser is damaged.");
                  }
                  StoredItem item = item(key, kind);
                  storage.read(
                      item.slot == null ? key : item.slot.contentPrefix(),
                      errand.then(
                          entries ->
                              confirm(
                                  key,
                                  value,
                                  errand,
                                  same ->
                                      confirm(
                                          ledgerKey(key),
                                          ledger,
                                          errand,
                                          alsoSame ->
                                              next.take(
                                                  new ItemCopy(
                                                      item, contentOf(item, entries), ledger))))));
                }));
  }

  private static List<byte[]> contentOf(StoredItem item, Map<String, byte[]> entries)
      throws BadInputException {
    List<byte[]> content = new ArrayList<>();
    for (String key : item.contentKeys()) {
      byte[] piece = entries.get(key);
      if (piece == null) {
        throw new BadInputException("A save in this browser is damaged.");
      }
      content.add(piece);
    }
    return content;
  }

  private void get(String key, Errand errand, Errand.Next<byte[]> next) {
    storage.read(
        key,
        errand.then(
            entries -> {
              byte[] value = entries.getOrDefault(key, StoredItem.NOTHING);
              take(key, value);
              next.take(value);
            }));
  }

  private void confirm(String key, byte[] seen, Errand errand, Errand.Next<byte[]> next) {
    get(
        key,
        errand,
        value -> {
          if (Arrays.equals(value, seen)) {
            next.take(value);
          } else {
            errand.fail(CHANGED);
          }
        });
  }

  /**
   * One transaction, which is refused as {@code STALE} unless the guard still holds what was seen.
   */
  void write(
      String guardKey, byte[] seen, Map<String, byte[]> changes, Errand errand, Runnable done) {
    storage.write(
        guardKey,
        seen,
        changes,
        errand.then(
            written -> {
              if (written) {
                changes.forEach(this::take);
                done.run();
              } else {
                doubt(guardKey);
                errand.fail(CHANGED);
              }
            }));
  }

  void replace(StoredItem seen, byte[] value, Errand errand, Runnable done) {
    write(seen.key, seen.value, Map.of(seen.key, value), errand, done);
  }
}

package twinpad.web.sync;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;
import twinpad.saves.Slot;
import twinpad.web.library.PlayedPlace;

/** What storage holds under a synced key: a slot's record, a plain value, or nothing. */
final class StoredItem {
  static final byte[] NOTHING = {};

  final String key;
  final ItemKind kind;
  final byte[] value;
  final @Nullable Slot slot;
  final @Nullable PlayedPlace progress;

  /** That of {@link #exported}; empty if the item is not there. */
  final String digest;

  private StoredItem(String key, ItemKind kind, byte[] value, @Nullable Slot slot) {
    this.key = key;
    this.kind = kind;
    this.value = value;
    this.slot = slot;
    progress = slot == null ? null : PlayedPlace.of(slot);
    digest = value.length == 0 ? "" : Sha256.of(exported()).hex();
  }

  static StoredItem absent(String key, ItemKind kind) {
    return new StoredItem(key, kind, NOTHING, null);
  }

  static StoredItem of(String key, ItemKind kind, byte[] value) throws BadInputException {
    Slot slot = value.length > 0 && key.startsWith(Slot.RECORDS) ? Slot.read(value) : null;
    if (slot != null && !slot.recordKey().equals(key)) {
      throw new BadInputException("A save is stored under another's name.");
    }
    return new StoredItem(key, kind, value, slot);
  }

  /** The key of the fork that a game's play alone, or its play together, may have. */
  static String forkKey(String slotKey, PlayedPlace progress) {
    return ItemKind.FORKS + Slot.gameOf(slotKey) + (progress.isShared() ? "/together" : "/alone");
  }

  /** Empty if it is no place where a game was left. */
  String forkKey() {
    return progress == null ? "" : forkKey(key, progress);
  }

  boolean isAbsent() {
    return value.length == 0;
  }

  long order() {
    return progress == null ? 0 : progress.order();
  }

  /** The value as other devices get it. */
  byte[] exported() {
    return slot == null ? value : PlayedPlace.exported(slot).record();
  }

  List<String> contentKeys() {
    return slot == null ? List.of() : slot.contentKeys();
  }

  Bytes note() {
    return progress != null ? progress.encode() : slot != null ? slot.note() : ItemVersion.NO_NOTE;
  }

  boolean goesOnFrom(ItemVersion base) {
    return base.isBehind(progress);
  }

  /** The keys of a fork's sides. */
  List<String> sides() {
    List<String> sides = new ArrayList<>();
    try {
      for (ByteReader in = new ByteReader(value, "A fork"); in.remaining() > 0; ) {
        sides.add(in.text());
      }
    } catch (BadInputException damaged) {
      // Saves lists every side all the same.
    }
    return sides;
  }
}

package twinpad.web.player;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.saves.Version;
import twinpad.web.store.Replies;

/** The slots as this tab last saw them. What the player does to one names that very revision. */
final class Shelf {
  /** One save on the shelf. */
  record Entry(Slot slot, Version version) {
    String id() {
      return slot.game().hex() + "/" + slot.kind() + "/" + version.revision() + "/" + slot.name();
    }

    boolean isNewest() {
      return version.equals(slot.versions().get(0));
    }
  }

  private final Saves saves;
  private final Runnable changed;
  private List<Slot> slots = List.of();

  Shelf(Saves saves, Runnable changed) {
    this.saves = saves;
    this.changed = changed;
  }

  void refresh() {
    refresh(() -> {});
  }

  void refresh(Runnable then) {
    saves.list(
        Replies.of(
            listed -> {
              slots = listed;
              changed.run();
              then.run();
            },
            cause -> then.run()));
  }

  /** Every version of every slot, the last saved slot first. */
  List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    for (Slot slot : slots) {
      for (Version version : slot.versions()) {
        entries.add(new Entry(slot, version));
      }
    }
    return entries;
  }

  @Nullable Entry withId(String id) {
    for (Entry entry : entries()) {
      if (entry.id().equals(id)) {
        return entry;
      }
    }
    return null;
  }

  @Nullable Slot newest(Bytes game, Slot.Kind kind) {
    for (Slot slot : slots) {
      if (slot.game().equals(game) && slot.kind() == kind) {
        return slot;
      }
    }
    return null;
  }

  @Nullable Slot state(Bytes game, String name) {
    for (Slot slot : slots) {
      if (slot.game().equals(game) && slot.kind() == Slot.Kind.STATE && slot.name().equals(name)) {
        return slot;
      }
    }
    return null;
  }
}

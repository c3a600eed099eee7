package twinpad.web.sync;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.saves.Slot;

/** What is synced, by its key in storage. It is sent and fetched in this order. */
enum ItemKind {
  /** The sides of a fork that the player has yet to choose from. */
  FORK,
  /** A place where a game was left. */
  PROGRESS,
  NAMED_SAVE,
  BIOS,
  GAME;

  static final String FORKS = "sync/fork/";
  static final String BIOS_KEY = "preference/bios";

  /** Every key that is synced starts with one of these. */
  static final List<String> PREFIXES = List.of(Slot.RECORDS, FORKS, BIOS_KEY);

  /** Null for what stays on its device. */
  static @Nullable ItemKind of(String key) {
    for (Slot.Kind kind : Slot.Kind.values()) {
      if (Slot.isKeyOf(kind, key)) {
        return kind == Slot.Kind.GAME ? GAME : kind == Slot.Kind.STATE ? NAMED_SAVE : PROGRESS;
      }
    }
    return key.startsWith(FORKS) ? FORK : key.equals(BIOS_KEY) ? BIOS : null;
  }

  /** An operator may refuse these. */
  boolean isGameFile() {
    return this == GAME || this == BIOS;
  }
}

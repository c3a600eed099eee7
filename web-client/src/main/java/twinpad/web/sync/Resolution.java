package twinpad.web.sync;

import org.jspecify.annotations.Nullable;

/** What is to be done with an item, given this device's, the relay's, and their history. */
enum Resolution {
  SETTLED,
  /** Both have the same, which the ledger does not know yet. */
  AGREE,
  FETCH,
  /** Both have changed it. The relay's keeps the name, and this device's gets another. */
  KEEP_BOTH,

  /** Both have changed a game's note. The relay's is taken, with this device's changes. */
  MERGE,
  SEND;

  static Resolution of(StoredItem ours, ItemLedger ledger, @Nullable RelayItem remote) {
    if (ours.isAbsent()
        && ledger.sent().equals(ItemVersion.NONE)
        && (remote == null || remote.version.isAbsent())) {
      return SETTLED;
    }
    if (remote == null) {
      return SEND;
    }
    ItemVersion theirs = remote.version;
    if (ours.digest.equals(theirs.digest())) {
      return ledger.equals(ItemLedger.at(theirs))
          ? SETTLED
          : theirs.follows(ledger.sent()) ? AGREE : SEND;
    }
    // That includes a relay which was restored from a backup.
    if (ledger.sent().follows(theirs)) {
      return SEND;
    }
    ItemVersion base = ledger.baseOf(theirs);
    if (ours.isAbsent() || ours.digest.equals(base.digest())) {
      return FETCH;
    }
    return ofBothChanged(ours, base, remote);
  }

  private static Resolution ofBothChanged(StoredItem ours, ItemVersion base, RelayItem remote) {
    // A page goes on with its last game as it opens, before it can know of later play.
    if (ours.progress != null && !base.isAbsent() && !ours.goesOnFrom(base)) {
      boolean onlyOpenedThere = remote.progress != null && base.isAt(remote.progress);
      return onlyOpenedThere && !ours.progress.isLeft() ? SEND : FETCH;
    }
    if (remote.version.isAbsent()) {
      return SEND;
    }
    return switch (ours.kind) {
      case PROGRESS -> base.isAbsent() || remote.goesOnFrom(base) ? KEEP_BOTH : SEND;
      case NAMED_SAVE -> KEEP_BOTH;
      case GAME -> MERGE;
      case FORK, BIOS -> FETCH;
    };
  }
}

package twinpad.nes.boards;

import twinpad.nes.revision.Correction;

/** A latch on a board that was only ever made with bus conflicts. */
abstract class ConflictingLatchBoard extends LatchBoard {
  private final boolean conflicts;

  ConflictingLatchBoard(Slot slot) {
    super(slot);
    conflicts = slot.revision().has(Correction.LATCH_BUS_CONFLICTS);
  }

  @Override
  protected final boolean hasBusConflicts() {
    return conflicts || super.hasBusConflicts();
  }
}

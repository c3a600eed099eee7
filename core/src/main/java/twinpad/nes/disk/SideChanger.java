package twinpad.nes.disk;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * Changes the side in the drive, when the player asks and when it can tell what the game wants. It
 * acts between frames and sees only the console's state, so every replay and peer agrees.
 */
final class SideChanger implements Stateful {
  /** Games notice a change only if the drive stays empty for a while. */
  private static final int EMPTY_FRAMES = 80;

  /** A game that watches an idle drive for this long is waiting for the disk to come out. */
  private static final int WAITING_FRAMES = 60;

  /** It may look as seldom as this. */
  private static final int LOOK_INTERVAL = 20;

  /** The BIOS's CheckDiskHeader, which compares a side's label with the one that $00 points to. */
  private static final int CHECK_START = 0xE445;

  private static final int CHECK_END = 0xE484;
  private static final int ANY = 0xFF;

  private final DiskSystem system;
  private final DiskSides sides;
  private final DiskDrive drive;

  /** The side that the last frame's input named, so that holding it is one request. */
  private int asked;

  private int emptyFor;
  private int watchedFor;
  private int sinceLook = LOOK_INTERVAL;

  /** The drive was used since the last change. A game that always watches it gets only one. */
  private boolean used;

  SideChanger(DiskSystem system, DiskSides sides, DiskDrive drive) {
    this.system = system;
    this.sides = sides;
    this.drive = drive;
  }

  /** The game has read $4032. */
  void looked() {
    sinceLook = 0;
  }

  /** {@code wanted} counts from 1, and is 0 if the input names no side. */
  void startFrame(int wanted, boolean automatic, int stackPointer) {
    if (emptyFor > 0 && --emptyFor == 0) {
      drive.setLoaded(true);
    }
    if (wanted != asked && wanted > 0 && wanted <= sides.count) {
      changeTo(wanted - 1);
    }
    asked = wanted;
    if (automatic && sides.count > 1) {
      turnOverIfAwaited();
      if (drive.loaded() && drive.head.beforeFirstBlock() && isCheckingLabel(stackPointer)) {
        supplyNamedSide();
      }
    }
  }

  private void changeTo(int side) {
    drive.setLoaded(false);
    drive.head.side = side;
    emptyFor = EMPTY_FRAMES;
    used = false;
  }

  /** The next side is a guess, which {@link #supplyNamedSide} mends when the game reads it. */
  private void turnOverIfAwaited() {
    used |= drive.inUse();
    watchedFor = used && !drive.inUse() && sinceLook < LOOK_INTERVAL ? watchedFor + 1 : 0;
    sinceLook = Math.min(sinceLook + 1, LOOK_INTERVAL);
    if (watchedFor >= WAITING_FRAMES) {
      watchedFor = 0;
      changeTo((drive.head.side + 1) % sides.count);
    }
  }

  /** The check waits many frames for the motor, and meanwhile its address is on the stack. */
  private boolean isCheckingLabel(int stackPointer) {
    for (int at = 0x101 + stackPointer; at < 0x1FF; at++) {
      int caller = word(at);
      if (caller >= CHECK_START && caller < CHECK_END) {
        return true;
      }
    }
    return false;
  }

  /** Swaps sides unnoticed, if only one would pass the check. */
  private void supplyNamedSide() {
    int matches = 0;
    int found = 0;
    for (int side = 0; side < sides.count; side++) {
      if (hasId(side, word(0))) {
        matches++;
        found = side;
      }
    }
    if (matches == 1) {
      drive.head.side = found;
    }
  }

  private boolean hasId(int side, int address) {
    for (int i = 0; i < DiskSides.ID_LENGTH; i++) {
      int wanted = system.peek(address + i);
      if (wanted != ANY && wanted != sides.read(side, DiskSides.ID_START + i)) {
        return false;
      }
    }
    return true;
  }

  private int word(int address) {
    return system.peek(address) | (system.peek(address + 1) << 8);
  }

  @Override
  public void visit(StateVisitor state) {
    asked = state.u8("asked", asked);
    emptyFor = state.upTo("emptyFor", emptyFor, EMPTY_FRAMES);
    watchedFor = state.upTo("watchedFor", watchedFor, WAITING_FRAMES);
    sinceLook = state.upTo("sinceLook", sinceLook, LOOK_INTERVAL);
    used = state.flag("used", used);
  }
}

package twinpad.nes.disk;

import twinpad.nes.cartridge.Chip;
import twinpad.nes.rom.DiskImage;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * What is on the disks. A block that a game changes moves into a memory of its own, so that
 * snapshots and hashes cover what games save and not every side.
 */
final class DiskSides implements Stateful {
  /** The bytes of a side's label that name the game, the disk and the side. */
  static final int ID_START = 15;

  static final int ID_LENGTH = 10;

  private static final int GAME_ID_LENGTH = 5;
  private static final int BLOCK = 256;
  private static final int SLOTS = 255;

  final int count;
  private final Chip original;
  private final Chip changed = Chip.ofSize(SLOTS * BLOCK);

  /** For each block of the disks, its place among the changed ones, counted from 1; or 0. */
  private final Chip slots;

  private int slotsUsed;

  DiskSides(Chip original) {
    this.original = original;
    count = DiskImage.sidesIn(original.size());
    slots = Chip.ofSize(count * DiskImage.SIDE_STRIDE / BLOCK);
  }

  int read(int side, int offset) {
    int at = side * DiskImage.SIDE_STRIDE + offset;
    int slot = slots.read(at / BLOCK);
    return slot == 0 ? original.read(at) : changed.read((slot - 1) * BLOCK + at % BLOCK);
  }

  /** Says whether there was room for the change. */
  boolean write(int side, int offset, int value) {
    if (value == read(side, offset)) {
      return true;
    }
    int block = (side * DiskImage.SIDE_STRIDE + offset) / BLOCK;
    if (slots.read(block) == 0) {
      if (slotsUsed == SLOTS) {
        return false;
      }
      for (int i = 0; i < BLOCK; i++) {
        changed.write(slotsUsed * BLOCK + i, original.read(block * BLOCK + i));
      }
      slots.write(block, ++slotsUsed);
    }
    changed.write((slots.read(block) - 1) * BLOCK + offset % BLOCK, value);
    return true;
  }

  /** Every side, as in an .fds file without a header. */
  byte[] image() {
    byte[] image = new byte[count * DiskImage.SIDE_SIZE];
    byte[] sold = original.toArray();
    byte[] written = changed.toArray();
    for (int block = 0; block < slots.size(); block++) {
      int slot = slots.read(block);
      int offset = block * BLOCK % DiskImage.SIDE_STRIDE;
      System.arraycopy(
          slot == 0 ? sold : written,
          (slot == 0 ? block : slot - 1) * BLOCK,
          image,
          block * BLOCK / DiskImage.SIDE_STRIDE * DiskImage.SIDE_SIZE + offset,
          Math.min(BLOCK, DiskImage.SIDE_SIZE - offset));
    }
    return image;
  }

  /** Whether an {@link #image} is of this game, with no more changes than there is room for. */
  boolean fits(byte[] image) {
    for (int at = ID_START; at < ID_START + GAME_ID_LENGTH; at++) {
      if ((image[at] & 0xFF) != original.read(at)) {
        return false;
      }
    }
    return new DiskSides(original).load(image);
  }

  /** Says whether there was room for every change. */
  boolean load(byte[] image) {
    slots.load(new byte[slots.size()]);
    slotsUsed = 0;
    boolean whole = true;
    for (int at = 0; at < image.length; at++) {
      whole &= write(at / DiskImage.SIDE_SIZE, at % DiskImage.SIDE_SIZE, image[at] & 0xFF);
    }
    return whole;
  }

  @Override
  public void visit(StateVisitor state) {
    changed.visit(state, "changed");
    slots.visit(state, "slots");
    slotsUsed = state.upTo("slotsUsed", slotsUsed, SLOTS);
  }
}

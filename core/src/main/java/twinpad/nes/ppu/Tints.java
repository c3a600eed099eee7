package twinpad.nes.ppu;

import twinpad.state.Derived;

/**
 * The greyscale and emphasis that each pixel gets. A write that changes only these affects nothing
 * but colours, so the PPU need not catch up for it. The picture finds the former tint here when it
 * gets round to the pixels before the write.
 */
@Derived
final class Tints {
  /** The bits of PPUMASK. */
  static final int BITS = 0xE1;

  /** A tint is its emphasis bits above its greyscale bit. */
  static final int COUNT = 16;

  private static final int CAPACITY = 1024;

  private final ControlRegisters settings;

  /** Each former tint, and the first pixel that no longer has it. */
  private final int[] formerTints = new int[CAPACITY];

  private final int[] ends = new int[CAPACITY];
  private int count;
  private int cursor;

  Tints(ControlRegisters settings) {
    this.settings = settings;
  }

  /** For when every pixel up to the last write has been drawn. */
  void forget() {
    count = 0;
    cursor = 0;
  }

  boolean full() {
    return count == CAPACITY;
  }

  /** The present tint is about to end at this pixel, counted through the picture. */
  void endAt(int pixel) {
    formerTints[count] = present();
    ends[count++] = pixel;
  }

  int at(int pixel) {
    int index = cursor;
    while (index < count && ends[index] <= pixel) {
      index++;
    }
    while (index > 0 && ends[index - 1] > pixel) {
      index--;
    }
    cursor = index;
    return index < count ? formerTints[index] : present();
  }

  /** The first pixel that may have another tint than the one last asked for. */
  int end() {
    return cursor < count ? ends[cursor] : Integer.MAX_VALUE;
  }

  private int present() {
    return ((settings.mask >> 4) & 0x0E) | (settings.mask & 1);
  }
}

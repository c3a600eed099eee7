package twinpad.nes.ppu;

import twinpad.state.Derived;
import twinpad.state.StateVisitor;

/** Sprite memory, with an index of the sprites on each line that is rebuilt when it has changed. */
final class Oam {
  static final int SIZE = 256;

  /** Bits 2-4 of an attribute byte do not exist. */
  private static final int ATTRIBUTE_BITS = 0xE3;

  private static final int INDEXED_LINES = 256 + 16;

  final byte[] bytes = new byte[SIZE];

  /** Two words for each line, with a bit for each sprite in range. */
  @Derived private final int[] index = new int[2 * INDEXED_LINES];

  @Derived private final int[] emptyIndex = new int[2 * INDEXED_LINES];

  /** The sprite height that the index was built for, or 0. */
  @Derived private int indexedHeight;

  int read(int address) {
    return bytes[address] & 0xFF;
  }

  void write(int address, int value) {
    bytes[address] = (byte) ((address & 3) == 2 ? value & ATTRIBUTE_BITS : value);
    indexedHeight = 0;
  }

  /** Overwrites one row of eight bytes with another. */
  void copyRow(int from, int to) {
    System.arraycopy(bytes, from * 8, bytes, to * 8, 8);
    indexedHeight = 0;
  }

  /** A bit for each of sprites 0-31 ({@code half} 0) or 32-63 that is in range of the line. */
  int spritesOn(int line, int half, int height) {
    if (indexedHeight != height) {
      buildIndex(height);
    }
    return index[2 * line + half];
  }

  /** The address of the first sprite among bits from {@link #spritesOn}. */
  static int lowestSprite(int bits, int half) {
    return 4 * (32 * half + Integer.numberOfTrailingZeros(bits));
  }

  /** Whether the line fills secondary OAM, after which the overflow flag can be set. */
  boolean crowded(int line, int height) {
    return firstCrowded(line, line + 1, height) == line;
  }

  /** The first line from {@code first} on that is {@link #crowded}, or {@code end}. */
  int firstCrowded(int first, int end, int height) {
    if (indexedHeight != height) {
      buildIndex(height);
    }
    int[] index = this.index;
    int line = first;
    while (line < end
        && Integer.bitCount(index[2 * line]) + Integer.bitCount(index[2 * line + 1])
            < SpriteUnits.COUNT) {
      line++;
    }
    return line < end ? line : end;
  }

  private void buildIndex(int height) {
    System.arraycopy(emptyIndex, 0, index, 0, index.length);
    for (int sprite = 0; sprite < SIZE / 4; sprite++) {
      int top = read(4 * sprite);
      int end = top < Picture.HEIGHT ? top + height : top;
      for (int line = top; line < end; line++) {
        index[2 * line + (sprite >> 5)] |= 1 << (sprite & 31);
      }
    }
    indexedHeight = height;
  }

  void visit(StateVisitor state) {
    state.bytes("oam", bytes);
    if (state.loading()) {
      indexedHeight = 0;
    }
  }
}

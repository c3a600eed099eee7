package twinpad.nes.ppu;

import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The scroll registers, under the wiki's names: the address {@code v}, its latch {@code t}, fine
 * {@code x}, and the write toggle {@code w}. An address is {@code yyy NN YYYYY XXXXX}.
 */
final class Scroll implements Stateful {
  private static final int HORIZONTAL = 0x041F;
  private static final int VERTICAL = 0x7BE0;

  int v;
  int t;
  int x;
  boolean w;

  void selectNametable(int control) {
    t = (t & ~0x0C00) | ((control & 3) << 10);
  }

  void writeScroll(int value) {
    if (w) {
      t = (t & ~0x73E0) | ((value & 7) << 12) | ((value & 0xF8) << 2);
    } else {
      t = (t & ~0x001F) | (value >> 3);
      x = value & 7;
    }
    w = !w;
  }

  /** Returns whether the address is now complete. */
  boolean writeAddress(int value) {
    t = w ? (t & 0x7F00) | value : (t & 0x00FF) | ((value & 0x3F) << 8);
    w = !w;
    return !w;
  }

  /** Moves up to 32 tiles right, into the next nametable at the edge. */
  static int right(int address, int tiles) {
    int column = (address & 0x1F) + tiles;
    return ((address & ~0x1F) | (column & 0x1F)) ^ ((column & 0x20) << 5);
  }

  void nextColumn() {
    v = right(v, 1);
  }

  /** Row 29 wraps into the other nametable; row 31, among the attributes, wraps in place. */
  void nextRow() {
    if (v < 0x7000) {
      v += 0x1000;
    } else if ((v & 0x03E0) == 29 << 5) {
      v = (v & 0x0C1F) ^ 0x0800;
    } else {
      v = (v & 0x0C1F) | ((v + 0x20) & 0x03E0);
    }
  }

  /** The same as that many calls of {@link #nextRow}. */
  void down(int rows) {
    int fine = (v >> 12) + rows;
    for (; fine > 7; fine -= 8) {
      v |= 0x7000;
      nextRow();
    }
    v = (v & 0x0FFF) | (fine << 12);
  }

  void copyHorizontal() {
    v = (v & ~HORIZONTAL) | (t & HORIZONTAL);
  }

  void copyVertical() {
    v = (v & ~VERTICAL) | (t & VERTICAL);
  }

  int nametableAddress() {
    return 0x2000 | (v & 0x0FFF);
  }

  static int attributeAddress(int address) {
    return 0x23C0 | (address & 0x0C00) | ((address >> 4) & 0x38) | ((address >> 2) & 0x07);
  }

  /** The palette that an attribute byte gives to the tile at this address. */
  static int palette(int attribute, int address) {
    return (attribute >> (((address >> 4) & 4) | (address & 2))) & 3;
  }

  @Override
  public void visit(StateVisitor state) {
    v = state.upTo("v", v, 0x7FFF);
    t = state.upTo("t", t, 0x7FFF);
    x = state.upTo("x", x, 7);
    w = state.flag("w", w);
  }
}

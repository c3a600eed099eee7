package twinpad.nes.ppu;

import twinpad.nes.cartridge.Board;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** The background's fetches, latches and shifters. A pixel is {@code palette << 2 | pattern}. */
final class Background implements Stateful {
  private static final int PALETTE_OF_EACH_PIXEL = 0x44444444;

  /** The pixels that {@link #runTiles} shifted out, eight to an element. One spare at the end. */
  @Derived final int[] row = new int[Picture.WIDTH / 8 + 1];

  @Derived private final int[] spread = Pixels.spread();
  private final ControlRegisters settings;
  private final Scroll scroll;
  private final VideoBus bus;

  private int tile;
  private int palette;
  private int lowPlane;

  /** The sixteen pixels in the shifters. */
  int front;

  int back;

  Background(ControlRegisters settings, Scroll scroll, VideoBus bus) {
    this.settings = settings;
    this.scroll = scroll;
    this.bus = bus;
  }

  int pixel() {
    return (front >>> (28 - 4 * scroll.x)) & 15;
  }

  /** A 1 enters the high plane and a 0 the low one (AccuracyCoin, "BG Serial In"). */
  void shift() {
    front = (front << 4) | (back >>> 28);
    back = (back << 4) | (back & 0x0C) | 0x02;
  }

  /** The address of one of a tile's four fetches. */
  int address(int fetch) {
    return switch (fetch) {
      case 0 -> scroll.nametableAddress();
      case 1 -> Scroll.attributeAddress(scroll.v);
      default -> settings.backgroundTable() | (tile << 4) | ((fetch & 1) << 3) | (scroll.v >> 12);
    };
  }

  static int purpose(int fetch) {
    return Math.min(fetch, Board.BACKGROUND);
  }

  /**
   * Takes what a fetch read. The last of the four fills the shifters and moves to the next tile.
   */
  void take(int fetch, int value) {
    switch (fetch) {
      case 0 -> tile = value;
      case 1 -> palette = Scroll.palette(value, scroll.v);
      case 2 -> lowPlane = value;
      default -> {
        back = spread[lowPlane] | (spread[value] << 1) | (palette * PALETTE_OF_EACH_PIXEL);
        scroll.nextColumn();
      }
    }
  }

  /**
   * Does what eight dots do for each tile from {@code first} up to {@code end}. Unless the pixels
   * are {@code wanted}, only the last two tiles, which stay in the shifters, need fetching.
   */
  void runTiles(int first, int end, boolean wanted) {
    int plainEnd = end - (wanted ? 1 : 2);
    int next = first;
    if (!bus.fetchesWatched && next < plainEnd) {
      runPlainTiles(next, plainEnd, wanted, bus.pages);
      next = plainEnd;
    }
    int plain = next + 1 < plainEnd ? bus.board.plainTiles() : 0;
    while (next < end) {
      row[next++] = Pixels.window(front, back, scroll.x);
      runTile();
      int count = plain > 0 ? countTilesBelow(plain, plainEnd - next) : 0;
      if (count > 0) {
        runPlainTiles(next, next + count, wanted, bus.board.backgroundPages(bus.pages));
        bus.board.tilesPassed(count);
        next += count;
      }
    }
  }

  /** How many of the coming tiles in a row have a number below this, up to {@code limit}. */
  private int countTilesBelow(int number, int limit) {
    int count = number > 0xFF ? limit : 0;
    while (count < limit && bus.peek(0x2000 | (Scroll.right(scroll.v, count) & 0xFFF)) < number) {
      count++;
    }
    return count;
  }

  private void runPlainTiles(int first, int end, boolean wanted, int[] pages) {
    if (wanted) {
      runUnwatchedTiles(first, end, pages);
    } else {
      scroll.v = Scroll.right(scroll.v, end - first);
    }
  }

  void runTile() {
    front = back;
    take(0, bus.fetch(address(0), Board.NAMETABLE));
    take(1, bus.fetch(address(1), Board.ATTRIBUTE));
    take(2, bus.fetch(address(2), Board.BACKGROUND));
    take(3, bus.fetch(address(3), Board.BACKGROUND));
  }

  /** The hot loop. It leaves the latches alone, so a tile that sets them all must follow. */
  void runUnwatchedTiles(int first, int end, int[] pages) {
    byte[] memory = bus.memory;
    int[] spread = this.spread;
    int[] row = this.row;
    int v = scroll.v;
    int fineX = scroll.x;
    int patterns = settings.backgroundTable() | (v >> 12);
    int left = front;
    int right = back;
    int nametable = 0;
    int colours = 0;
    int lastTile = -1;
    int planes = 0;
    for (int column = first; column < end; column++) {
      row[column] = Pixels.window(left, right, fineX);
      // A palette covers two tiles, and neighbours are often the same tile.
      if ((v & 1) == 0 || column == first) {
        nametable = pages[8 | ((v >> 10) & 3)];
        int attribute = memory[nametable + (Scroll.attributeAddress(v) & 0x3FF)];
        colours = Scroll.palette(attribute, v) * PALETTE_OF_EACH_PIXEL;
      }
      int number = memory[nametable + (v & 0x3FF)] & 0xFF;
      if (number != lastTile) {
        lastTile = number;
        int address = patterns | (number << 4);
        int pattern = pages[address >> 10] + (address & 0x3FF);
        planes = spread[memory[pattern] & 0xFF] | (spread[memory[pattern + 8] & 0xFF] << 1);
      }
      left = right;
      right = planes | colours;
      v = (v & 0x1F) == 0x1F ? v ^ 0x41F : v + 1;
    }
    front = left;
    back = right;
    scroll.v = v;
  }

  @Override
  public void visit(StateVisitor state) {
    tile = state.u8("tile", tile);
    palette = state.upTo("palette", palette, 3);
    lowPlane = state.u8("lowPlane", lowPlane);
    front = state.i32("front", front);
    back = state.i32("back", back);
  }
}

package twinpad.nes.ppu;

import twinpad.nes.Region;
import twinpad.state.Derived;

/** The picture being drawn. Nothing here is state, and nothing here is read back. */
@Derived
public final class Picture {
  public static final int WIDTH = 256;
  public static final int HEIGHT = 240;

  private static final int TILE_COLOURS = 16;
  private static final int MIXED = -1;

  private final int[] pixels = new int[WIDTH * HEIGHT];
  private final int[] lineVersions = new int[HEIGHT];
  private final Tints tints;
  private final PaletteRam palette;
  private final boolean swapsRedAndGreen;
  private final int[] homeColours;
  private final int[] colours = new int[Palette.SIZE];

  /**
   * For each tint, the colour of each palette entry, with transparent entries showing the backdrop.
   */
  private final int[] resolved = new int[Tints.COUNT * PaletteRam.SIZE];

  private int resolvedTints;

  /** The background's palette entries, and a number that moves on whenever their colours change. */
  private final byte[] tileEntries = new byte[TILE_COLOURS];

  private int tileColoursVersion;

  /**
   * Where the colours of the tiles that were drawn last start in {@link #resolved}, or {@link
   * #MIXED}.
   */
  private int spanColours;

  /**
   * What each group of eight pixels was last drawn from, so that one that has not changed since is
   * left alone: its pixels, its line's colours, and a bit for each group that was drawn over.
   */
  private final int[] drawnTiles = new int[HEIGHT * SpanPath.TILES];

  private final int[] drawnColours = new int[HEIGHT];
  private final int[] overdrawn = new int[HEIGHT];
  private final int[] tileEditions = new int[HEIGHT];

  /** The colour that last filled each line from end to end, and the line's version then. */
  private final int[] fillColours = new int[HEIGHT];

  private final int[] fillVersions = new int[HEIGHT];

  Picture(Tints tints, PaletteRam palette, Region region, int[] homeColours) {
    this.homeColours = homeColours;
    this.tints = tints;
    this.palette = palette;
    swapsRedAndGreen = region != Region.NTSC;
    setColours(Palette.standard());
  }

  /** For each line, a number that moves on when any of its pixels is written. */
  public int[] lineVersions() {
    return lineVersions;
  }

  /** For reading only: the next frame counts on finding it as it was left. */
  public int[] pixels() {
    return pixels;
  }

  /** What to store for each of the {@link Palette#SIZE} colours. */
  public void setColours(int[] colours) {
    for (int index = 0; index < Math.min(colours.length & ~0x3F, Palette.SIZE); index++) {
      this.colours[index] = colours[(index & ~0x3F) | homeColours[index & 0x3F]];
    }
    resolvedTints = 0;
    tileColoursVersion += resolved.length;
  }

  /** The entry that shows where a sprite's {@link SpriteUnits#colour} meets a background pixel. */
  static int winner(int sprite, int background) {
    boolean hidden = sprite == 0 || ((sprite & SpriteUnits.BEHIND) != 0 && (background & 3) != 0);
    return hidden ? background : sprite & (PaletteRam.SIZE - 1);
  }

  /** Fills part of a line with one palette entry, as it is. */
  void fill(int line, int first, int end, int entry) {
    int[] pixels = this.pixels;
    int firstColour = colourOf(entry, tints.at(line * WIDTH + first));
    boolean plain = end - first == WIDTH && tints.end() >= line * WIDTH + end;
    if (plain && fillColours[line] == firstColour && fillVersions[line] == lineVersions[line]) {
      return;
    }
    drawOver(line, ~0);
    if (plain) {
      fillColours[line] = firstColour;
      fillVersions[line] = lineVersions[line];
    }
    for (int at = line * WIDTH + first; at < line * WIDTH + end; ) {
      int colour = colourOf(entry, tints.at(at));
      for (int stop = Math.min(line * WIDTH + end, tints.end()); at < stop; at++) {
        pixels[at] = colour;
      }
    }
  }

  void drawPixel(int line, int x, int entry) {
    drawOver(line, 1 << (x >> 3));
    pixels[line * WIDTH + x] = resolved[coloursAt(line * WIDTH + x) + entry];
  }

  /** A number that moves on whenever the line is given tiles. */
  int tileEdition(int line) {
    return tileEditions[line];
  }

  /** The tiles that the line was given last. */
  void recallTiles(int line, int[] row) {
    System.arraycopy(drawnTiles, line * SpanPath.TILES, row, 0, SpanPath.TILES);
  }

  /** Whether the line shows those tiles in the present colours, with nothing over them. */
  boolean showsOnlyTiles(int line) {
    int colours = coloursAt(line * WIDTH);
    return overdrawn[line] == 0
        && drawnColours[line] == tileColoursVersion + colours
        && tints.end() >= (line + 1) * WIDTH;
  }

  /** Draws the background's tiles from {@code first} up to {@code end}. */
  void drawTiles(int line, int first, int end, int[] row) {
    tileEditions[line]++;
    int colours = coloursAt(line * WIDTH + 8 * first);
    if (tints.end() < line * WIDTH + 8 * end) {
      drawMixedTiles(line, first, end, row);
      return;
    }
    spanColours = colours;
    int[] drawn = drawnTiles;
    int stale = drawnColours[line] == tileColoursVersion + colours ? overdrawn[line] : ~0;
    drawnColours[line] = tileColoursVersion + colours;
    int written = 0;
    for (int column = first; column < end; column++) {
      int eight = row[column];
      int group = line * SpanPath.TILES + column;
      if (eight != drawn[group] || (stale & (1 << column)) != 0) {
        drawn[group] = eight;
        written |= 1 << column;
        drawEight(8 * group, eight, colours);
      }
    }
    overdrawn[line] = stale & ~written;
    lineVersions[line] += written != 0 ? 1 : 0;
  }

  /** The same where the tint changes on the way. */
  private void drawMixedTiles(int line, int first, int end, int[] row) {
    spanColours = MIXED;
    drawOver(line, ~0);
    int colours = 0;
    int tintEnd = 0;
    for (int column = first, at = line * WIDTH + 8 * first; column < end; column++, at += 8) {
      int eight = row[column];
      drawnTiles[at >> 3] = eight;
      drawEight(at, eight, colours);
      while (tintEnd < at + 8) {
        int from = Math.max(tintEnd, at);
        colours = coloursAt(from);
        tintEnd = tints.end();
        for (int x = from - at; x < 8; x++) {
          pixels[at + x] = resolved[colours + ((eight >>> (28 - 4 * x)) & 15)];
        }
      }
    }
  }

  private void drawEight(int at, int eight, int colours) {
    int[] pixels = this.pixels;
    int[] resolved = this.resolved;
    pixels[at + 7] = resolved[colours + (eight & 15)];
    pixels[at + 6] = resolved[colours + ((eight >>> 4) & 15)];
    pixels[at + 5] = resolved[colours + ((eight >>> 8) & 15)];
    pixels[at + 4] = resolved[colours + ((eight >>> 12) & 15)];
    pixels[at + 3] = resolved[colours + ((eight >>> 16) & 15)];
    pixels[at + 2] = resolved[colours + ((eight >>> 20) & 15)];
    pixels[at + 1] = resolved[colours + ((eight >>> 24) & 15)];
    pixels[at] = resolved[colours + (eight >>> 28)];
  }

  /**
   * Draws a sprite's pixels from column {@code left} on, over {@link #drawTiles} and any sprite
   * that lies further back. {@code colour} is its {@link SpriteUnits#colour} without a pattern.
   */
  void drawSprite(int line, int left, int eight, int colour, int[] row) {
    int behind = Pixels.window(row[left >> 3], row[(left >> 3) + 1], left & 7);
    drawOver(line, (1 << (left >> 3)) | ((left & 7) == 0 ? 0 : 2 << (left >> 3)));
    for (int at = line * WIDTH + left; eight != 0; at++, eight <<= 4, behind <<= 4) {
      if (eight >>> 28 != 0) {
        int colours = spanColours == MIXED ? coloursAt(at) : spanColours;
        pixels[at] = resolved[colours + winner(colour | (eight >>> 28), behind >>> 28)];
      }
    }
  }

  private void drawOver(int line, int groups) {
    overdrawn[line] |= groups;
    lineVersions[line]++;
  }

  /** Where a pixel's colours start in {@link #resolved}. */
  private int coloursAt(int pixel) {
    int tint = tints.at(pixel);
    if (palette.changed || (resolvedTints & (1 << tint)) == 0) {
      resolve(tint);
    }
    return tint * PaletteRam.SIZE;
  }

  private void resolve(int tint) {
    int difference = 0;
    for (int entry = 0; entry < TILE_COLOURS; entry++) {
      difference |= tileEntries[entry] ^ palette.entries[entry];
      tileEntries[entry] = palette.entries[entry];
    }
    tileColoursVersion += difference != 0 ? resolved.length : 0;
    resolvedTints = (palette.changed ? 0 : resolvedTints) | (1 << tint);
    palette.changed = false;
    for (int entry = 0; entry < PaletteRam.SIZE; entry++) {
      resolved[tint * PaletteRam.SIZE + entry] = colourOf((entry & 3) == 0 ? 0 : entry, tint);
    }
  }

  private int colourOf(int entry, int tint) {
    int emphasis = tint >> 1;
    if (swapsRedAndGreen) {
      emphasis = (emphasis & 4) | ((emphasis & 1) << 1) | ((emphasis >> 1) & 1);
    }
    return colours[(emphasis << 6) | (palette.read(entry) & ControlRegisters.colourMask(tint))];
  }
}

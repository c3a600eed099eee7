package twinpad.nes.ppu;

import twinpad.nes.Region;
import twinpad.state.Derived;

/** The picture being drawn. Nothing here is state, and nothing here is read back. */
@Derived
public final class Picture {
  public static final int WIDTH = 256;
  public static final int HEIGHT = 240;

  private static final int TILE_COLOURS = 16;

  private final int[] pixels = new int[WIDTH * HEIGHT];
  private final ControlRegisters settings;
  private final PaletteRam palette;
  private final boolean swapsRedAndGreen;
  private final int[] homeColours;
  private final int[] colours = new int[Palette.SIZE];

  /** The colour of each palette entry, with transparent entries showing the backdrop. */
  private final int[] resolved = new int[PaletteRam.SIZE];

  private int resolvedMask = -1;

  /**
   * What each group of eight pixels was last drawn from, so that one that has not changed since is
   * left alone: its pixels, its line's colours, and a bit for each group that was drawn over.
   */
  private final int[] drawnTiles = new int[HEIGHT * SpanPath.TILES];

  private final int[] drawnColours = new int[HEIGHT * TILE_COLOURS];
  private final int[] overdrawn = new int[HEIGHT];

  Picture(ControlRegisters settings, PaletteRam palette, Region region, int[] homeColours) {
    this.homeColours = homeColours;
    this.settings = settings;
    this.palette = palette;
    swapsRedAndGreen = region != Region.NTSC;
    setColours(Palette.standard());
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
    resolvedMask = -1;
  }

  /** The entry that shows where a sprite's {@link SpriteUnits#colour} meets a background pixel. */
  static int winner(int sprite, int background) {
    boolean hidden = sprite == 0 || ((sprite & SpriteUnits.BEHIND) != 0 && (background & 3) != 0);
    return hidden ? background : sprite & (PaletteRam.SIZE - 1);
  }

  /** Fills part of a line with one palette entry, as it is. */
  void fill(int line, int first, int end, int entry) {
    int colour = colourOf(entry);
    overdrawn[line] = ~0;
    for (int at = line * WIDTH + first; at < line * WIDTH + end; at++) {
      pixels[at] = colour;
    }
  }

  void drawPixel(int line, int x, int entry) {
    resolve();
    overdrawn[line] |= 1 << (x >> 3);
    pixels[line * WIDTH + x] = resolved[entry];
  }

  /** Draws the background's tiles from {@code first} up to {@code end}. */
  void drawTiles(int line, int first, int end, int[] row) {
    resolve();
    int[] pixels = this.pixels;
    int[] resolved = this.resolved;
    int[] drawn = drawnTiles;
    int stale = takeColours(line) ? overdrawn[line] : ~0;
    for (int column = first; column < end; column++) {
      int eight = row[column];
      int group = line * SpanPath.TILES + column;
      if (eight == drawn[group] && (stale & (1 << column)) == 0) {
        continue;
      }
      drawn[group] = eight;
      stale &= ~(1 << column);
      int at = 8 * group;
      pixels[at + 7] = resolved[eight & 15];
      pixels[at + 6] = resolved[(eight >>> 4) & 15];
      pixels[at + 5] = resolved[(eight >>> 8) & 15];
      pixels[at + 4] = resolved[(eight >>> 12) & 15];
      pixels[at + 3] = resolved[(eight >>> 16) & 15];
      pixels[at + 2] = resolved[(eight >>> 20) & 15];
      pixels[at + 1] = resolved[(eight >>> 24) & 15];
      pixels[at] = resolved[eight >>> 28];
    }
    overdrawn[line] = stale;
  }

  /** Notes the background's colours for this line. Returns whether it had the same before. */
  private boolean takeColours(int line) {
    int difference = 0;
    for (int entry = 0; entry < TILE_COLOURS; entry++) {
      difference |= resolved[entry] ^ drawnColours[line * TILE_COLOURS + entry];
    }
    if (difference != 0) {
      System.arraycopy(resolved, 0, drawnColours, line * TILE_COLOURS, TILE_COLOURS);
    }
    return difference == 0;
  }

  /** Draws one sprite pixel over {@link #drawTiles} and any sprite that lies further back. */
  void drawSprite(int line, int x, int colour, int[] row) {
    int background = (row[x >> 3] >>> (28 - 4 * (x & 7))) & 15;
    overdrawn[line] |= 1 << (x >> 3);
    pixels[line * WIDTH + x] = resolved[winner(colour, background)];
  }

  private void resolve() {
    if (palette.changed || resolvedMask != settings.mask) {
      palette.changed = false;
      resolvedMask = settings.mask;
      for (int entry = 0; entry < resolved.length; entry++) {
        resolved[entry] = colourOf((entry & 3) == 0 ? 0 : entry);
      }
    }
  }

  private int colourOf(int entry) {
    int emphasis = settings.mask >> 5;
    if (swapsRedAndGreen) {
      emphasis = (emphasis & 4) | ((emphasis & 1) << 1) | ((emphasis >> 1) & 1);
    }
    return colours[(emphasis << 6) | (palette.read(entry) & settings.colourMask())];
  }
}

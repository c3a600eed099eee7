package twinpad.nes.ppu;

import twinpad.nes.Region;
import twinpad.state.Derived;

/** The picture being drawn. Nothing here is state, and nothing here is read back. */
@Derived
public final class Picture {
  public static final int WIDTH = 256;
  public static final int HEIGHT = 240;

  private final int[] pixels = new int[WIDTH * HEIGHT];
  private final Settings settings;
  private final PaletteRam palette;
  private final boolean swapsRedAndGreen;
  private int[] colours = Palette.standard();

  /** The colour of each palette entry, with transparent entries showing the backdrop. */
  private final int[] resolved = new int[PaletteRam.SIZE];

  private int resolvedMask = -1;

  Picture(Settings settings, PaletteRam palette, Region region) {
    this.settings = settings;
    this.palette = palette;
    swapsRedAndGreen = region != Region.NTSC;
  }

  public int[] pixels() {
    return pixels;
  }

  /** What to store for each of the {@link Palette#SIZE} colours. */
  public void setColours(int[] colours) {
    this.colours = colours.clone();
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
    for (int at = line * WIDTH + first; at < line * WIDTH + end; at++) {
      pixels[at] = colour;
    }
  }

  void drawPixel(int line, int x, int entry) {
    resolve();
    pixels[line * WIDTH + x] = resolved[entry];
  }

  /** Draws the background's tiles from {@code first} up to {@code end}. */
  void drawTiles(int line, int first, int end, int[] row) {
    resolve();
    int[] pixels = this.pixels;
    int[] resolved = this.resolved;
    int at = line * WIDTH + 8 * first;
    for (int column = first; column < end; column++, at += 8) {
      int eight = row[column];
      pixels[at + 7] = resolved[eight & 15];
      pixels[at + 6] = resolved[(eight >>> 4) & 15];
      pixels[at + 5] = resolved[(eight >>> 8) & 15];
      pixels[at + 4] = resolved[(eight >>> 12) & 15];
      pixels[at + 3] = resolved[(eight >>> 16) & 15];
      pixels[at + 2] = resolved[(eight >>> 20) & 15];
      pixels[at + 1] = resolved[(eight >>> 24) & 15];
      pixels[at] = resolved[eight >>> 28];
    }
  }

  /** Draws one sprite pixel over {@link #drawTiles} and any sprite that lies further back. */
  void drawSprite(int line, int x, int colour, int[] row) {
    int background = (row[x >> 3] >>> (28 - 4 * (x & 7))) & 15;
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

package twinpad.nes.debug;

import twinpad.nes.ppu.Palette;
import twinpad.nes.ppu.Ppu;

/**
 * Pictures of what the PPU can see at one moment, through the banks that are switched in. Pixels
 * are as a console's: row by row, RGBA in memory order.
 */
public final class VideoMemory {
  public static final int SPRITES = 64;

  private final Ppu ppu;
  private final int[] colours = Palette.standard();
  private final byte[] palette;
  private final byte[] oam;

  /** An entry of OAM. It is drawn from the line below {@code y}. */
  public record Sprite(int x, int y, int tile, int attributes) {
    public int palette() {
      return 4 + (attributes & 3);
    }

    public boolean behind() {
      return (attributes & 0x20) != 0;
    }

    public boolean mirrored() {
      return (attributes & 0x40) != 0;
    }

    public boolean upsideDown() {
      return (attributes & 0x80) != 0;
    }
  }

  public VideoMemory(Ppu ppu) {
    this.ppu = ppu;
    palette = ppu.palette();
    oam = ppu.oam();
  }

  /** A byte of the PPU's address space. */
  public int peek(int address) {
    return address >= 0x3F00 ? entry(address & 0x1F) : ppu.peek(address);
  }

  /** One of the 32 entries of palette RAM. The sprites' first entries are the background's. */
  public int entry(int index) {
    return palette[index % 4 == 0 ? index & 0x0F : index] & 0x3F;
  }

  /** The 32 entries, as 16 by 2 pixels. */
  public int[] palettes() {
    int[] pixels = new int[32];
    for (int index = 0; index < pixels.length; index++) {
      pixels[index] = colours[entry(index)];
    }
    return pixels;
  }

  /**
   * Both pattern tables side by side, as 256 by 128 pixels, in a palette from 0 to 7 or in grey.
   */
  public int[] patterns(int paletteNumber) {
    int[] pixels = new int[256 * 128];
    for (int y = 0; y < 128; y++) {
      for (int x = 0; x < 256; x++) {
        int shade = shade(patternAt(x, y), x & 7, y & 7);
        pixels[y * 256 + x] =
            paletteNumber < 0 ? 0xFF000000 | (shade * 0x555555) : colour(paletteNumber, shade);
      }
    }
    return pixels;
  }

  /** The address of the tile under a pixel of {@link #patterns}. */
  public static int patternAt(int x, int y) {
    return ((x / 128) << 12) | ((y / 8) << 8) | ((x % 128 / 8) << 4);
  }

  /** The four nametables, as 512 by 480 pixels. */
  public int[] nametables() {
    int[] pixels = new int[512 * 480];
    for (int top = 0; top < 480; top += 8) {
      for (int left = 0; left < 512; left += 8) {
        int name = nameAt(left, top);
        int pattern = ((ppu.control() & 0x10) << 8) | (ppu.peek(name) << 4);
        int paletteNumber = paletteOf(name);
        for (int i = 0; i < 64; i++) {
          pixels[(top + i / 8) * 512 + left + i % 8] =
              colour(paletteNumber, shade(pattern, i % 8, i / 8));
        }
      }
    }
    return pixels;
  }

  /** The address of the entry under a pixel of {@link #nametables}. */
  public static int nameAt(int x, int y) {
    return 0x2000 | ((y / 240) << 11) | ((x / 256) << 10) | ((y % 240 / 8) << 5) | (x % 256 / 8);
  }

  public static int attributeOf(int name) {
    return 0x23C0 | (name & 0x0C00) | ((name >> 4) & 0x38) | ((name >> 2) & 7);
  }

  public int paletteOf(int name) {
    return (ppu.peek(attributeOf(name)) >> (((name >> 4) & 4) | (name & 2))) & 3;
  }

  /** The left edge, in {@link #nametables}, of the picture that the scroll registers ask for. */
  public int scrollX() {
    int latch = ppu.addressLatch();
    return ((latch >> 2) & 0x100) | ((latch & 0x1F) << 3) | ppu.fineX();
  }

  public int scrollY() {
    int latch = ppu.addressLatch();
    return ((latch >> 11) & 1) * 240 + (((latch >> 2) & 0xF8) | ((latch >> 12) & 7));
  }

  public Sprite sprite(int number) {
    return new Sprite(
        oam[4 * number + 3] & 0xFF,
        oam[4 * number] & 0xFF,
        oam[4 * number + 1] & 0xFF,
        oam[4 * number + 2] & 0xFF);
  }

  /** The sprites in four rows of sixteen, as 256 by 96 pixels. What is transparent stays so. */
  public int[] sprites() {
    int[] pixels = new int[256 * 96];
    int height = (ppu.control() & 0x20) != 0 ? 16 : 8;
    for (int number = 0; number < SPRITES; number++) {
      Sprite sprite = sprite(number);
      int pattern =
          height == 16
              ? ((sprite.tile() & 1) << 12) | ((sprite.tile() & 0xFE) << 4)
              : ((ppu.control() & 8) << 9) | (sprite.tile() << 4);
      int corner = (number / 16 * 24 + 12 - height / 2) * 256 + number % 16 * 16 + 4;
      for (int i = 0; i < 8 * height; i++) {
        int row = sprite.upsideDown() ? height - 1 - i / 8 : i / 8;
        int shade = shade(pattern + row / 8 * 16, sprite.mirrored() ? 7 - i % 8 : i % 8, row % 8);
        pixels[corner + i / 8 * 256 + i % 8] = shade == 0 ? 0 : colour(sprite.palette(), shade);
      }
    }
    return pixels;
  }

  /** The number of the sprite under a pixel of {@link #sprites}. */
  public static int spriteAt(int x, int y) {
    return y / 24 * 16 + x / 16;
  }

  private int shade(int pattern, int x, int y) {
    return ((ppu.peek(pattern + y) >> (7 - x)) & 1)
        | (((ppu.peek(pattern + y + 8) >> (7 - x)) & 1) << 1);
  }

  private int colour(int paletteNumber, int shade) {
    return colours[entry(shade == 0 ? 0 : 4 * paletteNumber + shade)];
  }
}

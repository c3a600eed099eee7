package twinpad.web.output;

import static twinpad.nes.ppu.Picture.HEIGHT;
import static twinpad.nes.ppu.Picture.WIDTH;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.nes.Nes;
import twinpad.nes.ppu.Palette;

/** The picture on the canvas, and small copies of pictures. */
public final class Screen {
  private static final int THUMBNAIL_SHRINK = 4;

  private final Devices devices;
  private int[] shown = new int[WIDTH * HEIGHT];
  private int[] colours = Palette.standard();
  private @Nullable Nes dressed;
  private boolean allSprites;

  public Screen(Devices devices) {
    this.devices = devices;
  }

  public void liftSpriteLimit(boolean lifted) {
    allSprites = lifted;
  }

  /** Says whether they differ from the colours so far. */
  public boolean setColours(int[] table) {
    boolean changed = !Arrays.equals(table, colours);
    colours = table;
    dressed = null;
    return changed;
  }

  /** Sets how this console makes its pictures. */
  public void dress(Nes nes) {
    nes.liftSpriteLimit(allSprites);
    if (!nes.equals(dressed)) {
      dressed = nes;
      nes.setPalette(colours);
    }
  }

  /** Shows the last picture that this console made, and sets how it makes the next. */
  public void draw(Nes nes) {
    shown = nes.pixels();
    devices.draw(shown);
    dress(nes);
  }

  /** The picture on the canvas, 128x120, for the library. */
  public byte[] cover() {
    return shrink(shown, 2);
  }

  /** The picture on the canvas, 64x60, for a save. */
  public Bytes thumbnail() {
    return Bytes.copyOf(shrink(shown, THUMBNAIL_SHRINK));
  }

  /** RGBA bytes, each pixel the mean of a square of the original's. */
  public static byte[] shrink(int[] pixels, int factor) {
    int width = WIDTH / factor;
    byte[] small = new byte[width * (HEIGHT / factor) * Integer.BYTES];
    for (int at = 0; at < small.length; at++) {
      int pixel = at / Integer.BYTES;
      int corner = ((pixel / width) * WIDTH + pixel % width) * factor;
      int shift = Byte.SIZE * (at % Integer.BYTES);
      int sum = 0;
      for (int row = corner; row < corner + factor * WIDTH; row += WIDTH) {
        for (int i = row; i < row + factor; i++) {
          sum += (pixels[i] >> shift) & 0xFF;
        }
      }
      small[at] = (byte) (sum / (factor * factor));
    }
    return small;
  }
}

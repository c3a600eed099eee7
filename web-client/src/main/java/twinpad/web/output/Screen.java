package twinpad.web.output;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.machine.Machine;

/** The picture on the canvas, and small copies of pictures. */
public final class Screen {
  private static final int THUMBNAIL_SHRINK = 4;

  private final Devices devices;
  private Machine shown;
  private int[] colours;
  private @Nullable Machine dressed;
  private boolean allSprites;

  /** It starts with the picture that this machine has, and these colours. */
  public Screen(Devices devices, Machine blank, int[] colours) {
    this.devices = devices;
    this.colours = colours;
    shown = blank;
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
  public void dress(Machine machine) {
    machine.liftSpriteLimit(allSprites);
    if (!machine.equals(dressed)) {
      dressed = machine;
      machine.setPalette(colours);
    }
  }

  /** Shows the last picture that this console made, and sets how it makes the next. */
  public void draw(Machine machine) {
    shown = machine;
    devices.draw(machine);
    dress(machine);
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
  public static byte[] shrink(Machine machine, int factor) {
    int[] pixels = machine.pixels();
    int stride = machine.game().pictureWidth();
    int width = stride / factor;
    byte[] small = new byte[width * (machine.game().pictureHeight() / factor) * Integer.BYTES];
    for (int at = 0; at < small.length; at++) {
      int pixel = at / Integer.BYTES;
      int corner = ((pixel / width) * stride + pixel % width) * factor;
      int shift = Byte.SIZE * (at % Integer.BYTES);
      int sum = 0;
      for (int row = corner; row < corner + factor * stride; row += stride) {
        for (int i = row; i < row + factor; i++) {
          sum += (pixels[i] >> shift) & 0xFF;
        }
      }
      small[at] = (byte) (sum / (factor * factor));
    }
    return small;
  }
}

package twinpad.cli.nes;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import twinpad.machine.Machine;
import twinpad.nes.ppu.Palette;
import twinpad.nes.ppu.Picture;

/** The command line has a machine draw colour indices, which no palette changes. */
public final class Pictures {
  private Pictures() {}

  public static void drawIndices(Machine machine) {
    machine.setPalette(Palette.indices());
  }

  /** Each pixel's colour from 0 to 63, with greyscale applied and no emphasis. */
  public static byte[] colours(Machine machine) {
    int[] pixels = machine.pixels();
    byte[] colours = new byte[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      colours[i] = (byte) (pixels[i] & 0x3F);
    }
    return colours;
  }

  /** Each pixel as {@code 0xRRGGBB}, of a machine that draws indices. */
  public static int[] rgb(Machine machine) {
    int[] palette = Palette.standard();
    int[] rgb = machine.pixels().clone();
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = Integer.reverseBytes(palette[rgb[i]]) >>> 8;
    }
    return rgb;
  }

  public static byte[] png(Machine machine) throws IOException {
    return png(rgb(machine), Picture.WIDTH);
  }

  /** Of a machine that has been left to draw in its own colours. */
  public static byte[] pngOfOwnColours(Machine machine) throws IOException {
    return png(
        Arrays.stream(machine.pixels()).map(rgba -> Integer.reverseBytes(rgba) >>> 8).toArray(),
        Picture.WIDTH);
  }

  public static byte[] png(int[] rgb, int width) throws IOException {
    BufferedImage image = new BufferedImage(width, rgb.length / width, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, image.getHeight(), rgb, 0, width);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, "png", out);
    return out.toByteArray();
  }
}

package twinpad.cli.nes;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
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

  public static byte[] png(Machine machine) throws IOException {
    int[] palette = Palette.standard();
    int[] pixels = machine.pixels();
    BufferedImage image =
        new BufferedImage(Picture.WIDTH, Picture.HEIGHT, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < pixels.length; i++) {
      image.setRGB(
          i % Picture.WIDTH, i / Picture.WIDTH, Integer.reverseBytes(palette[pixels[i]]) >>> 8);
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ImageIO.write(image, "png", out);
    return out.toByteArray();
  }
}

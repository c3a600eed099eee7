package twinpad.cli.nes.check;

import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.Pictures;
import twinpad.machine.Machine;
import twinpad.nes.ppu.Picture;

/**
 * An {@code --expect-picture}. Where it fails, a picture of the difference is written beside the
 * expected one.
 */
final class ExpectedPicture extends Expectation {
  private static final int WIDTH = Picture.WIDTH;
  private static final int HEIGHT = Picture.HEIGHT;
  private static final int MARK = 0xFF00FF;
  private static final int GAP = 4;

  private final Path file;
  private final int[] expected;
  private final Outputs outputs;

  ExpectedPicture(String typed, Outputs outputs) throws BadInputException {
    super("picture", "--expect-picture", typed);
    this.outputs = outputs;
    file = Path.of(subject);
    if (Files.notExists(file)) {
      throw refusal("There is no such file. --screenshot makes one.");
    }
    expected = UserFiles.read(file, ExpectedPicture::decode);
  }

  @Override
  @Nullable String fault(Machine machine, @Nullable Machine drawn) {
    if (drawn == null) {
      return "there is no picture until a frame has run";
    }
    int[] actual = Pictures.rgb(drawn);
    Rectangle area = new Rectangle(0, 0, -1, -1);
    int count = 0;
    for (int i = 0; i < actual.length; i++) {
      if (actual[i] != expected[i]) {
        area.add(i % WIDTH, i / WIDTH);
        count++;
      }
    }
    if (count == 0) {
      return null;
    }
    Path difference =
        file.resolveSibling(
            String.valueOf(file.getFileName()).replaceFirst("(?i)(\\.png)?$", ".diff.png"));
    outputs.write(difference, () -> sideBySide(actual));
    return "%s, from x %d, y %d to x %d, y %d. See %s"
        .formatted(
            count == 1 ? "1 pixel differs" : count + " pixels differ",
            area.x,
            area.y,
            area.x + area.width,
            area.y + area.height,
            difference);
  }

  /** The expected picture, the actual one, and the latter dimmed with each difference marked. */
  private byte[] sideBySide(int[] actual) throws IOException {
    int width = 3 * WIDTH + 2 * GAP;
    int[] all = new int[width * HEIGHT];
    Arrays.fill(all, 0xFFFFFF);
    for (int i = 0; i < actual.length; i++) {
      int at = i / WIDTH * width + i % WIDTH;
      all[at] = expected[i];
      all[at + WIDTH + GAP] = actual[i];
      all[at + 2 * (WIDTH + GAP)] = actual[i] != expected[i] ? MARK : actual[i] >> 2 & 0x3F3F3F;
    }
    return Pictures.png(all, width);
  }

  private static int[] decode(byte[] png) throws BadInputException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(png))) {
      reader.setInput(in);
      if (reader.getWidth(0) != WIDTH || reader.getHeight(0) != HEIGHT) {
        throw new BadInputException(
            "This picture is %dx%d, and the console's is %dx%d. --screenshot makes one."
                .formatted(reader.getWidth(0), reader.getHeight(0), WIDTH, HEIGHT));
      }
      BufferedImage image = reader.read(0);
      // Optimisers store a grey picture as such, and getRGB would take its levels for linear light.
      boolean grey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
      int[] rgb = new int[WIDTH * HEIGHT];
      Arrays.setAll(
          rgb,
          i ->
              grey
                  ? (image.getRaster().getSample(i % WIDTH, i / WIDTH, 0) & 0xFF) * 0x010101
                  : image.getRGB(i % WIDTH, i / WIDTH) & 0xFFFFFF);
      return rgb;
    } catch (IOException unreadable) {
      throw new BadInputException("This file is not a whole PNG.");
    } finally {
      reader.dispose();
    }
  }
}

package twinpad.cli.movie;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;
import twinpad.machine.Game;

/** A looping GIF at the game's true speed. Each of its pictures holds only what has changed. */
final class AnimatedGif implements Closeable {
  /** Browsers slow down a GIF with any shorter delay than this many hundredths of a second. */
  private static final int TICK = 2;

  private static final int LONGEST_DELAY = 60_000;
  private static final int COLOURS = 256;
  private static final int UNCHANGED = 0;

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final FileImageOutputStream out;
  private final double framesPerSecond;
  private final int width;
  private final int scale;

  /** What the pictures so far have left on the screen. */
  private int[] written;

  /** The picture whose delay is not known yet, and when it appears. */
  private int[] waiting;

  private int waitingSince;
  private int frames;

  AnimatedGif(Path file, Game game, int scale) throws IOException {
    this.scale = scale;
    framesPerSecond = game.framesPerSecond();
    width = game.pictureWidth();
    written = new int[width * game.pictureHeight()];
    Arrays.fill(written, -1);
    waiting = written;
    out = new FileImageOutputStream(file.toFile());
    writer.setOutput(out);
    writer.prepareWriteSequence(null);
  }

  /** Takes a frame, as {@code 0xRRGGBB}. Of two within one tick, the later is shown. */
  void add(int[] rgb) throws IOException {
    int now = now();
    frames++;
    if (now > waitingSince
        && (!Arrays.equals(rgb, waiting) || now - waitingSince >= LONGEST_DELAY)) {
      writeWaiting(now);
    }
    waiting = rgb;
  }

  @Override
  public void close() throws IOException {
    try (out) {
      writeWaiting(Math.max(now(), waitingSince + TICK));
      writer.endWriteSequence();
    } finally {
      writer.dispose();
    }
  }

  private int now() {
    return TICK * (int) (frames * 100.0 / TICK / framesPerSecond);
  }

  private void writeWaiting(int until) throws IOException {
    Rectangle area = changedArea();
    BufferedImage image = changes(area);
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
    IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
    child(
        root,
        "ImageDescriptor",
        Map.of(
            "imageLeftPosition",
            area.x * scale,
            "imageTopPosition",
            area.y * scale,
            "imageWidth",
            image.getWidth(),
            "imageHeight",
            image.getHeight(),
            "interlaceFlag",
            "FALSE"));
    child(
        root,
        "GraphicControlExtension",
        Map.of(
            "disposalMethod",
            "doNotDispose",
            "userInputFlag",
            "FALSE",
            "transparentColorFlag",
            "TRUE",
            "transparentColorIndex",
            UNCHANGED,
            "delayTime",
            until - waitingSince));
    if (waitingSince == 0) {
      child(
              child(root, "ApplicationExtensions", Map.of()),
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
          .setUserObject(new byte[] {1, 0, 0});
    }
    metadata.setFromTree(root.getNodeName(), root);
    writer.writeToSequence(new IIOImage(image, null, metadata), null);
    written = waiting;
    waitingSince = until;
  }

  /** At least one pixel, since a delay needs a picture. */
  private Rectangle changedArea() {
    Rectangle area = new Rectangle(0, 0, -1, -1);
    for (int i = 0; i < waiting.length; i++) {
      if (waiting[i] != written[i]) {
        area.add(i % width, i / width);
      }
    }
    return area.width < 0
        ? new Rectangle(1, 1)
        : new Rectangle(area.x, area.y, area.width + 1, area.height + 1);
  }

  private BufferedImage changes(Rectangle area) {
    List<Integer> colours = new ArrayList<>(List.of(-1));
    Map<Integer, Integer> indices = new HashMap<>();
    int line = area.width * scale;
    byte[] pixels = new byte[line * area.height * scale];
    for (int y = 0; y < area.height * scale; y++) {
      for (int x = 0; x < area.width; x++) {
        int at = (area.y + y / scale) * width + area.x + x;
        if (waiting[at] != written[at]) {
          int index = indices.computeIfAbsent(waiting[at], colour -> indexOf(colour, colours));
          Arrays.fill(pixels, y * line + x * scale, y * line + (x + 1) * scale, (byte) index);
        }
      }
    }
    // The JDK's writer needs a table of at least four colours.
    int[] table =
        Arrays.copyOf(
            colours.stream().mapToInt(Integer::intValue).toArray(), Math.max(4, colours.size()));
    BufferedImage image =
        new BufferedImage(
            line,
            area.height * scale,
            BufferedImage.TYPE_BYTE_INDEXED,
            new IndexColorModel(
                8, table.length, table, 0, false, UNCHANGED, DataBufferByte.TYPE_BYTE));
    image.getRaster().setDataElements(0, 0, image.getWidth(), image.getHeight(), pixels);
    return image;
  }

  /** Only a picture that changes its emphasis and its palette line by line can fill the table. */
  private static int indexOf(int colour, List<Integer> colours) {
    if (colours.size() < COLOURS) {
      colours.add(colour);
      return colours.size() - 1;
    }
    return IntStream.range(1, COLOURS)
        .boxed()
        .min(Comparator.comparingInt(index -> distance(colour, colours.get(index))))
        .orElseThrow();
  }

  private static int distance(int one, int other) {
    return IntStream.of(0, 8, 16)
        .map(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)))
        .sum();
  }

  private static IIOMetadataNode child(
      IIOMetadataNode parent, String name, Map<String, Object> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
    parent.appendChild(node);
    return node;
  }
}

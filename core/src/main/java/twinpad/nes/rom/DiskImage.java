package twinpad.nes.rom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.nes.Region;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.cartridge.Mirroring;
import twinpad.nes.controllers.Controllers;

/**
 * The .fds format: perhaps a header, and then each side's blocks without their gaps and checksums.
 * A game's content is its sides and then the BIOS. Its file is the user's, followed by the BIOS and
 * a mark, so that whoever keeps or receives it can open it with nothing else.
 */
public final class DiskImage {
  /** The iNES number that is set aside for the Disk System. */
  public static final int MAPPER = 20;

  public static final int SIDE_SIZE = 65_500;

  /** What a side takes in a game's content. */
  public static final int SIDE_STRIDE = 0x10000;

  /** As many as the input word can name. No game was sold on more than four. */
  private static final int MAX_SIDES = 7;

  private static final int HEADER_SIZE = 16;
  private static final int LABEL_SIZE = 56;
  private static final String HEADER = "FDS\u001A";
  private static final String LABEL = "\u0001*NINTENDO-HVC*";
  private static final String BIOS_MARK = "TWINPAD-BIOS";

  private DiskImage() {}

  public static boolean recognises(byte[] file) {
    return Signatures.at(file, HEADER) || Signatures.at(file, LABEL);
  }

  public static int sidesIn(int contentSize) {
    return contentSize / SIDE_STRIDE;
  }

  public static byte[] withoutHeader(byte[] image) {
    int start = Signatures.at(image, HEADER) ? Math.min(HEADER_SIZE, image.length) : 0;
    return Arrays.copyOfRange(image, start, image.length);
  }

  /** The length of the block that starts with this type, or 0 if the type is not a standard one. */
  public static int blockLength(int type, int fileSize) {
    return switch (type) {
      case 1 -> LABEL_SIZE;
      case 2 -> 2;
      case 3 -> 16;
      case 4 -> 1 + fileSize;
      default -> 0;
    };
  }

  /** A BIOS that the file brings wins over the one supplied, since it is part of that game. */
  static Rom parse(String title, byte[] file, byte @Nullable [] supplied) throws BadInputException {
    byte[] image = withoutBios(file);
    byte[] sides = withoutHeader(image);
    int count =
        countSides(sides, sides.length < image.length && sides.length > 0 ? image[4] & 0xFF : 0);
    byte[] bios = image.length < file.length ? biosOf(file) : supplied;
    if (bios == null) {
      throw new MissingBiosException();
    }
    byte[] content = new byte[count * SIDE_STRIDE + DiskBios.SIZE];
    for (int side = 0; side < count; side++) {
      int start = side * SIDE_SIZE;
      System.arraycopy(
          sides, start, content, side * SIDE_STRIDE, Math.min(SIDE_SIZE, sides.length - start));
    }
    System.arraycopy(bios, 0, content, count * SIDE_STRIDE, DiskBios.SIZE);
    int surplus = sides.length - count * SIDE_SIZE;
    return new Rom(
        title,
        new ByteWriter().raw(image).raw(bios).raw(BIOS_MARK.getBytes(UTF_8)).toArray(),
        content,
        new byte[0],
        new BoardSpec(MAPPER, 0, Mirroring.HORIZONTAL, content.length, 0, 0x8000, 0x2000, true),
        Region.NTSC,
        Controllers.PADS,
        surplus > 0 ? List.of(surplus + " bytes after the game are ignored.") : List.of());
  }

  /** The forms in which a patch's author may have had this game, the likeliest first. */
  static List<byte[]> dumps(Rom rom) {
    byte[] image = withoutBios(rom.file());
    byte[] bare = withoutHeader(image);
    byte[] header = Arrays.copyOf(HEADER.getBytes(UTF_8), HEADER_SIZE);
    header[4] = (byte) sidesIn(rom.content().length);
    return List.of(image, new ByteWriter().raw(header).raw(bare).toArray(), bare);
  }

  /** Whether every side's blocks are in order, up to as many files as it says that it has. */
  static boolean isWellFormed(byte[] image) {
    byte[] sides = withoutHeader(image);
    boolean whole = recognises(image);
    for (int start = 0; start + LABEL_SIZE < sides.length; start += SIDE_SIZE) {
      whole &= holdsItsFiles(sides, start);
    }
    return whole;
  }

  /** Of a game's file. */
  static byte[] biosOf(byte[] file) {
    int end = file.length - BIOS_MARK.length();
    return Arrays.copyOfRange(file, end - DiskBios.SIZE, end);
  }

  private static byte[] withoutBios(byte[] file) {
    int mark = file.length - BIOS_MARK.length();
    boolean marked = mark > DiskBios.SIZE && Signatures.at(file, mark, BIOS_MARK);
    return marked ? Arrays.copyOf(file, mark - DiskBios.SIZE) : file;
  }

  /** Some tools leave out the blank end of the last side, and some headers give no count. */
  private static int countSides(byte[] sides, int declared) throws BadInputException {
    int count = sides.length / SIDE_SIZE;
    if (Signatures.at(sides, count * SIDE_SIZE, LABEL)) {
      if (!holdsItsFiles(sides, count * SIDE_SIZE)) {
        throw cutOff(count + 1);
      }
      count++;
    }
    if (count < Math.max(declared, 1)) {
      throw cutOff(count + 1);
    }
    if (!Signatures.at(sides, LABEL)) {
      throw new BadInputException("This disk image is damaged: its first side has no label.");
    }
    if (Signatures.at(sides, SIDE_STRIDE, LABEL) || sides.length % SIDE_STRIDE == 0) {
      throw new BadInputException("This disk image is in the .qd format. Convert it to .fds.");
    }
    if (count > MAX_SIDES) {
      throw new BadInputException(
          "This disk image has "
              + count
              + " sides, and the limit is "
              + MAX_SIDES
              + ". Split it into its games.");
    }
    return count;
  }

  private static boolean holdsItsFiles(byte[] sides, int start) {
    int end = Math.min(sides.length, start + SIDE_SIZE);
    int at = start + LABEL_SIZE + 2;
    int blocks = at <= end && sides[at - 2] == 2 ? 2 * (sides[at - 1] & 0xFF) : -1;
    for (; blocks > 0 && at < end && sides[at] == 3 + blocks % 2; blocks--) {
      at += blockLength(sides[at], (sides[at - 3] & 0xFF) | ((sides[at - 2] & 0xFF) << 8));
    }
    return blocks == 0 && at <= end;
  }

  private static BadInputException cutOff(int side) {
    return new BadInputException("This disk image is cut off in side " + side + ".");
  }
}

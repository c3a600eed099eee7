package twinpad.nes.rom;

import java.util.Arrays;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.Checksum;

/**
 * A UPS or BPS patch. Both give the two sizes first, and end with three CRCs: source, target, own.
 */
final class CheckedPatch implements Patch {
  static final String UPS = "UPS1";
  static final String BPS = "BPS1";

  private static final int FOOTER_SIZE = 12;

  private final boolean bps;
  private final ByteReader in;
  private final int sourceSize;
  private final int targetSize;
  private final int sourceCrc;
  private final int targetCrc;

  CheckedPatch(byte[] file) throws BadInputException {
    bps = Signatures.at(file, BPS);
    in = new ByteReader(file, "This patch").seek(file.length - FOOTER_SIZE);
    sourceCrc = in.i32();
    targetCrc = in.i32();
    if (in.i32() != Checksum.crc32(file, file.length - 4)) {
      throw in.damaged("its checksum does not match");
    }
    in.seek(BPS.length());
    sourceSize = number();
    targetSize = number();
    RomFiles.requireSize(targetSize);
  }

  @Override
  public int doubtAbout(byte[] dump) {
    return dump.length == sourceSize && Checksum.crc32(dump, sourceSize) == sourceCrc ? 0 : -1;
  }

  @Override
  public byte[] apply(byte[] dump) throws BadInputException {
    byte[] result = bps ? applyBps(dump) : applyUps(dump);
    if (Checksum.crc32(result, targetSize) != targetCrc) {
      throw in.damaged("the patched game's checksum does not match");
    }
    return result;
  }

  /** Each block skips ahead, then flips bits up to a zero byte. */
  private byte[] applyUps(byte[] source) throws BadInputException {
    byte[] target = Arrays.copyOf(source, targetSize);
    long offset = 0;
    while (in.remaining() > FOOTER_SIZE) {
      offset += number();
      int flips;
      do {
        flips = in.u8();
        if (offset < targetSize) {
          target[(int) offset] ^= (byte) flips;
        }
        offset++;
      } while (flips != 0);
    }
    return target;
  }

  /**
   * Each action reads from the source in place, the patch, elsewhere in the source, or the target.
   */
  private byte[] applyBps(byte[] source) throws BadInputException {
    in.skip(number());
    byte[] target = new byte[targetSize];
    int[] cursors = new int[2];
    for (int done = 0; in.remaining() > FOOTER_SIZE; ) {
      int action = number();
      int length = (action >> 2) + 1;
      switch (action & 3) {
        case 0 -> copy(source, done, target, done, length);
        case 1 -> copy(in.raw(length), 0, target, done, length);
        default -> {
          int move = number();
          int from = cursors[action & 1] + ((move & 1) != 0 ? -(move >> 1) : move >> 1);
          copy((action & 1) == 0 ? source : target, from, target, done, length);
          cursors[action & 1] = from + length;
        }
      }
      done += length;
    }
    return target;
  }

  /** Byte by byte, since a copy within the target may overlap itself to repeat a pattern. */
  private void copy(byte[] source, int from, byte[] target, int to, int length)
      throws BadInputException {
    if (from < 0 || length > source.length - from || length > target.length - to) {
      throw in.damaged("it reaches outside the game");
    }
    for (int i = 0; i < length; i++) {
      target[to + i] = source[from + i];
    }
  }

  /** Seven bits a byte, where the top bit marks the last and each further byte counts from one. */
  private int number() throws BadInputException {
    long value = 0;
    for (int shift = 0; value < 1 << 30; shift += 7) {
      int next = in.u8();
      value += (long) (next & 0x7F) << shift;
      if (next >= 0x80 && value < 1 << 30) {
        return (int) value;
      }
      value += 1L << (shift + 7);
    }
    throw in.damaged("a number is out of range");
  }
}

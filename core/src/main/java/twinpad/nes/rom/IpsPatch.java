package twinpad.nes.rom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;

/** An IPS patch: runs of bytes to write. It has no checksum. */
final class IpsPatch implements Patch {
  static final String SIGNATURE = "PATCH";

  private static final int END_MARK = 0x454F46;

  private final List<Run> runs = new ArrayList<>();
  private int reach;
  private int finalSize = -1;

  /** A run is its bytes, or one byte repeated. */
  private static final class Run {
    final int offset;
    final int length;
    final byte[] bytes;

    Run(int offset, int length, byte[] bytes) {
      this.offset = offset;
      this.length = length;
      this.bytes = bytes;
    }

    byte at(int index) {
      return bytes[Math.min(index, bytes.length - 1)];
    }
  }

  IpsPatch(byte[] file) throws BadInputException {
    ByteReader in = new ByteReader(file, "This patch").skip(SIGNATURE.length());
    long written = 0;
    for (int offset = number(in, 3); offset != END_MARK; offset = number(in, 3)) {
      int length = number(in, 2);
      Run run =
          length > 0
              ? new Run(offset, length, in.raw(length))
              : new Run(offset, number(in, 2), in.raw(1));
      written += run.length;
      RomFiles.requireSize(Math.max(written / 2, offset + run.length));
      if (run.length > 0) {
        runs.add(run);
        reach = Math.max(reach, offset + run.length);
      }
    }
    if (in.remaining() == 3) {
      finalSize = number(in, 3);
    }
  }

  /**
   * A run starts and ends with a byte that differs from the dump that it was made from. In a dump
   * that is off by a header, some of those bytes are already there, or the signature is lost.
   */
  @Override
  public int doubtAbout(byte[] dump) {
    int unchanged = 0;
    for (Run run : runs) {
      for (int i = 0; run.offset + i < 4 && i < run.length; i++) {
        if (Ines.recognises(dump) && run.at(i) != dump[run.offset + i]) {
          return -1;
        }
      }
      for (int index : new int[] {0, run.length - 1}) {
        unchanged +=
            run.offset + index < dump.length && dump[run.offset + index] == run.at(index) ? 1 : 0;
      }
    }
    return unchanged;
  }

  @Override
  public byte[] apply(byte[] dump) {
    byte[] result = Arrays.copyOf(dump, Math.max(dump.length, reach));
    for (Run run : runs) {
      for (int i = 0; i < run.length; i++) {
        result[run.offset + i] = run.at(i);
      }
    }
    return finalSize < 0 ? result : Arrays.copyOf(result, finalSize);
  }

  private static int number(ByteReader in, int length) throws BadInputException {
    int value = 0;
    for (int i = 0; i < length; i++) {
      value = (value << 8) | in.u8();
    }
    return value;
  }
}

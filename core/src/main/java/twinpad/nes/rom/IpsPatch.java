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

  /** Fewer prove nothing: a patch that was typed in may well repeat a byte or two. */
  private static final int TELLING_RUNS = 3;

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
   * Nearly all IPS patches expect a header, and are believed to unless they would wreck its
   * signature or there is this sign: a run that a tool made starts and ends with a byte that
   * differs from its dump, which in a dump that is off by a header is often not so.
   */
  @Override
  public int doubtAbout(byte[] dump) {
    byte[] result = apply(dump);
    int idleRuns = 0;
    for (Run run : runs) {
      idleRuns += leavesAlone(dump, run, 0) || leavesAlone(dump, run, run.length - 1) ? 1 : 0;
    }
    if (DiskImage.recognises(dump)) {
      // Disks come as often with a header as without. On the wrong form, a patch tends to break
      // blocks.
      return !DiskImage.recognises(result)
          ? -1
          : idleRuns + (DiskImage.isWellFormed(result) ? 0 : runs.size() + 1);
    }
    if (!Ines.recognises(dump)) {
      return idleRuns == 0 ? 0 : 2;
    }
    if (!Ines.recognises(result)) {
      return -1;
    }
    return idleRuns < TELLING_RUNS || Arrays.equals(result, dump) ? 0 : 1;
  }

  private static boolean leavesAlone(byte[] dump, Run run, int index) {
    return run.offset + index < dump.length && dump[run.offset + index] == run.at(index);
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

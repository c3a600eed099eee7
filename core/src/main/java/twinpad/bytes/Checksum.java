package twinpad.bytes;

import java.util.zip.CRC32;

/** CRC-32 in one call. */
public final class Checksum {
  private Checksum() {}

  /** Of the first {@code length} bytes. */
  public static int crc32(byte[] data, int length) {
    CRC32 crc = new CRC32();
    crc.update(data, 0, length);
    return (int) crc.getValue();
  }
}

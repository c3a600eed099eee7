package twinpad.bytes.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.zip.Deflater;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Checksum;

/**
 * Writes a small zip. Unlike the JDK's writer it needs no clock and no time zone, so equal entries
 * give equal bytes.
 */
public final class ZipWriter {
  private static final int VERSION = 20;
  private static final int DEFLATED = 8;

  /** Midnight on the first day that a zip can name. */
  private static final int TIME = 0x0021_0000;

  private final ByteWriter entries = new ByteWriter();
  private final ByteWriter directory = new ByteWriter();
  private int count;

  /** The name must be ASCII. */
  public ZipWriter add(String name, byte[] content) {
    byte[] packed = deflate(content);
    byte[] spelt = name.getBytes(UTF_8);
    byte[] facts =
        new ByteWriter()
            .i32(VERSION)
            .u8(DEFLATED)
            .u8(0)
            .i32(TIME)
            .i32(Checksum.crc32(content, content.length))
            .i32(packed.length)
            .i32(content.length)
            .i32(spelt.length)
            .toArray();
    directory
        .i32(0x02014B50)
        .u8(VERSION)
        .u8(0)
        .raw(facts)
        .raw(new byte[10])
        .i32(entries.size())
        .raw(spelt);
    entries.i32(0x04034B50).raw(facts).raw(spelt).raw(packed);
    count++;
    return this;
  }

  public byte[] toArray() {
    return new ByteWriter()
        .raw(entries.toArray())
        .raw(directory.toArray())
        .i32(0x06054B50)
        .i32(0)
        .i32(count << 16 | count)
        .i32(directory.size())
        .i32(entries.size())
        .u8(0)
        .u8(0)
        .toArray();
  }

  private static byte[] deflate(byte[] content) {
    Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
    deflater.setInput(content);
    deflater.finish();
    ByteWriter packed = new ByteWriter();
    byte[] piece = new byte[1 << 14];
    while (!deflater.finished()) {
      packed.raw(Arrays.copyOf(piece, deflater.deflate(piece)));
    }
    deflater.end();
    return packed.toArray();
  }
}

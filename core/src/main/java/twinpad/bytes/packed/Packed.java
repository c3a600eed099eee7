package twinpad.bytes.packed;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.Packing;
import twinpad.bytes.Unpacker;

/** The {@link Unpacker} that knows every {@link Packing}. */
public final class Packed {
  private static final int RETROARCH_HEADER = 8;

  private Packed() {}

  public static void unpack(
      String fileName, byte[] file, int maxMebibytes, Unpacker.Visitor visitor)
      throws BadInputException {
    Packing packing = Packing.of(file);
    if (packing == null) {
      throw new BadInputException("This file is not an archive.");
    }
    ByteReader in = new ByteReader(file, "This " + packing.noun);
    Entries entries = new Entries(in, packing, maxMebibytes << 20, visitor);
    try {
      switch (packing) {
        case ZIP -> new ZipReader(file, in).unpack(entries);
        case SEVEN_ZIP -> new SevenZipReader(file, in).unpack(entries);
        case GZIP ->
            entries.giveAll(
                withoutEnding(fileName), new GZIPInputStream(new ByteArrayInputStream(file)));
        case RETROARCH -> unpackRetroArch(fileName, in, entries);
      }
    } catch (IOException | IllegalArgumentException broken) {
      throw in.damaged("it cannot be unpacked");
    }
  }

  private static String withoutEnding(String name) {
    return name.endsWith(".gz") || name.endsWith(".GZ")
        ? name.substring(0, name.length() - 3)
        : name;
  }

  /** A size for all chunks, the whole size, and then each chunk's length and its zlib stream. */
  private static void unpackRetroArch(String name, ByteReader in, Entries entries)
      throws BadInputException, IOException {
    int chunkSize = in.skip(RETROARCH_HEADER).i32();
    long size = in.i64();
    if (chunkSize <= 0 || size < 0) {
      throw in.damaged("its sizes are impossible");
    }
    byte[] content = entries.fits(size) ? new byte[(int) size] : null;
    for (long done = 0; content != null && done < size; done += chunkSize) {
      InputStream chunk = new InflaterInputStream(new ByteArrayInputStream(in.raw(in.i32())));
      Entries.fill(chunk, content, (int) done, (int) Math.min(chunkSize, size - done));
      // Reading past the end makes the stream check its checksum.
      if (chunk.read() >= 0) {
        throw in.damaged("a part of it is too long");
      }
    }
    entries.visit(name, content);
  }
}

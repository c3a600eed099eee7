package twinpad.bytes.packed;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;

/**
 * Reads a zip by its directory. {@code ZipInputStream} rejects entries that were stored while
 * streaming, and on the JVM also names in an old code page, which ROM collections are full of.
 */
final class ZipReader {
  private static final int END = 0x06054B50;
  private static final int END_SIZE = 22;
  private static final int LOCATOR_64 = 0x07064B50;
  private static final int LOCATOR_SIZE = 20;
  private static final int ENTRY = 0x02014B50;
  private static final int EXTRA_64 = 1;

  /** In place of a number that stands in the Zip64 field. */
  private static final long ELSEWHERE = 0xFFFFFFFFL;

  private static final int STORED = 0;
  private static final int DEFLATED = 8;
  private static final int LZMA = 14;

  private final byte[] file;
  private final ByteReader in;

  private record Item(String name, int flags, int method, int crc, long size, long offset) {}

  ZipReader(byte[] file, ByteReader in) {
    this.file = file;
    this.in = in;
  }

  void unpack(Entries entries) throws BadInputException, IOException {
    List<Item> items = directory();
    long total = 0;
    for (Item item : items) {
      entries.requireTotal(item.size);
      total += entries.fits(item.size) ? item.size : 0;
    }
    entries.requireTotal(total);
    for (int i = 0; i < items.size() && entries.wanted(); i++) {
      Item item = items.get(i);
      entries.visit(item.name, entries.fits(item.size) ? read(item, entries) : null);
    }
  }

  private byte[] read(Item item, Entries entries) throws BadInputException, IOException {
    if ((item.flags & 1) != 0) {
      throw entries.hasPassword();
    }
    int headerLengths = seek(item.offset).skip(26).u16() + in.u16();
    int start = file.length - in.skip(headerLengths).remaining();
    // LZMA's data follows a version, a length and five bytes of properties.
    try (InputStream data =
        switch (item.method) {
          case STORED -> Decoders.from(file, start);
          case DEFLATED -> Decoders.deflate(Decoders.from(file, start));
          case LZMA -> Decoders.lzma(Decoders.from(file, start + 9L), in.skip(4), item.size);
          default -> throw entries.isUnusual();
        }) {
      return entries.read(item.name, data, item.size, item.crc);
    }
  }

  private List<Item> directory() throws BadInputException {
    int end = file.length - END_SIZE;
    while (in.seek(end).i32() != END) {
      end--;
    }
    long count = in.seek(end + 10).u16();
    long start = in.skip(4).i32() & ELSEWHERE;
    if (end >= LOCATOR_SIZE && in.seek(end - LOCATOR_SIZE).i32() == LOCATOR_64) {
      count = seek(in.skip(4).i64()).skip(32).i64();
      start = in.skip(8).i64();
    }
    seek(start);
    List<Item> items = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      items.add(item());
    }
    return items;
  }

  private Item item() throws BadInputException {
    if (in.i32() != ENTRY) {
      throw in.damaged("its directory is broken");
    }
    int flags = in.skip(4).u16();
    int method = in.u16();
    int crc = in.skip(4).i32();
    long packedSize = in.i32() & ELSEWHERE;
    long size = in.i32() & ELSEWHERE;
    int nameLength = in.u16();
    int extraLength = in.u16();
    int commentLength = in.u16();
    long offset = in.skip(8).i32() & ELSEWHERE;
    String name = in.text(nameLength);
    ByteReader extra = new ByteReader(in.raw(extraLength), "This zip");
    in.skip(commentLength);
    if (size == ELSEWHERE || offset == ELSEWHERE) {
      while (extra.u16() != EXTRA_64) {
        extra.skip(extra.u16());
      }
      extra.skip(2);
      size = size == ELSEWHERE ? extra.i64() : size;
      offset =
          offset == ELSEWHERE ? extra.skip(packedSize == ELSEWHERE ? Long.BYTES : 0).i64() : offset;
    }
    return new Item(name, flags, method, crc, size, offset);
  }

  private ByteReader seek(long offset) throws BadInputException {
    return in.seek(offset < 0 || offset > file.length ? -1 : (int) offset);
  }
}

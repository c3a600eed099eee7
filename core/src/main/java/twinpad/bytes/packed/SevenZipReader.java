package twinpad.bytes.packed;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;

/** Reads a 7z archive. The page needs a reader that TeaVM can compile, which no library's is. */
final class SevenZipReader {
  private static final int START_SIZE = 32;
  private static final int MOST_HEADER_BYTES = 16 << 20;

  private static final String COPY = "00";
  private static final String LZMA = "030101";
  private static final String LZMA2 = "21";
  private static final String DEFLATE = "040108";
  private static final String AES = "06f10701";

  private final byte[] file;
  private final ByteReader in;

  SevenZipReader(byte[] file, ByteReader in) {
    this.file = file;
    this.in = in;
  }

  /** A folder with a filter for programs is passed over, since it holds no game. */
  void unpack(Entries entries) throws BadInputException, IOException {
    List<SevenZipHeader.Folder> folders = header(entries).folders;
    long total = 0;
    for (SevenZipHeader.Folder folder : folders) {
      total += folder.size;
      entries.requireTotal(total);
    }
    boolean anyOpened = folders.isEmpty();
    for (int i = 0; i < folders.size() && entries.wanted(); i++) {
      try (InputStream data = open(folders.get(i), entries)) {
        if (data != null) {
          anyOpened = true;
          unpack(folders.get(i).items, data, entries);
        }
      }
    }
    if (!anyOpened) {
      throw entries.isUnusual();
    }
  }

  private static void unpack(List<SevenZipHeader.Item> items, InputStream data, Entries entries)
      throws BadInputException, IOException {
    for (int i = 0; i < items.size() && entries.wanted(); i++) {
      SevenZipHeader.Item item = items.get(i);
      boolean fits = entries.fits(item.size);
      entries.visit(item.name, fits ? entries.read(item.name, data, item.size, item.crc) : null);
      if (!fits && i + 1 < items.size()) {
        Entries.skip(data, item.size);
      }
    }
  }

  private SevenZipHeader header(Entries entries) throws BadInputException, IOException {
    long offset = in.seek(12).i64();
    long size = in.i64();
    int crc = in.i32();
    if (offset < 0 || size < 0 || offset > in.remaining() || size > in.remaining() - offset) {
      throw in.damaged("it is cut off");
    }
    SevenZipHeader header =
        parse(entries.read("its directory", Decoders.from(file, START_SIZE + offset), size, crc));
    if (!header.packed) {
      return header;
    }
    if (header.folders.size() != 1
        || header.folders.get(0).items.size() != 1
        || header.folders.get(0).size > MOST_HEADER_BYTES) {
      throw in.damaged("its directory is broken");
    }
    SevenZipHeader.Folder folder = header.folders.get(0);
    try (InputStream data = open(folder, entries)) {
      if (data == null) {
        throw entries.isUnusual();
      }
      return parse(entries.read("its directory", data, folder.size, folder.items.get(0).crc));
    }
  }

  private static SevenZipHeader parse(byte[] header) throws BadInputException {
    return new SevenZipHeader(new ByteReader(header, "This 7z archive"));
  }

  private @Nullable InputStream open(SevenZipHeader.Folder folder, Entries entries)
      throws BadInputException, IOException {
    if (folder.methods.contains(AES)) {
      throw entries.hasPassword();
    }
    InputStream data = Decoders.from(file, START_SIZE + folder.offset);
    ByteReader properties = new ByteReader(folder.properties, "This 7z archive");
    return switch (String.join(" ", folder.methods)) {
      case COPY -> data;
      case LZMA -> Decoders.lzma(data, properties, folder.size);
      case LZMA2 -> Decoders.lzma2(data, properties, folder.size);
      case DEFLATE -> Decoders.deflate(data);
      default -> null;
    };
  }
}

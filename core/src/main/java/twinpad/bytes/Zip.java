package twinpad.bytes;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Unpacks a zip from a user, within a limit of size. It goes by the zip's directory: {@code
 * ZipInputStream} rejects entries that were stored while streaming, and on the JVM also names in an
 * old code page, which ROM collections are full of.
 */
public final class Zip {
  private static final int END_SIGNATURE = 0x06054B50;
  private static final int END_SIZE = 22;
  private static final int ENTRY_SIGNATURE = 0x02014B50;
  private static final int STORED = 0;
  private static final int DEFLATED = 8;

  private Zip() {}

  public static boolean recognises(byte[] file) {
    return file.length >= 2 && file[0] == 'P' && file[1] == 'K';
  }

  /** Each entry's name and content, in order. */
  public static Map<String, byte[]> unpack(byte[] zip, int maxMebibytes) throws BadInputException {
    ByteReader directory = new ByteReader(zip, "This zip");
    ByteReader files = new ByteReader(zip, "This zip");
    int end = zip.length - END_SIZE;
    while (directory.seek(end).i32() != END_SIGNATURE) {
      end--;
    }
    int count = directory.seek(end + 10).u16();
    directory.seek(directory.seek(end + 16).i32());
    Map<String, byte[]> entries = new LinkedHashMap<>();
    int room = maxMebibytes << 20;
    for (int i = 0; i < count; i++) {
      Entry entry = Entry.read(directory);
      if (entry.size < 0 || entry.size > room) {
        throw new BadInputException(
            "This zip is too large: the limit is " + maxMebibytes + " MiB, unpacked.");
      }
      room -= entry.size;
      entries.put(entry.name, entry.unpack(files));
    }
    return entries;
  }

  private record Entry(
      String name, int flags, int method, int crc, int packedSize, int size, int offset) {
    static Entry read(ByteReader in) throws BadInputException {
      if (in.i32() != ENTRY_SIGNATURE) {
        throw in.damaged("its directory is broken");
      }
      int flags = in.skip(4).u16();
      int method = in.u16();
      int crc = in.skip(4).i32();
      int packedSize = in.i32();
      int size = in.i32();
      int nameLength = in.u16();
      int otherLengths = in.u16() + in.u16();
      int offset = in.skip(8).i32();
      String name = in.text(nameLength);
      in.skip(otherLengths);
      return new Entry(name, flags, method, crc, packedSize, size, offset);
    }

    byte[] unpack(ByteReader in) throws BadInputException {
      if ((flags & 1) != 0) {
        throw new BadInputException("This zip has a password. Unpack it first.");
      }
      if (method != STORED && method != DEFLATED) {
        throw new BadInputException("This zip uses an unusual compression. Unpack it first.");
      }
      int headerLengths = in.seek(offset).skip(26).u16() + in.u16();
      // A raw inflater needs one byte past the end, and the directory always follows.
      byte[] content =
          in.skip(headerLengths)
              .raw(method == STORED ? size : Math.min(packedSize + 1, 2 * size + 64));
      if (method == DEFLATED) {
        content = inflate(content, in);
      }
      if (Checksum.crc32(content, content.length) != crc) {
        throw in.damaged("the checksum of " + name + " does not match");
      }
      return content;
    }

    private byte[] inflate(byte[] packed, ByteReader in) throws BadInputException {
      byte[] content = new byte[size];
      Inflater inflater = new Inflater(true);
      inflater.setInput(packed);
      try {
        int done = 0;
        for (int more = 1; done < size && more > 0; done += more) {
          more = inflater.inflate(content, done, size - done);
        }
        return content;
      } catch (DataFormatException error) {
        throw in.damaged(name + " cannot be unpacked");
      } finally {
        inflater.end();
      }
    }
  }
}

package twinpad.bytes.packed;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.Checksum;
import twinpad.bytes.Packing;
import twinpad.bytes.Unpacker;

/** Hands an archive's entries to a visitor, checked and within the limits. */
final class Entries {
  /** Several times all NES games together. It bounds the time that an archive can take. */
  private static final long MOST_BYTES_IN_ALL = 2L << 30;

  private static final int BUFFER_BYTES = 1 << 16;

  private final ByteReader archive;
  private final Packing packing;
  private final int limit;
  private final Unpacker.Visitor visitor;
  private boolean wanted = true;

  Entries(ByteReader archive, Packing packing, int limit, Unpacker.Visitor visitor) {
    this.archive = archive;
    this.packing = packing;
    this.limit = limit;
    this.visitor = visitor;
  }

  /** Whether the visitor wants another. */
  boolean wanted() {
    return wanted;
  }

  boolean fits(long size) {
    return size <= limit;
  }

  void requireTotal(long size) throws BadInputException {
    if (size < 0 || size > MOST_BYTES_IN_ALL) {
      throw new BadInputException(
          "This " + packing.noun + " is too large: the limit is 2 GiB, unpacked.");
    }
  }

  BadInputException hasPassword() {
    return new BadInputException("This " + packing.noun + " has a password. Unpack it first.");
  }

  BadInputException isUnusual() {
    return new BadInputException(
        "This " + packing.noun + " uses an unusual compression. Unpack it first.");
  }

  /** Reads an entry that {@link #fits}, and checks it against its CRC-32 if it has one. */
  byte[] read(String name, InputStream in, long size, @Nullable Integer crc)
      throws BadInputException, IOException {
    byte[] content = new byte[(int) size];
    fill(in, content, 0, content.length);
    if (crc != null && Checksum.crc32(content, content.length) != crc) {
      throw archive.damaged("the checksum of " + name + " does not match");
    }
    return content;
  }

  /** For an entry whose size shows only at its end. */
  void giveAll(String name, InputStream in) throws IOException {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    byte[] buffer = new byte[BUFFER_BYTES];
    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
      if (!fits((long) content.size() + count)) {
        visit(name, null);
        return;
      }
      content.write(buffer, 0, count);
    }
    visit(name, content.toByteArray());
  }

  void visit(String name, byte @Nullable [] content) {
    wanted = visitor.take(name, content);
  }

  static void skip(InputStream in, long size) throws IOException {
    byte[] buffer = new byte[BUFFER_BYTES];
    for (long left = size; left > 0; left -= buffer.length) {
      fill(in, buffer, 0, (int) Math.min(left, buffer.length));
    }
  }

  /** Not by {@code readNBytes}, which in TeaVM 0.16 goes on until the stream ends. */
  static void fill(InputStream in, byte[] target, int offset, int length) throws IOException {
    for (int done = 0, count; done < length; done += count) {
      count = in.read(target, offset + done, length - done);
      if (count <= 0) {
        throw new EOFException();
      }
    }
  }
}

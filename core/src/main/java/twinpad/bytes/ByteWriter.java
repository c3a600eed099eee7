package twinpad.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** Writes what {@link ByteReader} reads. Fixed-width numbers are little-endian. */
public final class ByteWriter {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  public ByteWriter u8(int value) {
    out.write(value);
    return this;
  }

  public ByteWriter i32(int value) {
    return u8(value).u8(value >> 8).u8(value >> 16).u8(value >> 24);
  }

  public ByteWriter i64(long value) {
    return i32((int) value).i32((int) (value >> 32));
  }

  /** Unsigned LEB128: seven bits a byte, lowest first. */
  public ByteWriter varint(long value) {
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      u8((int) rest | 0x80);
      rest >>>= 7;
    }
    return u8((int) rest);
  }

  public ByteWriter raw(byte[] data) {
    out.write(data, 0, data.length);
    return this;
  }

  /** The length as a varint, then the bytes. */
  public ByteWriter block(byte[] data) {
    return varint(data.length).raw(data);
  }

  /** A block of UTF-8. */
  public ByteWriter text(String text) {
    return block(text.getBytes(UTF_8));
  }

  public int size() {
    return out.size();
  }

  public byte[] toArray() {
    return out.toByteArray();
  }
}

package twinpad.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Writes what {@link ByteReader} reads. Fixed-width numbers are little-endian. */
public final class ByteWriter {
  private byte[] bytes = new byte[32];
  private int size;

  public ByteWriter u8(int value) {
    makeRoom(1);
    bytes[size++] = (byte) value;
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
    makeRoom(data.length);
    System.arraycopy(data, 0, bytes, size, data.length);
    size += data.length;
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
    return size;
  }

  public byte[] toArray() {
    return copyTo(new byte[size]);
  }

  /** Fills the start of the array with what has been written, and returns the array. */
  public byte[] copyTo(byte[] target) {
    System.arraycopy(bytes, 0, target, 0, size);
    return target;
  }

  /** Forgets what has been written, and keeps the memory. */
  public ByteWriter clear() {
    size = 0;
    return this;
  }

  private void makeRoom(int length) {
    if (length > bytes.length - size) {
      bytes = copyTo(new byte[Math.max(size + length, 2 * bytes.length)]);
    }
  }
}

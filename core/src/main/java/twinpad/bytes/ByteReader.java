package twinpad.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Reads untrusted bytes. It checks every length itself, because a bad index in WebAssembly is a
 * trap that Java cannot catch.
 */
public final class ByteReader {
  private byte[] data;
  private final String subject;
  private int position;

  /** {@code subject} opens each error message, as in "This save". */
  public ByteReader(byte[] data, String subject) {
    this.data = data;
    this.subject = subject;
  }

  /** Turns to other bytes, for one who reads many times a second. */
  public ByteReader restart(byte[] next) {
    data = next;
    position = 0;
    return this;
  }

  public int remaining() {
    return data.length - position;
  }

  /** Moves to this offset from the start. */
  public ByteReader seek(int offset) throws BadInputException {
    position = 0;
    return skip(offset);
  }

  public ByteReader skip(int length) throws BadInputException {
    require(length);
    position += length;
    return this;
  }

  public int u8() throws BadInputException {
    require(1);
    return data[position++] & 0xFF;
  }

  public int u16() throws BadInputException {
    return u8() | (u8() << 8);
  }

  public int i32() throws BadInputException {
    return u8() | (u8() << 8) | (u8() << 16) | (u8() << 24);
  }

  public long i64() throws BadInputException {
    return (i32() & 0xFFFFFFFFL) | ((long) i32() << 32);
  }

  /** Any 64 bits, as unsigned LEB128. */
  public long varint() throws BadInputException {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      int next = u8();
      value |= (long) (next & 0x7F) << shift;
      if (next < 0x80) {
        return value;
      }
    }
    throw damaged("a number never ends");
  }

  /** A varint from 0 to {@code max}. */
  public int varint(int max) throws BadInputException {
    long value = varint();
    if (value < 0 || value > max) {
      throw damaged("a number is out of range");
    }
    return (int) value;
  }

  public byte[] raw(int length) throws BadInputException {
    require(length);
    byte[] part = new byte[length];
    System.arraycopy(data, position, part, 0, length);
    position += length;
    return part;
  }

  public byte[] block() throws BadInputException {
    return raw(varint(Integer.MAX_VALUE));
  }

  public String text() throws BadInputException {
    return text(varint(Integer.MAX_VALUE));
  }

  public String text(int length) throws BadInputException {
    return new String(raw(length), UTF_8);
  }

  /** The refusal for content that makes no sense. */
  public BadInputException damaged(String cause) {
    return new BadInputException(subject + " is damaged: " + cause + ".");
  }

  private void require(int length) throws BadInputException {
    if (length < 0 || length > remaining()) {
      throw new BadInputException(subject + " is cut off.");
    }
  }
}

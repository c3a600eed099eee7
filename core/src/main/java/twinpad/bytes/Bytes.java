package twinpad.bytes;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable string of bytes that compares by content, for use in records and as a key. */
public final class Bytes {
  private final byte[] content;

  private Bytes(byte[] content) {
    this.content = content;
  }

  public static Bytes copyOf(byte[] content) {
    return new Bytes(content.clone());
  }

  public int length() {
    return content.length;
  }

  public byte[] toArray() {
    return content.clone();
  }

  /** Two lower-case digits a byte. */
  public String hex() {
    StringBuilder text = new StringBuilder();
    for (byte value : content) {
      text.append(Hex.digits(value, 2));
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bytes bytes && Arrays.equals(content, bytes.content);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(content);
  }

  @Override
  public String toString() {
    return hex();
  }
}

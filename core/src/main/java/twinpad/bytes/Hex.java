package twinpad.bytes;

/** Fixed-width hexadecimal. {@code String.format} would add 216 KB to the browser's download. */
public final class Hex {
  private Hex() {}

  /** The low {@code count} digits of {@code value}, in lower case. */
  public static String digits(long value, int count) {
    char[] text = new char[count];
    for (int i = 0; i < count; i++) {
      text[count - 1 - i] = Character.forDigit((int) (value >>> (4 * i)) & 15, 16);
    }
    return new String(text);
  }
}

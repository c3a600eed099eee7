package twinpad.nes.debug;

import twinpad.bytes.Hex;

/**
 * The debugger's text, without the patterns and formats that would swell the browser's download.
 */
public final class Spelling {
  private Spelling() {}

  /** So many hex digits, in capitals. */
  public static String hex(int value, int digits) {
    return upper(Hex.digits(value, digits));
  }

  /** An address, as {@code $C000}. */
  public static String address(int address) {
    return "$" + hex(address, 4);
  }

  /** The value of up to nine digits, or -1 if the text is anything else. */
  public static int number(String digits, int radix) {
    long value = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = "0123456789ABCDEF".indexOf(upper(digits.charAt(i)));
      value = value * radix + digit;
      if (digit < 0 || digit >= radix || value > Integer.MAX_VALUE) {
        return -1;
      }
    }
    return digits.isEmpty() ? -1 : (int) value;
  }

  /** The value of hex digits, with or without {@code $} or {@code 0x}, or -1. */
  public static int hexNumber(String text) {
    return number(
        text.substring(text.startsWith("$") ? 1 : upper(text).startsWith("0X") ? 2 : 0), 16);
  }

  public static String upper(String text) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = upper(letters[i]);
    }
    return new String(letters);
  }

  private static char upper(char letter) {
    return letter >= 'a' && letter <= 'z' ? (char) (letter - 'a' + 'A') : letter;
  }

  /** A path's last part, whichever system wrote it. */
  public static String baseName(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }
}

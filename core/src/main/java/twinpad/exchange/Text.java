package twinpad.exchange;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import twinpad.bytes.BadInputException;

/** The text of other emulators' movies. */
final class Text {
  private static final int MOST_HEADER_KEYS = 1000;

  private static final int SNIFFED_BYTES = 4096;

  private Text() {}

  /** Enough of a file to tell what it is. */
  static byte[] start(byte[] file) {
    return Arrays.copyOf(file, Math.min(file.length, SNIFFED_BYTES));
  }

  /** The lines of the form {@code key value}, up to the first line of input. */
  static Map<String, String> header(Iterable<String> lines) {
    Map<String, String> header = new HashMap<>();
    for (String written : lines) {
      if (isInput(written) || header.size() == MOST_HEADER_KEYS) {
        break;
      }
      String line = written.trim().replace('\t', ' ');
      int space = line.indexOf(' ');
      if (space > 0) {
        header.put(line.substring(0, space), line.substring(space).trim());
      }
    }
    return header;
  }

  /** Only A to Z, which spares the browser Unicode's tables. */
  static String lower(String text) {
    char[] letters = text.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = (char) (letters[i] >= 'A' && letters[i] <= 'Z' ? letters[i] | 0x20 : letters[i]);
    }
    return new String(letters);
  }

  static boolean isInput(String line) {
    return line.trim().startsWith("|");
  }

  static boolean isOn(Map<String, String> header, String key) {
    String value = header.getOrDefault(key, "0");
    return !value.equals("0") && !lower(value).equals("false");
  }

  /** A button's place holds a full stop or a space unless it is pressed. */
  static boolean isPressed(char place) {
    return place != '.' && place != ' ';
  }

  static int number(String digits) throws BadInputException {
    try {
      return Integer.parseInt(digits.trim());
    } catch (NumberFormatException error) {
      throw new BadInputException("it has something else where a number belongs");
    }
  }
}

package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;

/** The text of other emulators' movies. Regular expressions would double the browser's download. */
final class Text {
  /** What is longer, such as a state in a header, is only looked at for its first word. */
  private static final int LONGEST_LINE = 1 << 16;

  private static final int MOST_HEADER_KEYS = 1000;

  private static final int SNIFFED_BYTES = 4096;

  private Text() {}

  /** Enough of a file to tell what it is. */
  static byte[] start(byte[] file) {
    return Arrays.copyOf(file, Math.min(file.length, SNIFFED_BYTES));
  }

  /** The lines, one at a time, without a byte-order mark or line ends. A log has millions. */
  static Iterable<String> lines(byte[] file) {
    return () ->
        new Iterator<>() {
          private int start;

          @Override
          public boolean hasNext() {
            return start < file.length;
          }

          @Override
          public String next() {
            int end = start;
            while (end < file.length && file[end] != '\n' && file[end] != '\r') {
              end++;
            }
            String line = new String(file, start, Math.min(end - start, LONGEST_LINE), UTF_8);
            start =
                end + (end + 1 < file.length && file[end] == '\r' && file[end + 1] == '\n' ? 2 : 1);
            return line.startsWith("\uFEFF") ? line.substring(1) : line;
          }
        };
  }

  static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
      parts.add(text.substring(start, end));
      start = end + 1;
    }
    parts.add(text.substring(start));
    return parts;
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

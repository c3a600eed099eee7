package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;

/** The text of other emulators' movies. Regular expressions would double the browser's download. */
final class Text {
  private Text() {}

  /** The lines, without a byte-order mark or line ends. */
  static List<String> lines(byte[] file) {
    String text = new String(file, UTF_8);
    return split(text.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n'), '\n');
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
  static Map<String, String> header(List<String> lines) {
    Map<String, String> header = new HashMap<>();
    for (int i = 0; i < lines.size() && !isInput(lines.get(i)); i++) {
      String line = lines.get(i).trim().replace('\t', ' ');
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

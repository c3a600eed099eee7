package twinpad.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * The lines of a UTF-8 file and their fields. Regular expressions would double the browser's
 * download.
 */
public final class TextLines {
  /** What is longer, such as a state in a header, is only looked at for its first word. */
  private static final int LONGEST_LINE = 1 << 16;

  private TextLines() {}

  /** The lines, one at a time, without a byte-order mark or line ends. A log has millions. */
  public static Iterable<String> of(byte[] file) {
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

  public static List<String> split(String text, char separator) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
      parts.add(text.substring(start, end));
      start = end + 1;
    }
    parts.add(text.substring(start));
    return parts;
  }
}

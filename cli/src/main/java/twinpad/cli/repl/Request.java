package twinpad.cli.repl;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import twinpad.bytes.BadInputException;
import twinpad.timeline.Movie;

/** One line of commands, which is read a word at a time. */
public final class Request {
  private final String command;
  private String rest;

  public Request(String line) {
    rest = line.replace("\uFEFF", "").strip();
    String first = word();
    command = first.equals("record") ? "record " + word() : first;
  }

  /** In lower case. It is two words for {@code record}. */
  public String command() {
    return command;
  }

  /** Whether it is empty or a comment, and so gets no answer. */
  public boolean isBlank() {
    return command.isEmpty() || command.startsWith("#");
  }

  public boolean hasMore() {
    return !rest.isEmpty();
  }

  /** The rest of the line, as it was typed. */
  public String text() {
    return rest;
  }

  /** The next word, in lower case. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The next word, as it was typed. */
  public String name() {
    String[] parts = rest.split("\\s+", 2);
    rest = parts.length > 1 ? parts[1] : "";
    return parts[0];
  }

  /** The rest of the line, so that a name may have spaces, in quotes or not. */
  public Path file() throws BadInputException {
    if (rest.isEmpty()) {
      throw new BadInputException("This command needs a file's name.");
    }
    try {
      return Path.of(rest.replaceFirst("^([\"'])(.*)\\1$", "$2"));
    } catch (InvalidPathException invalid) {
      throw new BadInputException(String.valueOf(invalid.getMessage()));
    }
  }

  /** The rest of the line as a count of frames, by default 1. */
  public int count() throws BadInputException {
    return rest.isEmpty() ? 1 : number(Movie.MAX_LENGTH);
  }

  /** The rest of the line as a number. */
  public int number(int max) throws BadInputException {
    return number(rest, 10, max);
  }

  static int number(String text, int radix, int max) throws BadInputException {
    long value =
        text.matches(radix == 16 ? "\\p{XDigit}{1,9}" : "\\d{1,10}")
            ? Long.parseLong(text, radix)
            : -1;
    if (value < 0 || value > max) {
      throw new BadInputException(
          "'%s' is not a %s from 0 to %s."
              .formatted(
                  text, radix == 16 ? "hex address" : "number", Integer.toString(max, radix)));
    }
    return (int) value;
  }
}

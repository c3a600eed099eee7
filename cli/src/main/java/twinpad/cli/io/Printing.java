package twinpad.cli.io;

import com.google.gson.GsonBuilder;
import java.util.Locale;

/** How the commands write text for people and for scripts. */
public final class Printing {
  private Printing() {}

  /** Users' text, such as a file's name, with nothing in it that a terminal would obey. */
  public static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }

  /** A constant as an option takes it: {@code four-score} for {@code FOUR_SCORE}. */
  public static String name(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** With explicit nulls, so that a report always has the same keys. */
  public static String json(Record value) {
    return new GsonBuilder()
            .serializeNulls()
            .disableHtmlEscaping()
            .setPrettyPrinting()
            .create()
            .toJson(value)
        + "\n";
  }
}

package twinpad.cli.io;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The endings of files' names. */
public final class Endings {
  private static final Set<String> OF_KNOWN_FORMATS =
      Set.of(
          "png gif jpg jpeg bmp webp wav mp3 ogg flac mp4 webm mkv mov avi fm2 bk2 mmo tpmovie tpstate txt"
              .split(" ", -1));

  private Endings() {}

  /** In lower case and without the full stop; empty if there is none. */
  public static String of(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.contains(".")
        ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
        : "";
  }

  /** What to tell a user who has named a file after another format than it has, if one has. */
  public static @Nullable String remark(@Nullable Path file, String written) {
    if (file == null || of(file).equals(written) || !OF_KNOWN_FORMATS.contains(of(file))) {
      return null;
    }
    return file
        + " is a ."
        + written
        + " file, whatever its name."
        + switch (of(file)) {
          case "gif", "wav", "mp4", "webm", "mkv", "mov" ->
              " 'twinpad render' makes a ." + of(file) + " of a movie.";
          case "fm2", "bk2", "txt", "tpmovie" ->
              " 'twinpad convert' makes a ." + of(file) + " of a movie.";
          default -> "";
        };
  }
}

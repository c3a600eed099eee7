package twinpad.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/** A game as {@code config.json} lists it. The address is relative to the page. */
public record ServedGame(String name, String url) {
  public static final String FOLDER = "games/";

  public static ServedGame named(String fileName) {
    return new ServedGame(
        fileName, FOLDER + URLEncoder.encode(fileName, UTF_8).replace("+", "%20"));
  }
}

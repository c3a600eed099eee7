package twinpad.cli.doctor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;

/** The checks and their advice. The page's check.html reads the same file. */
final class CheckList {
  private static final String FILE = "/twinpad/site/check-list.json";

  private final JsonObject checks;

  /** How much a finding matters. */
  enum Level {
    OK("OK"),
    NOTE("Note"),
    FIX("Fix");

    final String word;

    Level(String word) {
      this.word = word;
    }
  }

  record Finding(Level level, String text) {}

  CheckList() throws IOException {
    try (InputStream in = CheckList.class.getResourceAsStream(FILE)) {
      if (in == null) {
        throw new IOException("This build has no page: " + FILE + " is missing.");
      }
      checks = JsonParser.parseString(new String(in.readAllBytes(), UTF_8)).getAsJsonObject();
    }
  }

  /** An outcome's first word is its level. */
  Finding finding(String check, String outcome, Object detail) {
    Level level =
        outcome.equals("ok") ? Level.OK : outcome.startsWith("note") ? Level.NOTE : Level.FIX;
    return new Finding(
        level,
        checks.getAsJsonObject(check).get(outcome).getAsString().replace("%s", detail.toString()));
  }
}

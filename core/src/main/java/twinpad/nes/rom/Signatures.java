package twinpad.nes.rom;

import org.jspecify.annotations.Nullable;

/** Tells files apart by their first bytes. */
public final class Signatures {

  private static final String MUSIC = "an NSF music file, not a game.";
  private static final String PATCH = "a patch. Open the game first, and then apply it.";

  /** Pairs of a signature and what to say about it. */
  private static final String[] NOT_GAMES = {
    "Rar!", "a RAR archive. Unpack it, and open the .nes file inside.",
    "NESM\u001A", MUSIC,
    "NSFE", MUSIC,
    "PATCH", PATCH,
    "BPS1", PATCH,
    "UPS1", PATCH,
  };

  private Signatures() {}

  public static boolean at(byte[] file, String signature) {
    return at(file, 0, signature);
  }

  static boolean at(byte[] file, int offset, String signature) {
    for (int i = 0; i < signature.length(); i++) {
      if (offset + i >= file.length || (file[offset + i] & 0xFF) != signature.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** What a file is that people mistake for a ROM, as the end of a sentence; or null. */
  static @Nullable String describe(byte[] file) {
    for (int i = 0; i < NOT_GAMES.length; i += 2) {
      if (at(file, NOT_GAMES[i])) {
        return NOT_GAMES[i + 1];
      }
    }
    return null;
  }
}

package twinpad.nes.rom;

import java.util.List;
import twinpad.nes.Region;

/** What a ROM's file name tells. */
final class FileNames {
  /** A game that was also sold where one of these applies runs at 60 Hz. */
  private static final List<String> NTSC_TAGS = List.of("U", "USA", "J", "JAPAN", "NTSC");

  /** Those of GoodNES and of No-Intro. */
  private static final List<String> PAL_TAGS =
      List.of(
          "E",
          "A",
          "F",
          "G",
          "I",
          "S",
          "SW",
          "UK",
          "PAL",
          "EUROPE",
          "AUSTRALIA",
          "FRANCE",
          "GERMANY",
          "ITALY",
          "SPAIN",
          "SWEDEN",
          "SCANDINAVIA",
          "NETHERLANDS");

  private FileNames() {}

  /** The name without its folder, and without an extension of up to three letters. */
  static String title(String fileName) {
    String name =
        fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
    int dot = name.lastIndexOf('.');
    return dot > 0 && name.length() - dot <= 4 && isLetter(name, dot + 1)
        ? name.substring(0, dot)
        : name;
  }

  /** By the tags of ROM collections, or by PAL as a word of its own. "My Pal" is only a title. */
  static Region region(String fileName) {
    String title = title(fileName);
    StringBuilder tags = new StringBuilder(",");
    boolean inside = false;
    for (int i = 0; i < title.length(); i++) {
      char letter = title.charAt(i);
      boolean parts = letter == ')' || letter == ',';
      if (inside && letter != ' ') {
        tags.append(parts ? ',' : letter >= 'a' && letter <= 'z' ? (char) (letter - 0x20) : letter);
      }
      inside = letter == '(' || (inside && letter != ')');
    }
    if (hasAny(tags.toString(), NTSC_TAGS)) {
      return Region.NTSC;
    }
    if (tags.toString().contains(",DENDY,")) {
      return Region.DENDY;
    }
    return hasAny(tags.toString(), PAL_TAGS) || hasWord(title, "PAL") || hasWord(title, "pal")
        ? Region.PAL
        : Region.NTSC;
  }

  private static boolean hasAny(String tags, List<String> wanted) {
    for (String tag : wanted) {
      if (tags.contains("," + tag + ",")) {
        return true;
      }
    }
    return false;
  }

  private static boolean hasWord(String title, String word) {
    for (int at = title.indexOf(word); at >= 0; at = title.indexOf(word, at + 1)) {
      if (!isLetter(title, at - 1) && !isLetter(title, at + word.length())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLetter(String text, int index) {
    int upper = index >= 0 && index < text.length() ? text.charAt(index) & ~0x20 : ' ';
    return upper >= 'A' && upper <= 'Z';
  }
}

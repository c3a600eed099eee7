package twinpad.nes.rom;

import java.util.Locale;

/** What a ROM's file name tells. */
final class FileNames {
  private FileNames() {}

  /** The name without its folder, and without an extension of up to three characters. */
  static String title(String fileName) {
    String name =
        fileName.substring(Math.max(fileName.lastIndexOf('/'), fileName.lastIndexOf('\\')) + 1);
    int dot = name.lastIndexOf('.');
    return dot > 0 && name.length() - dot <= 4 ? name.substring(0, dot) : name;
  }

  static boolean suggestsPal(String fileName) {
    String title = title(fileName);
    String lower = title.toLowerCase(Locale.ROOT);
    if (lower.contains("(e)") || lower.contains("(europe)")) {
      return true;
    }
    for (int at = title.indexOf("PAL"); at >= 0; at = title.indexOf("PAL", at + 1)) {
      if (!isLetter(title, at - 1) && !isLetter(title, at + 3)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isLetter(String text, int index) {
    char upper = index >= 0 && index < text.length() ? (char) (text.charAt(index) & ~0x20) : ' ';
    return upper >= 'A' && upper <= 'Z';
  }
}

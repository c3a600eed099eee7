package twinpad.nes.rom;

import java.util.List;

/** What a ROM's file name tells. */
final class FileNames {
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

  /** The tags of ROM collections, or PAL as a word of its own. "My Pal" is only a title. */
  static boolean suggestsPal(String fileName) {
    String title = title(fileName);
    for (String tag :
        List.of("(E)", "(e)", "(Europe)", "(europe)", "(EUROPE)", "(Pal)", "PAL", "pal")) {
      for (int at = title.indexOf(tag); at >= 0; at = title.indexOf(tag, at + 1)) {
        if (tag.startsWith("(")
            || !(isLetter(title, at - 1) || isLetter(title, at + tag.length()))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isLetter(String text, int index) {
    int upper = index >= 0 && index < text.length() ? text.charAt(index) & ~0x20 : ' ';
    return upper >= 'A' && upper <= 'Z';
  }
}

package twinpad.web.nes.workshop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;
import twinpad.bytes.TextLines;
import twinpad.nes.NesGame;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.Symbols;

/** The symbol files and source files of a build, by name. */
final class Sources {
  private static final int MOST_MEBIBYTES = 96;

  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, List<String>> texts = new HashMap<>();
  private Symbols symbols = new Symbols();

  static boolean holdsSymbols(String fileName) {
    String name = Spelling.upper(fileName);
    return name.endsWith(".DBG") || name.endsWith(".NL") || name.endsWith(".MLB");
  }

  Symbols symbols() {
    return symbols;
  }

  /** A file takes the place of one with its name. If one is refused, none is added. */
  void add(Map<String, byte[]> more, NesGame game) throws BadInputException {
    Map<String, byte[]> all = new LinkedHashMap<>(files);
    all.putAll(more);
    Symbols read = new Symbols();
    long size = 0;
    for (Map.Entry<String, byte[]> file : all.entrySet()) {
      size += file.getValue().length;
      if (size > MOST_MEBIBYTES << 20) {
        throw new BadInputException(
            "A project can hold " + MOST_MEBIBYTES + " MiB of symbols and source.");
      }
      try {
        if (holdsSymbols(file.getKey())) {
          read.read(file.getKey(), file.getValue(), game);
        }
      } catch (BadInputException refusal) {
        throw new BadInputException(file.getKey() + ": " + refusal.getMessage());
      }
    }
    files.putAll(more);
    texts.clear();
    symbols = read;
  }

  Map<String, byte[]> files() {
    return files;
  }

  /**
   * The lines of a file that the symbols name. A browser tells no folders, so its last part will
   * do.
   */
  List<String> text(String name) {
    byte[] file = files.containsKey(name) ? files.get(name) : files.get(Spelling.baseName(name));
    return file == null ? List.of() : texts.computeIfAbsent(name, unused -> linesOf(file));
  }

  private static List<String> linesOf(byte[] file) {
    List<String> lines = new ArrayList<>();
    TextLines.of(file).forEach(lines::add);
    return lines;
  }
}

package twinpad.nes.debug;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import twinpad.bytes.BadInputException;
import twinpad.bytes.TextLines;
import twinpad.nes.NesGame;
import twinpad.nes.Places;

/**
 * Reads the debug file that ld65 writes. Each line is a record, such as {@code span
 * id=1,seg=4,start=2,size=2}, that names others by their ids. A segment's offset in the output file
 * tells which bank it is in.
 */
final class DbgReader {
  private static final int NOWHERE = -1;
  private static final int INES_HEADER = 16;
  private static final int DEEPEST_SCOPE = 64;

  private final Symbols symbols;
  private final NesGame game;
  private final Map<String, Map<Integer, Map<String, String>>> tables = new HashMap<>();

  /** The place of each segment's first byte. */
  private final Map<Integer, Integer> places = new HashMap<>();

  DbgReader(Symbols symbols, NesGame game) {
    this.symbols = symbols;
    this.game = game;
  }

  void read(Iterable<String> lines) throws BadInputException {
    for (String line : lines) {
      int tab = line.indexOf('\t');
      if (tab > 0) {
        Map<String, String> fields = fields(line, tab + 1);
        table(line.substring(0, tab)).put(number(fields, "id"), fields);
      }
    }
    if (table("sym").isEmpty() && table("span").isEmpty()) {
      throw new BadInputException(
          "This debug file has no labels and no lines. Assemble with ca65 -g, and link again.");
    }
    if (table("sym").size() < number(row("info", NOWHERE), "sym")) {
      throw new BadInputException("This debug file is cut short. Link the game again.");
    }
    table("seg").forEach((id, segment) -> places.put(id, placeOf(segment)));
    table("sym").values().forEach(this::addSymbol);
    table("line").values().forEach(this::addLine);
  }

  private int placeOf(Map<String, String> segment) {
    int start = number(segment, "start");
    if (!segment.containsKey("ooffs") || game.diskSides() > 0) {
      return start <= 0xFFFF ? start : NOWHERE;
    }
    int offset = number(segment, "ooffs") - headerOf(segment.getOrDefault("oname", ""));
    if (offset < 0 || offset >= game.board().prgRomSize()) {
      return NOWHERE;
    }
    // What is stored in ROM to run at a lower address has been copied to RAM by then.
    boolean copied = start < 0x6000 || (start < 0x8000 && game.board().prgRamSize() > 0);
    boolean patterns = start < 0x2000 && offset == start;
    return patterns && "ro".equals(segment.get("type"))
        ? NOWHERE
        : copied ? start : Places.PRG_ROM + offset;
  }

  /** A build may link the bare PRG ROM, and put the header before it afterwards. */
  private int headerOf(String output) {
    for (Map<String, String> segment : table("seg").values()) {
      if (output.equals(segment.get("oname"))
          && number(segment, "ooffs") == 0
          && number(segment, "size") == INES_HEADER) {
        return INES_HEADER;
      }
    }
    return Spelling.upper(output).endsWith(".NES") ? INES_HEADER : 0;
  }

  private void addSymbol(Map<String, String> symbol) {
    int address = number(symbol, "val");
    if (address < 0 || address > 0xFFFF) {
      return;
    }
    int place = Places.unmirrored(address);
    if (symbol.containsKey("seg")) {
      int start = places.getOrDefault(number(symbol, "seg"), NOWHERE);
      if (start == NOWHERE) {
        return;
      }
      place = start + address - number(row("seg", number(symbol, "seg")), "start");
    }
    Symbols.Label label =
        new Symbols.Label(nameOf(symbol), place, address, Math.max(1, number(symbol, "size")));
    boolean register =
        (address >= 0x2000 && address < 0x2008) || (address >= 0x4000 && address < 0x4018);
    if ("lab".equals(symbol.get("type")) || register) {
      symbols.add(label);
    } else {
      symbols.addConstant(label);
    }
  }

  /** As {@code scope::name}, or {@code name@local}. */
  private String nameOf(Map<String, String> symbol) {
    Map<String, String> owner =
        symbol.containsKey("parent") ? row("sym", number(symbol, "parent")) : symbol;
    String name =
        owner.getOrDefault("name", "")
            + (symbol.containsKey("parent") ? symbol.getOrDefault("name", "") : "");
    Map<String, String> scope = row("scope", number(owner, "scope"));
    for (int depth = 0;
        depth < DEEPEST_SCOPE && !scope.getOrDefault("name", "").isEmpty();
        depth++) {
      name = scope.get("name") + "::" + name;
      scope = row("scope", number(scope, "parent"));
    }
    return name;
  }

  private void addLine(Map<String, String> line) {
    int type = number(line, "type");
    String file = row("file", number(line, "file")).get("name");
    if (file == null || type > 2) {
      return;
    }
    for (String id : TextLines.split(line.getOrDefault("span", ""), '+')) {
      Map<String, String> span = row("span", Spelling.number(id, 10));
      int start = places.getOrDefault(number(span, "seg"), NOWHERE);
      if (start != NOWHERE) {
        symbols.add(
            new Symbols.SourceLine(
                file, number(line, "line"), start + number(span, "start"), number(span, "size")),
            type == 1 ? 0 : type == 2 ? 2 : 1);
      }
    }
  }

  private Map<Integer, Map<String, String>> table(String kind) {
    return tables.computeIfAbsent(kind, unused -> new TreeMap<>());
  }

  private Map<String, String> row(String kind, int id) {
    return table(kind).getOrDefault(id, Map.of());
  }

  private static int number(Map<String, String> fields, String key) {
    String text = fields.getOrDefault(key, "");
    return text.startsWith("0x") ? Spelling.hexNumber(text) : Spelling.number(text, 10);
  }

  /** A quoted value may hold commas. */
  private static Map<String, String> fields(String line, int from) {
    Map<String, String> fields = new HashMap<>();
    for (int at = from, equals; (equals = line.indexOf('=', at)) >= 0; ) {
      boolean quoted = line.startsWith("\"", equals + 1);
      int start = equals + (quoted ? 2 : 1);
      int found = line.indexOf(quoted ? '"' : ',', start);
      int end = found < 0 ? line.length() : found;
      fields.put(line.substring(at, equals), line.substring(start, end));
      at = end + (quoted ? 2 : 1);
    }
    return fields;
  }
}

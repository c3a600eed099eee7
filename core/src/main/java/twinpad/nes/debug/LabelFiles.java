package twinpad.nes.debug;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.TextLines;
import twinpad.nes.Places;

/** Reads FCEUX's {@code .nl} and Mesen's {@code .mlb}, which have a label a line. */
final class LabelFiles {
  /** FCEUX has a file for each 16 KiB of PRG ROM, whatever the board switches. */
  private static final int NL_BANK = 0x4000;

  private static final int LARGEST_ROM = 1 << 26;

  private LabelFiles() {}

  /** Returns how many labels there were. Comments, and labels of the PPU's memory, are left out. */
  static int read(String fileName, Iterable<String> lines, Symbols into) {
    List<String> name = TextLines.split(Spelling.baseName(fileName), '.');
    int bank = name.size() < 3 ? -1 : Spelling.number(name.get(name.size() - 2), 16);
    int count = 0;
    for (String line : lines) {
      Symbols.Label label = line.startsWith("$") ? fceux(line, bank) : mesen(line);
      if (label != null && !label.name().isEmpty()) {
        into.add(label);
        count++;
      }
    }
    return count;
  }

  /** {@code $C008/10#name#comment} */
  private static Symbols.@Nullable Label fceux(String line, int bank) {
    List<String> fields = TextLines.split(line, '#');
    List<String> range = TextLines.split(fields.get(0).trim(), '/');
    int address = Spelling.hexNumber(range.get(0));
    if (fields.size() < 2 || address < 0 || address > 0xFFFF) {
      return null;
    }
    boolean banked = address >= 0x8000 && bank >= 0 && bank < LARGEST_ROM / NL_BANK;
    int place =
        banked ? Places.PRG_ROM + bank * NL_BANK + address % NL_BANK : Places.unmirrored(address);
    return new Symbols.Label(
        fields.get(1).trim(),
        place,
        address,
        range.size() < 2 ? 1 : Math.max(1, Spelling.hexNumber(range.get(1))));
  }

  /** {@code NesPrgRom:0010-001F:name:comment}, or with the first Mesen's letter for the memory. */
  private static Symbols.@Nullable Label mesen(String line) {
    List<String> fields = TextLines.split(line.trim(), ':');
    if (fields.size() < 3) {
      return null;
    }
    List<String> range = TextLines.split(fields.get(1), '-');
    int offset = Spelling.number(range.get(0), 16);
    if (offset < 0 || offset >= LARGEST_ROM) {
      return null;
    }
    int size = Math.max(1, Spelling.number(range.get(range.size() - 1), 16) - offset + 1);
    String name = fields.get(2);
    return switch (fields.get(0)) {
      case "P", "NesPrgRom" -> new Symbols.Label(name, Places.PRG_ROM + offset, -1, size);
      case "S", "W", "NesSaveRam", "NesWorkRam" ->
          new Symbols.Label(name, Places.PRG_RAM + offset, 0x6000 + offset % 0x2000, size);
      case "R", "G", "NesInternalRam", "NesMemory" ->
          offset > 0xFFFF ? null : new Symbols.Label(name, Places.unmirrored(offset), offset, size);
      default -> null;
    };
  }
}

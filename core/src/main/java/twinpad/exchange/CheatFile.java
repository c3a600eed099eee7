package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;
import twinpad.bytes.TextLines;
import twinpad.machine.Game;
import twinpad.nes.cartridge.Cheat;

/** RetroArch's .cht files: lines of {@code cheatN_field = "value"}. */
public final class CheatFile implements ForeignFile {
  private final byte[] file;

  CheatFile(byte[] file) {
    this.file = file;
  }

  @Override
  public Upload.Kind kind() {
    return Upload.Kind.CHEATS;
  }

  @Override
  public boolean isFor(Game game) {
    return true;
  }

  @Override
  public byte[] convert(Game game) throws BadInputException {
    List<String> codes = new ArrayList<>();
    read(file).forEach(cheat -> codes.add(cheat.code()));
    return String.join("+", codes).getBytes(UTF_8);
  }

  /** Some lists leave out the line that counts the cheats. */
  public static boolean recognises(byte[] file) {
    Map<String, String> fields = fields(Text.start(file));
    return fields.containsKey("cheats") || fields.containsKey("cheat0_code");
  }

  /** The cheats that are switched on. */
  public static List<Cheat> read(byte[] file) throws BadInputException {
    if (!recognises(file)) {
      throw new BadInputException("This is not a RetroArch cheat file.");
    }
    Map<String, String> fields = fields(file);
    List<Cheat> cheats = new ArrayList<>();
    for (Map.Entry<String, String> field : fields.entrySet()) {
      if (field.getKey().endsWith("_enable") && Text.isOn(fields, field.getKey())) {
        String cheat = field.getKey().substring(0, field.getKey().lastIndexOf('_') + 1);
        cheats.addAll(
            Cheat.parseAll(
                Text.isOn(fields, cheat + "handler")
                    ? rawCode(fields, cheat)
                    : fields.getOrDefault(cheat + "code", "")));
      }
    }
    if (cheats.isEmpty()) {
      throw new BadInputException(
          "No cheat in this file is switched on. Set a cheat's enable line to true.");
    }
    return cheats;
  }

  /** One that RetroArch's own search has found, and which it writes to RAM itself. */
  private static String rawCode(Map<String, String> fields, String cheat) throws BadInputException {
    if (!fields.getOrDefault(cheat + "cheat_type", "1").equals("1")
        || !fields.getOrDefault(cheat + "memory_search_size", "3").equals("3")) {
      throw new BadInputException("Only cheats that set one byte to a value can be used.");
    }
    try {
      return Integer.toHexString(Integer.parseInt(fields.getOrDefault(cheat + "address", "")))
          + ":"
          + Integer.toHexString(Integer.parseInt(fields.getOrDefault(cheat + "value", "")));
    } catch (NumberFormatException missing) {
      throw new BadInputException("A cheat in this file has no address or no value.");
    }
  }

  private static Map<String, String> fields(byte[] file) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (String line : TextLines.of(file)) {
      int sign = line.indexOf('=');
      if (sign > 0) {
        fields.put(
            line.substring(0, sign).trim(), line.substring(sign + 1).replace('"', ' ').trim());
      }
    }
    return fields;
  }
}

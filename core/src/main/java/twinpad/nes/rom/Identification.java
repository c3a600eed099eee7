package twinpad.nes.rom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.nes.PowerOnRam;
import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.boards.Boards;
import twinpad.nes.cartridge.BoardSpec;

/** Replaces what an old header says, or a missing one would, by what the cartridge table knows. */
final class Identification {
  private Identification() {}

  /** A NES 2.0 header stands as it is. The table adds only what no header can state. */
  static Rom of(Rom asWritten, CartridgeTable table) throws BadInputException {
    CartridgeTable.Known known = table.find(asWritten.content());
    if (known == null) {
      return asWritten;
    }
    Header header = new Header(asWritten.file());
    if (header.version2 || header.trainerSize() > 0) {
      return named(asWritten, asWritten.file(), asWritten.corrections(), known);
    }
    // Where the two disagree about a battery, keeping a save too many does no harm.
    known.header()[Header.FLAGS] |= (byte) (header.battery() ? Header.BATTERY : 0);
    Rom right = dress(asWritten.title(), asWritten.content(), known, asWritten.region());
    BoardSpec written = asWritten.board();
    // Patches and movies name the file as it is. But a friend may have to open it without a table.
    boolean opensAlone =
        Boards.has(written.mapper()) && written.prgRomSize() == right.board().prgRomSize();
    return named(
        right, opensAlone ? asWritten.file() : right.file(), differences(asWritten, right), known);
  }

  /** Null if the table does not know this content. */
  static @Nullable Rom ofHeaderless(
      String title, byte[] content, Region fallback, CartridgeTable table)
      throws BadInputException {
    CartridgeTable.Known known = table.find(content);
    if (known == null) {
      return null;
    }
    Rom rom = dress(title, content, known, fallback);
    return named(rom, rom.file(), List.of("The cartridge table supplies the header."), known);
  }

  private static Rom dress(
      String title, byte[] content, CartridgeTable.Known known, Region fallback)
      throws BadInputException {
    return Ines.parse(title, new ByteWriter().raw(known.header()).raw(content).toArray(), fallback);
  }

  private static Rom named(
      Rom rom, byte[] file, List<String> corrections, CartridgeTable.Known known) {
    boolean ramOnes = known.need().equals("ram-ones");
    boolean saveOnes = known.need().equals("save-ones");
    boolean scattered = known.need().equals("scattered-input");
    List<String> sentences = new ArrayList<>(corrections);
    addIf(
        ramOnes || saveOnes, "This game misreads empty memory, so it starts with $FF.", sentences);
    addIf(scattered, "This game needs its input to change during the picture.", sentences);
    return new Rom(
        rom.title(),
        file,
        rom.content(),
        rom.trainer(),
        rom.board(),
        rom.region(),
        rom.controllers(),
        sentences,
        known.title(),
        rom.settings()
            .with(Setting.BLANK_SAVE_ONES, saveOnes ? 1 : 0)
            .with(Setting.SCATTERED_INPUT, scattered ? 1 : 0),
        ramOnes ? PowerOnRam.ONES : PowerOnRam.ZEROS);
  }

  private static List<String> differences(Rom asWritten, Rom right) {
    BoardSpec before = asWritten.board();
    BoardSpec after = right.board();
    List<String> parts = new ArrayList<>();
    addIf(
        before.mapper() != after.mapper() || before.submapper() != after.submapper(),
        "board",
        parts);
    addIf(before.mirroring() != after.mirroring(), "mirroring", parts);
    addIf(
        before.prgRamSize() != after.prgRamSize() || before.chrRamSize() != after.chrRamSize(),
        "RAM",
        parts);
    addIf(before.battery() != after.battery(), "battery", parts);
    addIf(asWritten.region() != right.region(), "region", parts);
    addIf(asWritten.controllers() != right.controllers(), "controllers", parts);
    addIf(!asWritten.settings().equals(right.settings()), "console", parts);
    return parts.isEmpty()
        ? List.of()
        : List.of(
            "The cartridge table corrects the old header's " + String.join(", ", parts) + ".");
  }

  private static void addIf(boolean differs, String part, List<String> parts) {
    if (differs) {
      parts.add(part);
    }
  }
}

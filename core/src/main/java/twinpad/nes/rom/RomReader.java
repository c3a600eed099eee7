package twinpad.nes.rom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Packing;
import twinpad.bytes.Unpacker;
import twinpad.nes.Region;

/** Finds the ROM in a file, by content and never by extension. */
public final class RomReader {
  /** The smallest PRG ROM. A dump without a header is a multiple of it. */
  private static final int ROM_UNIT = 0x2000;

  private final Unpacker unpacker;
  private final CartridgeTable table;

  private final byte @Nullable [] bios;

  public RomReader(Unpacker unpacker, CartridgeTable table) {
    this(unpacker, table, null);
  }

  private RomReader(Unpacker unpacker, CartridgeTable table, byte @Nullable [] bios) {
    this.bios = bios;
    this.unpacker = unpacker;
    this.table = table;
  }

  /** A reader that also opens disks. The file is the Disk System's BIOS, or an archive of it. */
  public RomReader withBios(String fileName, byte[] file) throws BadInputException {
    return new RomReader(unpacker, table, DiskBios.read(fileName, file, unpacker));
  }

  /** {@code entryName} chooses among the games of an archive. Without it, there must be one. */
  public Rom read(String fileName, byte[] file, @Nullable String entryName)
      throws BadInputException {
    Packing packing = Packing.of(file);
    if (packing == null) {
      RomFiles.requireSize(file.length);
      return parse(fileName, fileName, file);
    }
    Search search = new Search(entryName);
    unpacker.unpack(fileName, file, RomFiles.MAX_MEBIBYTES, search);
    if (search.names.size() > 1) {
      throw new SeveralGamesException(packing, search.names);
    }
    if (search.first == null) {
      throw new BadInputException(
          "This "
              + packing.noun
              + " holds "
              + (entryName != null ? "no game called " + entryName + "." : search.other));
    }
    return parse(fileName, search.names.get(0), search.first);
  }

  public static boolean isGame(byte[] file) {
    return Ines.recognises(file) || Unif.recognises(file) || DiskImage.recognises(file);
  }

  private Rom parse(String outerName, String name, byte[] file) throws BadInputException {
    Region inner = FileNames.region(name);
    Region region = inner != Region.NTSC ? inner : FileNames.region(outerName);
    String title = FileNames.title(name);
    if (Ines.recognises(file)) {
      return Identification.of(Ines.parse(title, file, region), table);
    }
    if (DiskImage.recognises(file)) {
      return DiskImage.parse(title, file, bios);
    }
    Unif unif = Unif.recognises(file) ? new Unif(file) : null;
    Rom known =
        Identification.ofHeaderless(title, unif != null ? unif.content() : file, region, table);
    if (known != null) {
      return known;
    }
    if (unif != null) {
      return Ines.parse(title, unif.toInes(), region);
    }
    String kind = file.length == 0 ? "empty." : describe(file);
    throw new BadInputException(
        "This file is "
            + (kind != null ? kind : "not a NES game. Choose a .nes file, or an archive of one."));
  }

  private static @Nullable String describe(byte[] file) {
    String kind =
        DiskBios.recognises(file)
            ? "the Disk System's BIOS, and no game. Choose a .fds file to go with it."
            : Signatures.describe(file);
    return kind == null && isBare(file)
        ? "not a NES game, or a dump whose header is missing. Use a copy that has its iNES header."
        : kind;
  }

  private static boolean isBare(byte[] file) {
    return file.length > ROM_UNIT && file.length % ROM_UNIT == 0;
  }

  /** Keeps only the first game's content, so an archive of hundreds fits in memory. */
  private final class Search implements Unpacker.Visitor {
    final List<String> names = new ArrayList<>();
    byte @Nullable [] first;
    String other = "no NES game.";
    private final @Nullable String wanted;

    Search(@Nullable String wanted) {
      this.wanted = wanted;
    }

    @Override
    public boolean take(String name, byte @Nullable [] content) {
      if (content == null) {
        other = "nothing that a NES game can be: the limit is " + RomFiles.MAX_MEBIBYTES + " MiB.";
      } else if (!isGame(content) && !(isBare(content) && table.find(content) != null)) {
        String kind = describe(content);
        other = kind == null ? other : kind.startsWith("not") ? "something that is " + kind : kind;
      } else if (wanted == null || wanted.equals(name)) {
        names.add(name);
        first = first == null ? content : first;
      }
      return wanted == null || first == null;
    }
  }
}

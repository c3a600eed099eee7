package twinpad.nes.rom;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Zip;
import twinpad.nes.Region;

/** Finds the ROM in a file, by content and never by extension. */
public final class RomFiles {
  private static final int MAX_MEBIBYTES = 16;

  /** The limit for a ROM, also once it is unzipped or patched. */
  static final int MAX_SIZE = MAX_MEBIBYTES << 20;

  private RomFiles() {}

  public static Rom read(String fileName, byte[] file) throws BadInputException {
    requireSize(file.length);
    if (Ines.recognises(file)) {
      return parse(fileName, fileName, file);
    }
    if (!Zip.recognises(file)) {
      String kind = file.length == 0 ? "empty." : Signatures.describe(file);
      throw new BadInputException(
          "This file is "
              + (kind != null ? kind : "not a NES game. Choose a .nes file, or a zip of one."));
    }
    List<String> games = new ArrayList<>();
    String other = null;
    Map<String, byte[]> entries = Zip.unpack(file, MAX_MEBIBYTES);
    for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
      if (Ines.recognises(entry.getValue())) {
        games.add(entry.getKey());
      }
      other = other != null ? other : Signatures.describe(entry.getValue());
    }
    if (games.size() > 1) {
      throw new SeveralGamesException(games);
    }
    if (games.isEmpty()) {
      throw new BadInputException("This zip holds " + (other != null ? other : "no NES game."));
    }
    return pick(fileName, entries, games.get(0));
  }

  public static Rom read(String zipName, byte[] zip, String entryName) throws BadInputException {
    requireSize(zip.length);
    return pick(zipName, Zip.unpack(zip, MAX_MEBIBYTES), entryName);
  }

  static void requireSize(long size) throws BadInputException {
    if (size < 0 || size > MAX_SIZE) {
      throw new BadInputException(
          "This is too large for a NES game: the limit is " + MAX_MEBIBYTES + " MiB.");
    }
  }

  private static Rom pick(String zipName, Map<String, byte[]> entries, String entryName)
      throws BadInputException {
    byte[] rom = entries.get(entryName);
    if (rom == null || !Ines.recognises(rom)) {
      throw new BadInputException("This zip holds no game called " + entryName + ".");
    }
    return parse(zipName, entryName, rom);
  }

  private static Rom parse(String outerName, String name, byte[] file) throws BadInputException {
    boolean pal = FileNames.suggestsPal(name) || FileNames.suggestsPal(outerName);
    return Ines.parse(FileNames.title(name), file, pal ? Region.PAL : Region.NTSC);
  }
}

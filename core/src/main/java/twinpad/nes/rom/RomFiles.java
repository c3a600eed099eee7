package twinpad.nes.rom;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import twinpad.bytes.BadInputException;

/** Finds the ROM in a file, by content and never by extension. */
public final class RomFiles {
  /** The limit for a ROM, and for all that a zip unpacks to. */
  public static final int MAX_SIZE = 16 << 20;

  private RomFiles() {}

  public static Rom read(String fileName, byte[] file) throws BadInputException {
    if (file.length > MAX_SIZE) {
      throw tooLarge();
    }
    if (Ines.recognises(file)) {
      return Ines.parse(fileName, file);
    }
    if (file.length < 2 || file[0] != 'P' || file[1] != 'K') {
      throw new BadInputException(
          "This file is not a NES game. Choose a .nes file, or a zip of one.");
    }
    Map<String, byte[]> roms = unzip(file);
    if (roms.size() > 1) {
      throw new SeveralGamesException(List.copyOf(roms.keySet()));
    }
    for (Map.Entry<String, byte[]> only : roms.entrySet()) {
      return Ines.parse(only.getKey(), only.getValue());
    }
    throw new BadInputException("This zip holds no NES game.");
  }

  public static Rom read(String zipName, byte[] zip, String entryName) throws BadInputException {
    byte[] rom = unzip(zip).get(entryName);
    if (rom == null) {
      throw new BadInputException(zipName + " holds no game called " + entryName + ".");
    }
    return Ines.parse(entryName, rom);
  }

  private static Map<String, byte[]> unzip(byte[] zip) throws BadInputException {
    Map<String, byte[]> roms = new LinkedHashMap<>();
    int room = MAX_SIZE;
    try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        byte[] content = in.readNBytes(room + 1);
        room -= content.length;
        if (room < 0) {
          throw tooLarge();
        }
        if (Ines.recognises(content)) {
          roms.put(entry.getName(), content);
        }
      }
    } catch (IOException | IllegalArgumentException error) {
      throw new BadInputException("This zip is damaged or encrypted, and cannot be opened.");
    }
    return roms;
  }

  private static BadInputException tooLarge() {
    return new BadInputException("This file is too large for a NES game: the limit is 16 MiB.");
  }
}

package twinpad.nes.rom;

import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;

/** Reads ROMs with every kind of archive and the bundled cartridge table. */
public final class RomFiles {
  static final int MAX_MEBIBYTES = 16;

  /** The limit for a ROM, also once it is unzipped or patched. */
  static final int MAX_SIZE = MAX_MEBIBYTES << 20;

  private RomFiles() {}

  public static Rom read(String fileName, byte[] file) throws BadInputException {
    return reader().read(fileName, file, null);
  }

  public static Rom read(String zipName, byte[] zip, String entryName) throws BadInputException {
    return reader().read(zipName, zip, entryName);
  }

  static void requireSize(long size) throws BadInputException {
    if (size < 0 || size > MAX_SIZE) {
      throw new BadInputException(
          "This is too large for a NES game: the limit is " + MAX_MEBIBYTES + " MiB.");
    }
  }

  public static RomReader reader() {
    return new RomReader(Packed::unpack, CartridgeTable.bundled());
  }
}

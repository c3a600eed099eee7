package twinpad.golden;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** Builds the ROMs that the golden files were made with. Nothing about them may ever change. */
final class GoldenRom {
  static final Path FOLDER = Path.of("../golden");

  private static final int HEADER = 16;
  private static final int CHIP_SIZE = 128 << 10;

  private GoldenRom() {}

  static byte[] read(String name) {
    try {
      return Files.readAllBytes(FOLDER.resolve(name));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /**
   * A NES 2.0 file with PRG RAM, a battery, and 128 KiB each of random PRG and CHR. The program is
   * repeated in every 4 KiB, so that it survives any bank switch. Its zeros at the end, before the
   * vectors, are left random, so that the banks differ.
   */
  static byte[] of(String program, int mapper, int submapper) {
    byte[] page = read("programs/" + program + ".bin");
    int vectors = page.length - 6;
    int length = vectors;
    while (page[length - 1] == 0) {
      length--;
    }
    byte[] rom = new byte[HEADER + 2 * CHIP_SIZE];
    new Random(mapper).nextBytes(rom);
    byte[] header = {'N', 'E', 'S', 0x1A, 8, 16, 0, 0, 0, 0, 0x70, 0, 0, 0, 0, 0};
    header[6] = (byte) ((mapper << 4) | 2);
    header[7] = (byte) ((mapper & 0xF0) | 8);
    header[8] = (byte) ((submapper << 4) | (mapper >> 8));
    System.arraycopy(header, 0, rom, 0, HEADER);
    for (int start = HEADER; start < HEADER + CHIP_SIZE; start += page.length) {
      System.arraycopy(page, 0, rom, start, length);
      System.arraycopy(page, vectors, rom, start + vectors, 6);
    }
    return rom;
  }
}

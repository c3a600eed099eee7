package twinpad.nes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import twinpad.bytes.BadInputException;
import twinpad.nes.rom.RomFiles;

/** The disk and the BIOS of {@code golden/disk}, and a BIOS made of a test's own program. */
public final class TestDisk {
  public static final Path FOLDER = Path.of("../golden/disk");

  private TestDisk() {}

  public static byte[] bios() {
    return read("bios.rom");
  }

  public static byte[] image() {
    return read("probe.fds");
  }

  public static NesGame open() throws BadInputException {
    return open(image(), bios());
  }

  public static NesGame open(byte[] file, byte[] bios) throws BadInputException {
    return NesGame.of(RomFiles.reader().withBios("bios.rom", bios).read("Probe.fds", file, null));
  }

  /** The program takes the upper half of the BIOS, with the vectors. */
  public static NesGame running(Program program) throws BadInputException {
    byte[] bios = bios();
    System.arraycopy(program.page(), 0, bios, 0x1000, 0x1000);
    return open(image(), bios);
  }

  private static byte[] read(String name) {
    try {
      return Files.readAllBytes(FOLDER.resolve(name));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}

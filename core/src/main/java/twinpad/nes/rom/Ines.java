package twinpad.nes.rom;

import java.util.Arrays;
import twinpad.bytes.BadInputException;
import twinpad.nes.Region;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.cartridge.Mirroring;
import twinpad.nes.controllers.Controllers;

/** The iNES and NES 2.0 formats. */
final class Ines {
  private static final int HEADER_SIZE = 16;
  private static final int TRAINER_SIZE = 512;
  private static final int KIB = 1024;
  private static final int MAX_RAM_SIZE = 1024 * KIB;

  private final int[] header = new int[HEADER_SIZE];
  private final boolean version2;

  private Ines(byte[] file) {
    for (int i = 0; i < HEADER_SIZE; i++) {
      header[i] = file[i] & 0xFF;
    }
    version2 = (header[7] & 0x0C) == 0x08;
    boolean signed =
        (header[7] & 0x0C) != 0 || (header[12] | header[13] | header[14] | header[15]) != 0;
    if (!version2 && signed) {
      // Early tools wrote their name over bytes 7-15.
      Arrays.fill(header, 7, HEADER_SIZE, 0);
    }
  }

  static boolean recognises(byte[] file) {
    return file.length >= 4
        && file[0] == 'N'
        && file[1] == 'E'
        && file[2] == 'S'
        && file[3] == 0x1A;
  }

  static Rom parse(String fileName, byte[] file) throws BadInputException {
    if (file.length < HEADER_SIZE) {
      throw cutOff(HEADER_SIZE - file.length);
    }
    Ines ines = new Ines(file);
    BoardSpec board = ines.board();
    int start = HEADER_SIZE + ((ines.header[6] & 0x04) != 0 ? TRAINER_SIZE : 0);
    int end = start + board.prgRomSize() + board.chrRomSize();
    if (end > file.length) {
      throw cutOff(end - file.length);
    }
    return new Rom(
        FileNames.title(fileName),
        file,
        Arrays.copyOfRange(file, start, end),
        board,
        ines.region(fileName),
        ines.controllers());
  }

  private static BadInputException cutOff(int missing) {
    return new BadInputException("This ROM is cut off: " + missing + " bytes are missing.");
  }

  private BoardSpec board() throws BadInputException {
    int prgRom = romSize(header[4], version2 ? header[9] & 15 : 0, 16 * KIB);
    int chrRom = romSize(header[5], version2 ? header[9] >> 4 : 0, 8 * KIB);
    if (prgRom == 0) {
      throw new BadInputException("This ROM's header says that it holds no program.");
    }
    boolean battery = (header[6] & 0x02) != 0;
    int prgRam = version2 ? ramSize(header[10]) : 8 * KIB;
    int chrRam = version2 ? ramSize(header[11]) : 0;
    Mirroring soldered = (header[6] & 1) != 0 ? Mirroring.VERTICAL : Mirroring.HORIZONTAL;
    return new BoardSpec(
        (header[6] >> 4) | (header[7] & 0xF0) | (version2 ? (header[8] & 15) << 8 : 0),
        version2 ? header[8] >> 4 : 0,
        (header[6] & 0x08) != 0 ? Mirroring.FOUR_SCREEN : soldered,
        prgRom,
        chrRom,
        battery && prgRam == 0 ? 8 * KIB : prgRam,
        chrRom + chrRam == 0 ? 8 * KIB : chrRam,
        battery);
  }

  private static int romSize(int low, int high, int unit) throws BadInputException {
    long size =
        high == 15
            ? (1L << Math.min(low >> 2, 40)) * (2 * (low & 3) + 1)
            : (long) ((high << 8) | low) * unit;
    if (size > RomFiles.MAX_SIZE || size % (2 * KIB) != 0) {
      throw new BadInputException(
          "This ROM's header gives an impossible size: " + size + " bytes.");
    }
    return (int) size;
  }

  /** The volatile and the battery-backed size together. */
  private static int ramSize(int shifts) {
    int volatileSize = (shifts & 15) == 0 ? 0 : 64 << (shifts & 15);
    int keptSize = shifts >> 4 == 0 ? 0 : 64 << (shifts >> 4);
    return Math.min(volatileSize + keptSize, MAX_RAM_SIZE);
  }

  private Region region(String fileName) {
    int timing = version2 ? header[12] & 3 : header[9] & 1;
    if (timing == 3) {
      return Region.DENDY;
    }
    boolean unsaid = !version2 || timing == 2;
    return timing == 1 || (unsaid && FileNames.suggestsPal(fileName)) ? Region.PAL : Region.NTSC;
  }

  private Controllers controllers() {
    return switch (version2 ? header[15] & 0x3F : 0) {
      case 2 -> Controllers.FOUR_SCORE;
      case 3 -> Controllers.FAMICOM_FOUR;
      case 8, 9 -> Controllers.ZAPPER;
      default -> Controllers.PADS;
    };
  }
}

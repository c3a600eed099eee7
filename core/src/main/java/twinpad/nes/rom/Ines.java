package twinpad.nes.rom;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.nes.PowerOnRam;
import twinpad.nes.Region;
import twinpad.nes.cartridge.BoardSpec;

/** The iNES and NES 2.0 formats: a header, perhaps a trainer, PRG ROM and CHR ROM. */
public final class Ines {
  private Ines() {}

  public static boolean recognises(byte[] file) {
    return Signatures.at(file, "NES\u001A");
  }

  /** {@code fallback} is the region for a header that leaves it open. */
  static Rom parse(String title, byte[] file, Region fallback) throws BadInputException {
    if (file.length < Header.SIZE) {
      throw cutOff(Header.SIZE - file.length);
    }
    Header header = new Header(file);
    List<String> corrections = new ArrayList<>();
    if (header.signed) {
      corrections.add("The end of the header holds text, which is ignored.");
    }
    BoardSpec board = BoardGuess.of(header, corrections);
    if (board.prgRomSize() == 0) {
      throw new BadInputException("This ROM's header says that it holds no program.");
    }
    int start = Header.SIZE + header.trainerSize();
    int end = start + board.prgRomSize() + board.chrRomSize();
    if (end > file.length) {
      throw cutOff(end - file.length);
    }
    if (end < file.length) {
      corrections.add(file.length - end + " bytes after the game are ignored.");
    }
    if (header.arcade() && !header.version2) {
      corrections.add(
          "The header does not name the Vs. System's PPU. If the colours are wrong, choose another.");
    }
    Region declared = header.arcade() ? Region.NTSC : header.region();
    if (declared == null && fallback != Region.NTSC) {
      corrections.add("The header gives no region, and the file's name says " + fallback + ".");
    }
    return new Rom(
        title,
        file,
        Arrays.copyOfRange(file, start, end),
        Arrays.copyOfRange(file, Header.SIZE, start),
        board,
        declared == null ? fallback : declared,
        header.controllers(),
        List.copyOf(corrections),
        "",
        header.settings(),
        PowerOnRam.ZEROS);
  }

  private static BadInputException cutOff(int missing) {
    return new BadInputException("This ROM is cut off: " + missing + " bytes are missing.");
  }
}

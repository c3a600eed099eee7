package twinpad.nes.rom;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.cartridge.Mirroring;

/** The board that a header means. Where it is silent or wrong, the choice runs the known games. */
final class BoardGuess {
  private static final int KIB = 1024;

  /** Room for the sectors that a game rewrites in its flash ROM. */
  private static final int FLASH_SAVE_SIZE = 64 * KIB;

  private final Header header;
  private final List<String> corrections;
  private final int chrRom;
  private int mapper;
  private int submapper;
  private Mirroring mirroring;
  private int prgRam;
  private int chrRam;
  private boolean battery;

  private BoardGuess(Header header, List<String> corrections) throws BadInputException {
    this.header = header;
    this.corrections = corrections;
    mapper = header.mapper();
    submapper = header.submapper();
    mirroring = header.vertical() ? Mirroring.VERTICAL : Mirroring.HORIZONTAL;
    chrRom = header.chrRomSize();
    prgRam = header.prgRamSize();
    chrRam = header.chrRamSize();
    battery = header.battery();
  }

  /** Adds a sentence to {@code corrections} for each thing that the header does not say. */
  static BoardSpec of(Header header, List<String> corrections) throws BadInputException {
    BoardGuess guess = new BoardGuess(header, corrections);
    guess.readNametableBit();
    guess.chooseVariant();
    guess.sizePrgRam();
    guess.sizeChrRam();
    return new BoardSpec(
        guess.mapper,
        guess.submapper,
        guess.mirroring,
        header.prgRomSize(),
        guess.chrRom,
        guess.prgRam,
        guess.chrRam,
        guess.battery);
  }

  private void readNametableBit() {
    if (header.arcade()) {
      mirroring = Mirroring.FOUR_SCREEN;
      return;
    }
    if (!header.alternativeNametables()) {
      return;
    }
    if (mapper == 30 && !header.vertical()) {
      mirroring = Mirroring.FIRST_SCREEN;
    } else if (mapper == 218) {
      mirroring = Mirroring.oneScreen(header.vertical() ? 1 : 0);
    } else if (mapper == 70) {
      mapper = 152;
      corrections.add("Mapper 70 with the four-screen bit is the one-screen board, mapper 152.");
    } else if (mapper == 78) {
      assume(3, "Irem's board, since the four-screen bit is set");
    } else {
      mirroring = Mirroring.FOUR_SCREEN;
    }
  }

  private void chooseVariant() {
    if (mapper == 34) {
      assume(chrRom > 8 * KIB ? 1 : 2, chrRom > 8 * KIB ? "NINA-001, for its CHR banks" : "BNROM");
    } else if (mapper == 210) {
      assume(battery ? 1 : 2, battery ? "Namco 175, for its battery" : "Namco 340");
    } else if (mapper == 16 && submapper >= 1 && submapper <= 3) {
      mapper = submapper == 1 ? 159 : submapper == 2 ? 157 : 153;
      submapper = 0;
      corrections.add("This submapper of 16 is now called mapper " + mapper + ".");
    }
    // These always save, and many headers forget to say so.
    if (!battery
        && (mapper == 157
            || (!header.version2 && (mapper == 159 || mapper == 111 || mapper == 168)))) {
      battery = true;
      corrections.add("This board keeps saves although the battery bit is clear.");
    }
  }

  private void assume(int variant, String name) {
    if (submapper == 0) {
      submapper = variant;
      corrections.add("The board is taken to be " + name + ".");
    }
  }

  private void sizePrgRam() {
    boolean insideChip =
        mapper == 80
            || mapper == 207
            || mapper == 82
            || mapper == 552
            || (mapper == 4 && submapper == 1);
    boolean savesElsewhere =
        mapper == 16 || mapper == 159 || mapper == 19 || mapper == 157 || mapper == 168;
    if (battery && (mapper == 30 || mapper == 111)) {
      prgRam = FLASH_SAVE_SIZE;
    } else if (insideChip) {
      prgRam = 8 * KIB;
    } else if (mapper == 210 && submapper == 1 && !header.version2) {
      prgRam = 2 * KIB;
    } else if (mapper == 5 && !header.version2) {
      prgRam = 64 * KIB;
      corrections.add("64 KiB of PRG RAM suits every MMC5 game.");
    } else if (mapper == 178 && !header.version2) {
      prgRam = 32 * KIB;
    } else if (battery && prgRam == 0 && !savesElsewhere) {
      prgRam = 8 * KIB;
      corrections.add("The header has a battery but no RAM, so 8 KiB is kept.");
    }
  }

  private void sizeChrRam() {
    int besideRom =
        switch (mapper) {
          case 74, 191, 194 -> 2;
          case 192 -> 4;
          case 77, 119 -> 8;
          case 168 -> 64;
          default -> 0;
        };
    if (chrRam > 0 || (chrRom > 0 && besideRom == 0)) {
      return;
    }
    int alone =
        switch (mapper) {
          case 13 -> 16;
          case 28, 30, 96, 111 -> 32;
          case 168 -> 64;
          default -> 8;
        };
    chrRam = KIB * (chrRom > 0 ? besideRom : alone);
    if (chrRom > 0 || chrRam > 8 * KIB) {
      corrections.add("This board has " + chrRam / KIB + " KiB of CHR RAM.");
    }
  }
}

package twinpad.exchange.states;

import static twinpad.exchange.states.NestopiaState.word;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;

/**
 * The board in a state of Nestopia. That stores which bank each window shows, and only those
 * registers that do not follow from it.
 */
final class NestopiaBoards {
  private static final String ROOT = "IMG/MPR/";
  private static final String SOUND = "S5B/SND/";

  private static final List<String> BRANCHES =
      List.of(
          "PRG",
          "CHR",
          "NMT",
          "WRK",
          "MM1",
          "MM2",
          "MM3",
          "MM6",
          "SF7",
          "S5B",
          "S5B/SND",
          SOUND + "ENV",
          SOUND + "NOI",
          SOUND + "SQ0",
          SOUND + "SQ1",
          SOUND + "SQ2");

  private final Parts parts;

  NestopiaBoards(Parts parts) {
    this.parts = parts;
  }

  static boolean isBranch(String path) {
    return path.startsWith(ROOT) && BRANCHES.contains(path.substring(ROOT.length()));
  }

  /**
   * The bank in each window, of 8 KiB for the CPU and 1 KiB for the PPU. A window takes three
   * bytes.
   */
  int[] banks(String space, int windows) throws BadInputException {
    int[] stored = row(space + "/BNK", 3 * windows);
    int[] banks = new int[windows];
    for (int i = 0; i < windows; i++) {
      banks[i] = word(stored, 3 * i + 1);
    }
    return banks;
  }

  /** For nametables that is the cartridge's RAM, and at $6000 it is the PRG ROM. */
  boolean usesSecondMemory(String space, int window) throws BadInputException {
    return row(space + "/BNK", 3 * window + 1)[3 * window] != 0;
  }

  private int[] row(String name, int length) throws BadInputException {
    return parts.row(ROOT + name, length);
  }

  void describe(BoardFields fields, NesGame game, boolean irq) throws BadInputException {
    int[] prg = banks("PRG", 3);
    int[] chr = banks("CHR", 8);
    int[] screens = banks("NMT", 4);
    boolean horizontal = screens[0] == screens[1];
    switch (game.board().mapper()) {
      case 0 -> {}
      case 1 -> {
        int[] registers = registers(game, "MM1", 6);
        fields.mmc1(registers, registers[4], registers[5]);
      }
      case 2 -> fields.latch(prg[0] / 2);
      case 3 -> fields.latch(chr[0] / 8);
      case 4 -> mmc3(fields, registers(game, "MM3", 12), horizontal, irq);
      case 7 -> fields.latch((prg[0] / 4) | (screens[0] << 4));
      case 9, 10 -> {
        int[] registers = registers(game, "MM2", 5);
        int bank = game.board().mapper() == 9 ? prg[0] : prg[0] / 2;
        fields.mmc2(bank, registers, horizontal, registers[4] & 1, (registers[4] >> 1) & 1);
      }
      case 11 -> fields.latch((prg[0] / 4) | ((chr[0] / 8) << 4));
      case 66 -> fields.latch(((prg[0] / 4) << 4) | (chr[0] / 8));
      case 69 -> {
        int lowBank = banks("WRK", 1)[0] | (usesSecondMemory("WRK", 0) ? 0 : 0xC0);
        int mirroring = screens[0] == screens[3] ? 2 + screens[0] : horizontal ? 1 : 0;
        fields.fme7(registers(game, "SF7", 1)[0], chr, lowBank, prg, mirroring);
        int[] counter = row("SF7/IRQ", 3);
        fields.cycleCounter(counter[0], word(counter, 1), irq);
        if (parts.has(ROOT + SOUND + "REG")) {
          sunsoftSound(fields);
        }
      }
      default -> throw ForeignState.unknownBoard("Nestopia", game);
    }
  }

  /** Without them, Nestopia has taken the game for one on another board. */
  private int[] registers(NesGame game, String chip, int length) throws BadInputException {
    if (!parts.has(ROOT + chip + "/REG")) {
      throw ForeignState.unknownBoard("Nestopia", game);
    }
    return row(chip + "/REG", length);
  }

  private void mmc3(BoardFields fields, int[] stored, boolean horizontal, boolean irq)
      throws BadInputException {
    int[] banks = {
      2 * stored[6],
      2 * stored[7],
      stored[8],
      stored[9],
      stored[10],
      stored[11],
      stored[2],
      stored[3]
    };
    int ramControl = parts.has(ROOT + "MM6/REG") ? row("MM6/REG", 1)[0] & 0xF0 : stored[1];
    fields.mmc3(stored[0], banks, horizontal, ramControl);
    int[] counter = row("MM3/IRQ", 3);
    fields.scanlineCounter(
        counter[2], counter[1], (counter[0] & 2) != 0, (counter[0] & 1) != 0, irq);
  }

  /** The envelope's shape cannot be told from what is stored. It returns with the next note. */
  private void sunsoftSound(BoardFields fields) throws BadInputException {
    int[] registers = new int[13];
    for (int i = 0; i < 3; i++) {
      int[] square = row(SOUND + "SQ" + i + "/REG", 3);
      registers[2 * i] = square[1];
      registers[2 * i + 1] = square[2] & 15;
      registers[7] |= ((~square[0] & 1) | ((square[2] >> 1) & 8)) << i;
      registers[8 + i] = (square[0] >> 1) & 0x1F;
    }
    int[] envelope = row(SOUND + "ENV/REG", 4);
    registers[6] = row(SOUND + "NOI/REG", 1)[0];
    registers[11] = envelope[2];
    registers[12] = envelope[3];
    fields.sunsoftSound(row(SOUND + "REG", 1)[0], registers);
  }
}

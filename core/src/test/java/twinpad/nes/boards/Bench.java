package twinpad.nes.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.TestRom;
import twinpad.nes.apu.Synthesizer;
import twinpad.nes.apu.Voice;
import twinpad.nes.cartridge.Board;
import twinpad.nes.cartridge.Cartridge;

/** A board on its own, with the levers that a console would pull. */
final class Bench {
  static final int OPEN_BUS = 0x5A;

  final Cartridge cartridge;
  final Board board;

  Bench(TestRom rom) throws BadInputException {
    NesGame game = rom.open();
    Voice voice = new Synthesizer(Region.NTSC).newVoice();
    cartridge =
        new Cartridge(
            Boards.find(game.board().mapper()), game.board(), game.content(), List.of(), voice);
    board = cartridge.board;
  }

  /**
   * {@code board} is a mapper, or {@code mapper.submapper}. It gets 512 KiB of PRG and 256 of CHR.
   */
  static Bench of(String board) throws BadInputException {
    return new Bench(rom(board).sizes(512, 256));
  }

  static TestRom rom(String board) {
    String[] parts = (board + ".0").split("\\.", -1);
    return new TestRom(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
  }

  /** Hex writes such as {@code 8000=06}. {@code E000<0F} sends five bits, as to an MMC1. */
  Bench write(String writes) {
    for (String write : writes.trim().split(" +", -1)) {
      int address = Integer.parseInt(write.substring(0, 4), 16);
      int value = Integer.parseInt(write.substring(5), 16);
      for (int bit = 0; bit < (write.charAt(4) == '<' ? 5 : 1); bit++) {
        write(address, write.charAt(4) == '<' ? (value >> bit) & 1 : value);
      }
    }
    return this;
  }

  void write(int address, int value) {
    int page = cartridge.writePages()[address >> 11];
    if (page >= 0) {
      cartridge.chips.cpu.bytes[page + (address & 0x7FF)] = (byte) value;
    } else {
      cartridge.write(address, value, false);
      cartridge.showVideoBanks();
    }
  }

  int read(int address) {
    return cartridge.read(address, OPEN_BUS);
  }

  int fetch(int address, int purpose) {
    int value =
        cartridge.chips.video.bytes[cartridge.videoPages[address >> 10] + (address & 0x3FF)] & 0xFF;
    return cartridge.fetch(address, purpose, value);
  }

  /** The 8 KiB bank in each window of $8000-$FFFF. */
  String prg() {
    return joined(
        IntStream.range(4, 8)
            .map(window -> (read(window << 13) | (read((window << 13) + 1) << 8)) / 8));
  }

  /** The 1 KiB bank in each window of $0000-$1FFF. */
  String chr(int purpose) {
    return joined(IntStream.range(0, 8).map(window -> fetch(window << 10, purpose)));
  }

  /** The page of nametable RAM in each quarter: 0101 is vertical mirroring. */
  String nametables() {
    return joined(IntStream.range(8, 12).map(page -> cartridge.videoPages[page] >> 10))
        .replace(" ", "");
  }

  /** Runs cycle by cycle to the IRQ, and checks that the board never promised a later one. */
  int cyclesUntilIrq() {
    int promised = 0;
    int cycles = 0;
    for (; !board.irq() && cycles < 100_000; cycles++) {
      promised = Math.max(promised, cycles + board.cyclesUntilIrq());
      board.run(0, 1);
    }
    assertThat(board.irq() ? promised : 0).isLessThanOrEqualTo(cycles);
    return board.irq() ? cycles : -1;
  }

  int risesUntilIrq() {
    int rises = 0;
    for (; !board.irq() && rises < 1000; rises++) {
      board.a12Rose();
      board.a12Fell();
    }
    return board.irq() ? rises : -1;
  }

  private static String joined(IntStream numbers) {
    return String.join(" ", numbers.mapToObj(Integer::toString).toList());
  }
}

package twinpad.nes.boards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import twinpad.bytes.BadInputException;
import twinpad.nes.Nes;
import twinpad.nes.Program;
import twinpad.nes.TestRom;
import twinpad.nes.cartridge.Board;
import twinpad.nes.ppu.Palette;

class Mmc5Test {
  private Bench bench;

  @BeforeEach
  void startRendering() throws BadInputException {
    bench = Bench.of("5");
    bench.cartridge.ppuRegisterWritten(0x2001, 0x18);
  }

  @Test
  void multipliesTwoBytes() {
    bench.write("5205=C8 5206=03");
    assertThat(bench.read(0x5205) | (bench.read(0x5206) << 8)).isEqualTo(600);
  }

  @Test
  void theBackgroundHasItsOwnBanksOnlyWithTallSprites() {
    bench.write("5101=03 5120=01 5128=09");
    assertThat(bench.chr(Board.BACKGROUND)).isEqualTo("1 0 0 0 0 0 0 0");
    bench.cartridge.ppuRegisterWritten(0x2000, 0x20);
    assertThat(bench.chr(Board.BACKGROUND)).isEqualTo("9 0 0 0 9 0 0 0");
    assertThat(bench.chr(Board.SPRITE)).isEqualTo("1 0 0 0 0 0 0 0");
  }

  @Test
  void aFilledNametableGivesOneTileAndOnePalette() {
    bench.write("5105=FF 5106=2A 5107=02");
    assertThat(List.of(bench.fetch(0x2123, Board.NAMETABLE), bench.fetch(0x23C1, Board.ATTRIBUTE)))
        .containsExactly(0x2A, 0xAA);
  }

  @Test
  void exramGivesEachTileItsOwnBankAndPalette() {
    bench.write("5104=02 5C05=C3 5104=01").fetch(0x2005, Board.NAMETABLE);
    assertThat(List.of(bench.fetch(0x23C1, Board.ATTRIBUTE), bench.fetch(0x1400, Board.BACKGROUND)))
        .containsExactly(0xFF, 13);
  }

  @Test
  void theSplitTakesItsTilesFromExramWithItsOwnScroll() {
    bench.write("5104=02 5C20=2A 5104=00 5200=81 5201=08 5202=02").fetch(0, Board.SPRITE);
    assertThat(List.of(bench.fetch(0x2000, Board.NAMETABLE), bench.fetch(0x0003, Board.BACKGROUND)))
        .containsExactly(0x2A, 8);
    assertThat(bench.fetch(0x2001, Board.NAMETABLE)).isZero();
  }

  @Test
  void theIrqComesOnTheChosenLine() throws BadInputException {
    Program program =
        new Program()
            .irqStartsHere()
            .store(0x2001, 0x01)
            .store(0x5204, 0)
            .raw(0x40)
            .resetStartsHere();
    program
        .store(0x4017, 0x40)
        .awaitWarmUp()
        .store(0x5203, 100)
        .store(0x5204, 0x80)
        .store(0x2001, 0x08)
        .raw(0x58);
    Nes nes = Bench.rom("5").program(program).open().powerOn();
    nes.setPalette(Palette.indices());
    int[] pixels = TestRom.after(nes, 3, 0).pixels();
    // The handler turns on greyscale, which makes the black backdrop colour 0.
    assertThat(Arrays.mismatch(pixels, Arrays.stream(pixels).map(pixel -> 0x0F).toArray()) / 256)
        .isEqualTo(100);
  }
}

package twinpad.nes.ppu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.Program;
import twinpad.nes.TestRom;
import twinpad.state.Snapshot;

/** What a program sees on the screen. Tile 1 of the test ROM is solid colour 3. */
class PictureTest {
  private static final int BACKDROP = 0x0F;
  private static final int TILE = 0x21;
  private static final int SPRITE = 0x16;

  private static Nes show(int scrollX, int mask, boolean noLimit, int... sprites)
      throws BadInputException {
    Program program =
        new Program()
            .awaitWarmUp()
            .storeVideo(0x0010, IntStream.range(0, 16).map(i -> 0xFF).toArray());
    program.storeVideo(0x3F03, TILE).storeVideo(0x3F13, SPRITE).storeVideo(0x2042, 1);
    program.store(
        0x2004, IntStream.range(0, 256).map(i -> i < sprites.length ? sprites[i] : 0xF8).toArray());
    program.awaitVblank().store(0x2006, 0, 0).store(0x2005, scrollX, 0).store(0x2001, mask);
    int loop = program.here();
    program.absolute(0xAD, 0x2002).raw(0x05, 0x00, 0x85, 0x00).absolute(0x4C, loop);
    Nes nes = new TestRom(0, 0).sizes(32, 0).program(program).open().powerOn();
    nes.setPalette(Palette.indices());
    nes.liftSpriteLimit(noLimit);
    return TestRom.after(nes, 5, 0);
  }

  private static int[] row(Nes nes, int line, int from, int to) {
    return Arrays.copyOfRange(nes.pixels(), line * 256 + from, line * 256 + to);
  }

  private static int flags(Nes nes) {
    return nes.dump(Memory.RAM)[0] & 0x60;
  }

  @Test
  void fineScrollMovesATileByPixels() throws BadInputException {
    Nes nes = show(3, 0x0A, false);
    assertThat(row(nes, 16, 12, 22))
        .containsExactly(BACKDROP, TILE, TILE, TILE, TILE, TILE, TILE, TILE, TILE, BACKDROP);
    assertThat(row(nes, 15, 0, 256)).containsOnly(BACKDROP);
  }

  @Test
  void aSpriteBehindTheBackgroundHitsItAndHidesALaterSpriteInFront() throws BadInputException {
    Nes nes = show(0, 0x1E, false, 15, 1, 0x20, 12, 15, 1, 0x00, 14);
    assertThat(row(nes, 16, 15, 23))
        .containsExactly(SPRITE, TILE, TILE, TILE, TILE, SPRITE, SPRITE, TILE);
    assertThat(flags(nes)).isEqualTo(0x40);
  }

  @Test
  void greyscaleAndEmphasisChangeTheColourIndex() throws BadInputException {
    assertThat(row(show(0, 0x2B, false), 16, 16, 24)).containsOnly(0x40 | 0x20);
  }

  @Test
  void liftingTheSpriteLimitDrawsTheNinthSpriteAndChangesNothingElse() throws BadInputException {
    int[] nine = IntStream.range(0, 9).flatMap(i -> IntStream.of(99, 1, 0, 16 * i)).toArray();
    Nes limited = show(0, 0x1E, false, nine);
    Nes lifted = show(0, 0x1E, true, nine);
    assertThat(row(limited, 100, 128, 136)).containsOnly(BACKDROP);
    assertThat(row(lifted, 100, 128, 136)).containsOnly(SPRITE);
    assertThat(flags(limited)).isEqualTo(0x20);
    assertThat(Snapshot.of(lifted).hash()).isEqualTo(Snapshot.of(limited).hash());
  }

  @ParameterizedTest
  @CsvSource({"0x16, 0", "0x1A, 1", "0x12, 2"})
  void theStandardPaletteHasRedGreenAndBlueInTheirPlaces(int colour, int strongest) {
    int rgba = Palette.standard()[colour];
    int level = (rgba >> (8 * strongest)) & 0xFF;
    assertThat(IntStream.range(0, 3).filter(channel -> ((rgba >> (8 * channel)) & 0xFF) >= level))
        .containsExactly(strongest);
  }
}

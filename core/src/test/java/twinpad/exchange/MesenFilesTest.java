package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.packed.Packed;
import twinpad.nes.InputWord;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.TestRom;
import twinpad.nes.controllers.Controllers;
import twinpad.testing.Damage;
import twinpad.timeline.Movie;

/** Mesen's movies, and its saves of flash boards. */
class MesenFilesTest {
  private static final String MESEN_1 =
      "Region NTSC\nConsoleType Nes\nController1 StandardController\nController2 StandardController\n";
  private static final String MESEN_2 =
      "emu.consoleType Nes\nnes.port1.type NesController\nnes.port2.type NesController\n";
  private static final String LOG =
      "|..|....S...|........\n|R.|U......A|.......A\n|..|........|......B.\n";
  private static final long RESET = InputWord.add(0, 0, InputWord.RESET_BUTTON);

  /** Two bytes at $14000, and a run of 4,096 times $FF at $15000. */
  private static final byte[] FLASH_SAVE =
      HexFormat.of().parseHex("5041544348" + "01400000021234" + "01500000001000ff" + "454f46");

  private final NesGame game =
      NesGame.open("Brink.nes", Files.readAllBytes(Path.of("../static/game/builtin.nes")));
  private final Importer importer = new ForeignFormats(Packed::unpack);

  MesenFilesTest() throws Exception {}

  @Test
  void aResetTakesEffectOnTheNextFrameAndMesen2StartsAFrameLater() throws Exception {
    assertThat(inputs(movie(MESEN_1, LOG))).containsExactly(0x08L, 0x0111L, RESET | 0x0200);
    assertThat(inputs(movie(MESEN_2, LOG))).containsExactly(0L, 0x08L, 0x0111L, RESET | 0x0200);
    assertThat(inputs(movie("\uFEFF" + MESEN_2.replace("\n", "\r\n"), LOG.replace("\n", "\r\n"))))
        .isEqualTo(inputs(movie(MESEN_2, LOG)));
  }

  @Test
  void theRegionAndTheFourScoreComeFromTheMovie() throws Exception {
    Movie movie =
        movie(
            "emu.consoleType Nes\nnes.region Pal\nnes.port1.type FourScore\n",
            "|..|........:........:.......A:\n");
    NesGame played = NesGame.from(movie.start(game).game());
    assertThat(played.region()).isEqualTo(Region.PAL);
    assertThat(played.controllers()).isEqualTo(Controllers.FOUR_SCORE);
    assertThat(inputs(movie)).containsExactly(0L, InputWord.add(0, 2, 1));
  }

  @ParameterizedTest
  @CsvSource({
    "emu.consoleType Snes, not for the NES",
    "SHA1 0123, another game",
    "Cheat 0 SXIOPO, cheats",
    "nes.port2.type PowerPadSideA, controller"
  })
  void aMovieThatCannotPlayIsRefusedWithTheReason(String setting, String reason) {
    assertThatThrownBy(() -> movie(MESEN_2 + setting, LOG)).hasMessageContaining(reason);
  }

  @Property(tries = 500, seed = "15")
  void aDamagedMovieIsRefusedOrRead(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    String settings = random.nextBoolean() ? MESEN_1 : MESEN_2;
    try {
      Movie movie =
          random.nextBoolean()
              ? movie(damaged(settings, random), LOG)
              : movie(settings, damaged(LOG, random));
      assertThat(movie.length()).isLessThanOrEqualTo(6);
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).endsWith(".");
    }
  }

  @Test
  void aFlashSaveIsThePatchedChipAndFitsNoOtherBoard() throws BadInputException {
    byte[] expected = flashGame().powerOn().battery();
    expected[0x14000] = 0x12;
    expected[0x14001] = 0x34;
    Arrays.fill(expected, 0x15000, 0x16000, (byte) 0xFF);
    assertThat(importer.batteryIn(FLASH_SAVE, flashGame())).isEqualTo(expected);
    assertThat(importer.batteryIn(FLASH_SAVE, game)).isEmpty();
  }

  @Property(tries = 200, seed = "15")
  void aDamagedFlashSaveIsRefusedOrFitsTheChipAndLeavesTheGameAlone(@ForAll long seed)
      throws BadInputException {
    Random random = new Random(seed);
    NesGame flash = flashGame();
    byte[] before = flash.powerOn().battery();
    try {
      byte[] damaged =
          random.nextBoolean()
              ? Damage.cut(FLASH_SAVE, random)
              : Damage.flipped(FLASH_SAVE, random);
      assertThat(importer.batteryIn(damaged, flash).length).isIn(0, before.length);
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).startsWith("This ").endsWith(".");
    }
    assertThat(Arrays.mismatch(flash.powerOn().battery(), before)).isEqualTo(-1);
  }

  private static NesGame flashGame() throws BadInputException {
    return new TestRom(30, 0).sizes(128, 0).set(6, 2).oldHeader().open();
  }

  private static String damaged(String text, Random random) {
    byte[] file = text.getBytes(UTF_8);
    return new String(
        random.nextBoolean() ? Damage.cut(file, random) : Damage.flipped(file, random), UTF_8);
  }

  private Movie movie(String settings, String log) throws IOException, BadInputException {
    return Upload.of(
            "",
            UploadTest.zip(
                Map.of(
                    "GameSettings.txt",
                    settings.getBytes(UTF_8),
                    "Input.txt",
                    log.getBytes(UTF_8))))
        .movie(game);
  }

  private static List<Long> inputs(Movie movie) {
    return IntStream.range(0, movie.length()).mapToObj(movie::input).toList();
  }
}

package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.nes.InputWord;
import twinpad.nes.NesGame;
import twinpad.nes.PowerOnRam;
import twinpad.nes.Region;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.controllers.Controllers;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

class Bk2WriterTest {
  private final NesGame game =
      NesGame.open("Brink.nes", Files.readAllBytes(Path.of("../static/game/builtin.nes")));

  Bk2WriterTest() throws Exception {}

  @Test
  void theJdkOpensItAndItsLinesAreBizHawks(@TempDir Path folder) throws Exception {
    Movie movie = Movie.startingAt(game.powerOn());
    for (long input : new long[] {0, 0x08, InputWord.add(0, 0, InputWord.RESET_BUTTON), 0x8244}) {
      movie.append(input);
    }
    Path file = Files.write(folder.resolve("a.bk2"), Bk2Writer.write(movie, game));
    try (ZipFile zip = new ZipFile(file.toFile())) {
      assertThat(
              new String(zip.getInputStream(zip.getEntry("Input Log.txt")).readAllBytes(), UTF_8))
          .startsWith(
              "[Input]\nLogKey:#Power|Reset|#P1 Up|P1 Down|P1 Left|P1 Right|P1 Start|P1 Select|P1 B|P1 A|#P2 Up|")
          .endsWith("P2 A|\n|..|....S...|........|\n|.r|..L..s..|...R..B.|\n[/Input]\n");
      assertThat(new String(zip.getInputStream(zip.getEntry("Header.txt")).readAllBytes(), UTF_8))
          .containsPattern("SHA1 [0-9A-F]{40}\n");
    }
  }

  @ParameterizedTest
  @CsvSource({"PADS,NTSC,ZEROS", "FOUR_SCORE,PAL,ONES", "ZAPPER,DENDY,STRIPES"})
  void inputAndSettingsComeBackAsTheyWere(Controllers ports, Region region, PowerOnRam ram)
      throws Exception {
    NesGame played = game.withControllers(ports).withRegion(region).withPowerOnRam(ram);
    Movie movie = Movie.startingAt(played.powerOn());
    movie.append(0);
    Random random = new Random(1);
    for (int frame = 1; frame < 3000; frame++) {
      long pads =
          random.nextLong()
              & (ports == Controllers.PADS
                  ? 0xFFFF
                  : ports == Controllers.ZAPPER ? 0xFF : 0xFFFF_FFFFL);
      int aim =
          ports == Controllers.ZAPPER
              ? InputWord.zapper(random.nextInt(256), random.nextInt(260), random.nextBoolean())
              : 0;
      int restart = frame % 200 == 0 ? InputWord.POWER_BUTTON : InputWord.RESET_BUTTON;
      movie.append(frame % 100 == 0 ? InputWord.add(0, 0, restart) : InputWord.add(pads, 1, aim));
    }
    assertThat(MovieFile.write(Upload.of("", Bk2Writer.write(movie, game)).movie(game)))
        .isEqualTo(MovieFile.write(movie));
  }

  @Test
  void whatTheFormatCannotHoldIsRefusedByName() throws Exception {
    Movie movie = Movie.startingAt(game.withCheats(Cheat.parseAll("SXIOPO")).powerOn());
    assertThatThrownBy(() -> Bk2Writer.write(movie, game))
        .hasMessageContaining("cheats into a .bk2");
  }
}

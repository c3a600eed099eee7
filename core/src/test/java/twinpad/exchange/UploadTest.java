package twinpad.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.packed.Packed;
import twinpad.exchange.Upload.Kind;
import twinpad.machine.StateFile;
import twinpad.nes.InputWord;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.TestDisk;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.revision.Revision;
import twinpad.testing.Damage;
import twinpad.testing.Samples;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

class UploadTest {
  private static final long RESET = InputWord.add(0, 0, InputWord.RESET_BUTTON);
  private static final long POWER = InputWord.add(0, 0, InputWord.POWER_BUTTON);
  private static final String FM2_FRAMES =
      """
      |0|........|........||
      |0|....T...|........||
      |0|R......A|.L    B ||
      |1|........|........||
      |0|........|........||
      |0|...U....|........||
      """;
  private static final String BK2_LOG =
      """
      [Input]
      LogKey:#Power|Reset|#P1 Up|P1 Down|P1 Left|P1 Right|P1 Start|P1 Select|P1 B|P1 A|#P2 Up|P2 A|
      |..|....S...|..|
      |.r|U......A|.A|
      |P.|........|..|
      [/Input]
      """;

  private final byte[] rom = Files.readAllBytes(Path.of("../static/game/builtin.nes"));
  private final NesGame game = NesGame.open("Brink.nes", rom);
  private final byte[] content = Arrays.copyOfRange(rom, 16, rom.length);
  private final String fm2Header =
      "version 3\nromFilename Brink\nromChecksum base64:"
          + Base64.getEncoder().encodeToString(MessageDigest.getInstance("MD5").digest(content))
          + "\nport0 1\nport1 1\nport2 0\n";
  private final String bk2Header =
      "Platform NES\nGameName Brink\nSHA1 "
          + HexFormat.of().formatHex(MessageDigest.getInstance("SHA-1").digest(content))
          + "\n";

  UploadTest() throws Exception {}

  @Test
  void checksumsAgreeWithTheJdksAroundEveryPaddingBoundary() throws Exception {
    for (int length = 0; length < 200; length++) {
      byte[] message = Arrays.copyOfRange(content, 1000, 1000 + length);
      assertThat(Checksums.md5(message).toArray())
          .isEqualTo(MessageDigest.getInstance("MD5").digest(message));
      assertThat(Checksums.sha1(message).toArray())
          .isEqualTo(MessageDigest.getInstance("SHA-1").digest(message));
    }
  }

  @Test
  void filesAreKnownByContentAndFindTheirGame() throws Exception {
    byte[] movie = MovieFile.write(Movie.startingAt(game.powerOn()));
    byte[] fm2 = (fm2Header + FM2_FRAMES).getBytes(UTF_8);
    rom[100] ^= 1;
    NesGame other = NesGame.open("Brink.nes", rom);
    for (byte[] file :
        List.of(StateFile.write(game.powerOn()), movie, fm2, bk2(bk2Header, BK2_LOG))) {
      Upload upload = Upload.of("wrong.nes", file);
      assertThat(upload.kind()).isEqualTo(StateFile.recognises(file) ? Kind.STATE : Kind.MOVIE);
      assertThat(List.of(upload.isFor(game), upload.isFor(other))).containsExactly(true, false);
    }
    assertThat(Upload.of("a.sav", rom).kind()).isEqualTo(Kind.GAME);
    assertThat(Upload.of("a", zip(Map.of("a.nes", rom, "a.fm2", fm2))).kind()).isEqualTo(Kind.GAME);
    assertThat(Upload.of("a", zip(Map.of("a.fm2", fm2))).kind()).isEqualTo(Kind.MOVIE);
    assertThat(Upload.of("a", Samples.read("version1.tparchive")).kind()).isEqualTo(Kind.ARCHIVE);
    assertThat(Upload.of("a", new byte[8192]).kind()).isEqualTo(Kind.BATTERY);
    assertThat(Upload.of("short.SRM", new byte[1000]).kind()).isEqualTo(Kind.BATTERY);
    assertThatThrownBy(() -> Upload.of("a.sav", new byte[0])).hasMessageContaining("empty");
  }

  @Test
  void anFm2LosesOneLineAtEachStart() throws BadInputException {
    assertThat(inputs(fm2(fm2Header + FM2_FRAMES))).containsExactly(0x08L, 0x4281L, RESET, 0x10L);
  }

  @Test
  void anFm2WithCrlfAByteOrderMarkAndBlankLastLinesReadsLikeACleanOne() throws BadInputException {
    String clean = fm2Header + FM2_FRAMES;
    assertThat(inputs(fm2("\uFEFF" + clean.replace("\n", "\r\n") + "\r\n \r\n")))
        .isEqualTo(inputs(fm2(clean)));
  }

  @Test
  void aBinaryFm2ReadsLikeItsText() throws BadInputException {
    ByteWriter file = new ByteWriter().raw((fm2Header + "binary 1\n|").getBytes(UTF_8));
    file.raw(new byte[] {0, 0, 0, 0, 8, 0, 0, (byte) 0x81, 0x42, 1, 0, 0, 0, 0, 0, 0, 0x10, 0});
    assertThat(inputs(Upload.of("", file.toArray()).movie(game)))
        .isEqualTo(inputs(fm2(fm2Header + FM2_FRAMES)));
  }

  @Test
  void anFm2ThatCannotPlayIsRefusedWithTheReason() {
    assertThatThrownBy(() -> fm2(fm2Header + "savestate base64:AAAA\n" + FM2_FRAMES))
        .hasMessageContaining("starts from an FCEUX save");
    assertThatThrownBy(() -> fm2(fm2Header.replace("base64:", "base64:A") + FM2_FRAMES))
        .hasMessageContaining("another game (Brink)");
    assertThatThrownBy(() -> fm2(fm2Header + FM2_FRAMES + "|0|..."))
        .hasMessageContaining("Line 13");
  }

  @Test
  void anExportedFm2ComesBackWithTheSameInputAndSettings() {
    long shot = InputWord.add(1, 1, InputWord.zapper(10, 200, true));
    long miss = InputWord.add(0, 1, InputWord.zapper(-1, -1, true));
    Map.of(
            Controllers.PADS, List.of(8L, 0xFF01L, RESET | 2, POWER, POWER, 0L),
            Controllers.FOUR_SCORE, List.of(0x80402010L),
            Controllers.ZAPPER, List.of(shot, miss, 0L))
        .forEach(
            (controllers, inputs) -> {
              Movie movie =
                  Movie.startingAt(
                      game.withRegion(Region.PAL).withControllers(controllers).powerOn());
              inputs.forEach(movie::append);
              assertThat(roundTrip(movie)).isEqualTo(MovieFile.write(movie));
            });
  }

  @Test
  void whatAnFm2WouldLoseIsRefusedByName() throws BadInputException {
    Map.of(
            "a disk game",
            TestDisk.open(),
            "a Vs. System game",
            game.withSetting(Setting.VS_PPU, 1),
            "overclocking",
            game.withSetting(Setting.EXTRA_LINES, 50),
            "Dendy",
            game.withRegion(Region.DENDY),
            "controllers other than",
            game.withControllers(Controllers.ARKANOID),
            "the microphone",
            game)
        .forEach(
            (cause, played) -> {
              Movie movie = Movie.startingAt(played.powerOn());
              movie.append(played.addControls(0, 0, InputWord.MICROPHONE));
              assertThatThrownBy(() -> Fm2.write(movie, played))
                  .hasMessageContainingAll(cause, ".tpmovie");
            });
  }

  @Test
  void anFm2WithADiskOrACoinIsRefusedByName() {
    assertThatThrownBy(() -> fm2(fm2Header + "FDS 1\n" + FM2_FRAMES))
        .hasMessageContaining("Only movies of cartridges");
    assertThatThrownBy(() -> fm2(fm2Header + FM2_FRAMES.replace("|1|", "|16|")))
        .hasMessageContainingAll("Line 10", "coins cannot be imported");
    assertThatThrownBy(() -> fm2(fm2Header + "binary 1\n|\0\0\0\20\0\0"))
        .hasMessageContainingAll("Frame 2", "coins cannot be imported");
  }

  @Test
  void aDisksSaveIsToldFromItsGameByItsName() throws BadInputException {
    NesGame disk = TestDisk.open();
    byte[] save = disk.powerOn().battery();
    Upload upload = Upload.of(disk.title() + ".sav", save);
    assertThat(upload.kind()).isEqualTo(Kind.BATTERY);
    assertThat(upload.isFor(disk)).isTrue();
    assertThat(Upload.of(disk.title() + ".fds", save).kind()).isEqualTo(Kind.GAME);
  }

  @Test
  void aBk2GetsOneBlankFrameAtEachStart() throws Exception {
    assertThat(inputs(Upload.of("", bk2(bk2Header, BK2_LOG)).movie(game)))
        .containsExactly(0L, 0x08L, RESET, 0x0111L, POWER, 0L);
  }

  @Test
  void aResetUnderTheFirstRevisionIsExportedWithTwoMoreLinesAndNowWithOne()
      throws BadInputException {
    assertThat(linesOfAReset(game.withRevision(Revision.FIRST))).isEqualTo(4);
    assertThat(linesOfAReset(game)).isEqualTo(3);
  }

  private static long linesOfAReset(NesGame played) throws BadInputException {
    Movie movie = Movie.startingAt(played.powerOn());
    movie.append(RESET);
    return new String(Fm2.write(movie, played), UTF_8)
        .lines()
        .filter(line -> line.startsWith("|"))
        .count();
  }

  @Test
  void aMovieThatChangesItsSettingsIsNotExportedAsFm2() throws BadInputException {
    Timeline timeline = Timeline.startingAt(game.withRevision(Revision.FIRST).powerOn());
    timeline.record(8, false);
    timeline.goOnUnderLatestRevision();
    timeline.record(8, false);
    assertThat(inputs(Upload.of("", Fm2.write(timeline.movie(0), game)).movie(game)))
        .containsExactly(8L, 8L);

    timeline.goOnFrom(timeline.machine().continuedAs(game.withControllers(Controllers.ZAPPER)));
    assertThatThrownBy(() -> Fm2.write(timeline.movie(0), game))
        .hasMessageContaining("changes them");
  }

  @Test
  void aBk2FromASaveOrForAnotherConsoleIsRefused() {
    assertThatThrownBy(() -> Upload.of("", bk2(bk2Header + "StartsFromSavestate True", BK2_LOG)))
        .hasMessageContaining("BizHawk save");
    assertThatThrownBy(() -> Upload.of("", bk2("Platform SNES", BK2_LOG)))
        .hasMessageContaining("not for the NES");
  }

  @Property(tries = 300, seed = "13")
  void aDamagedTextMovieIsRefusedOrReadButNeverCrashes(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] text = (random.nextBoolean() ? BK2_LOG : fm2Header + FM2_FRAMES).getBytes(UTF_8);
    byte[] damaged = random.nextBoolean() ? Damage.cut(text, random) : Damage.flipped(text, random);
    try {
      byte[] file = text[0] == '[' ? bk2(bk2Header, new String(damaged, UTF_8)) : damaged;
      assertThat(Upload.of("", file).movie(game).length()).isLessThanOrEqualTo(7);
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).endsWith(".");
    }
  }

  private byte[] roundTrip(Movie movie) {
    try {
      return MovieFile.write(Upload.of("", Fm2.write(movie, game)).movie(game));
    } catch (BadInputException refusal) {
      throw new AssertionError(refusal);
    }
  }

  private Movie fm2(String text) throws BadInputException {
    return Upload.of("", text.getBytes(UTF_8)).movie(game);
  }

  private static List<Long> inputs(Movie movie) {
    return IntStream.range(0, movie.length()).mapToObj(movie::input).toList();
  }

  private static byte[] bk2(String header, String log) throws IOException {
    return zip(Map.of("Header.txt", header.getBytes(UTF_8), "Input Log.txt", log.getBytes(UTF_8)));
  }

  static byte[] zip(Map<String, byte[]> entries) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(file)) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        out.putNextEntry(new ZipEntry(entry.getKey()));
        out.write(entry.getValue());
      }
    }
    return file.toByteArray();
  }

  @ParameterizedTest
  @CsvSource({"'', 255", "RAMInitOption 2, 0", "RAMInitOption 3, 255"})
  void anFm2PowersOnWithTheRamThatFceuxHad(String option, int fifthByte) throws BadInputException {
    Movie movie = fm2(fm2Header + option + "\n" + FM2_FRAMES);
    assertThat(movie.startsFromPowerOn()).isTrue();
    assertThat(movie.start(game).memory("ram")[4]).isEqualTo((byte) fifthByte);
    assertThat(roundTrip(movie)).isEqualTo(MovieFile.write(movie));
  }

  @Test
  void anFm2WithAPlaceholderForAChecksumOrAnEditorsDataAfterItsInputPlays()
      throws BadInputException {
    List<Long> clean = inputs(fm2(fm2Header + FM2_FRAMES));
    assertThat(
            inputs(
                fm2(
                    fm2Header.replaceFirst("base64:.*", "base64:" + "Z".repeat(22) + "==")
                        + FM2_FRAMES)))
        .isEqualTo(clean);
    assertThat(inputs(fm2(fm2Header + "length 6\n" + FM2_FRAMES + "\3\0\0\0MARKERX")))
        .isEqualTo(clean);
  }

  @Test
  void aBk2WithABlankKeyOrAnIdleSurplusPadPlays() throws Exception {
    String blank = "LogKey:\n|r.|U......A|.......A|\n";
    assertThat(inputs(Upload.of("", bk2(bk2Header, blank)).movie(game)))
        .containsExactly(0L, RESET, 0x0111L);
    assertThat(
            Upload.of("", bk2(bk2Header, BK2_LOG.replace("|..|\n", "|..|........|\n")))
                .movie(game)
                .length())
        .isEqualTo(6);
    assertThatThrownBy(
            () ->
                Upload.of("", bk2(bk2Header, BK2_LOG.replace("|.A|", "|.A|U.......|"))).movie(game))
        .hasMessageContaining("controller");
  }

  @Test
  void nesHawksSecondPlayerOnAFourScoreIsTheThirdPad() throws Exception {
    byte[] file =
        zip(
            Map.of(
                "Header.txt",
                bk2Header.getBytes(UTF_8),
                "SyncSettings.json",
                "{\"NesLeftPort\":\"FourScore\"}".getBytes(UTF_8),
                "Input Log.txt",
                "LogKey:#P1 A|#P2 A|#P3 A|#P4 A|\n|.|A|.|.|\n".getBytes(UTF_8)));
    assertThat(inputs(Upload.of("", file).movie(game))).containsExactly(0L, InputWord.add(0, 2, 1));
  }

  @Test
  void aPatchComesOutOfItsZipUnlessThereAreSeveralOrAGame() throws Exception {
    byte[] patch = "PATCHEOF".getBytes(UTF_8);
    assertThat(
            Unwrapping.of(
                "", zip(Map.of("read.txt", new byte[9], "hack.ips", patch)), Packed::unpack))
        .isEqualTo(patch);
    byte[] withGame = zip(Map.of("game.nes", rom, "hack.ips", patch));
    assertThat(Unwrapping.of("", withGame, Packed::unpack)).isSameAs(withGame);
    assertThatThrownBy(
            () -> Unwrapping.of("", zip(Map.of("a.ips", patch, "b.ips", patch)), Packed::unpack))
        .hasMessageContainingAll("several patches", "a.ips");
  }
}

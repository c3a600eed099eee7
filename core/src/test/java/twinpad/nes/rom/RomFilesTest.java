package twinpad.nes.rom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.machine.StateFile;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.TestRom;
import twinpad.nes.boards.Boards;
import twinpad.testing.Damage;

class RomFilesTest {
  private final byte[] rom = new TestRom(4, 0).oldHeader().file();

  private static byte[] zip(Charset names, Object... namesAndContents) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(bytes, names)) {
      for (int i = 0; i < namesAndContents.length; i += 2) {
        out.putNextEntry(new ZipEntry((String) namesAndContents[i]));
        out.write((byte[]) namesAndContents[i + 1]);
      }
      out.setComment("A comment after the directory");
    }
    return bytes.toByteArray();
  }

  private static void assertRefused(byte[] file, String cause) {
    assertThatThrownBy(() -> NesGame.open("Game.nes", file))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void theDigestIsTheSha256OfPrgAndChr() throws Exception {
    byte[] digest =
        MessageDigest.getInstance("SHA-256").digest(Arrays.copyOfRange(rom, 16, rom.length));
    assertThat(NesGame.open("Game", rom).id().digest().toArray()).isEqualTo(digest);
  }

  @Test
  void everyWayOfPackingAGameGivesTheSameIdentityAndOneChangedByteDoesNot() throws Exception {
    byte[] signed = rom.clone();
    System.arraycopy("DiskDude!".getBytes(UTF_8), 0, signed, 7, 9);
    byte[] notes = "Read me".getBytes(UTF_8);
    List<byte[]> copies =
        List.of(
            new TestRom(4, 0).file(),
            signed,
            Arrays.copyOf(rom, rom.length + 128),
            zip(
                UTF_8,
                "read.txt",
                notes,
                "__MACOSX/._Game.nes",
                new byte[] {0, 5, 0x16, 7},
                "roms/",
                new byte[0],
                "roms/GAME.BIN",
                rom),
            zip(Charset.forName("IBM437"), "Caf\u00e9.nes", rom));
    NesGame game = NesGame.open("Game.nes", rom);
    for (byte[] copy : copies) {
      assertThat(NesGame.open("download", copy).id()).isEqualTo(game.id());
    }
    rom[100]++;
    assertThat(NesGame.open("Game.nes", rom).id().digest()).isNotEqualTo(game.id().digest());
  }

  @Test
  void textAtTheEndOfTheHeaderLeavesTheMapperAlone() throws BadInputException {
    byte[] file = new TestRom(66, 0).oldHeader().file();
    System.arraycopy("Ni0330".getBytes(UTF_8), 0, file, 10, 6);
    assertThat(NesGame.open("Game.nes", file).board().mapper()).isEqualTo(66);
  }

  @Test
  void oneGameOpensOutOfAZipThatIsLargerThanAnyGame() throws Exception {
    byte[] large = new TestRom(4, 0).sizes(512, 0).file();
    Object[] entries =
        IntStream.range(0, 40).boxed().flatMap(i -> Stream.of(i + ".nes", large)).toArray();
    assertThat(NesGame.open("All.zip", zip(UTF_8, entries), "39.nes").title()).isEqualTo("39");
  }

  private static byte[] unif(String board, byte[] rom) {
    ByteWriter out = new ByteWriter().raw("UNIF".getBytes(UTF_8)).raw(new byte[28]);
    Map<String, byte[]> chunks =
        Map.of(
            "MAPR",
            (board + "\0").getBytes(UTF_8),
            "PRG0",
            Arrays.copyOfRange(rom, 16, 0x4010),
            "PRG1",
            Arrays.copyOfRange(rom, 0x4010, 0x8010),
            "CHR0",
            Arrays.copyOfRange(rom, 0x8010, rom.length));
    new TreeMap<>(chunks)
        .forEach((name, content) -> out.raw(name.getBytes(UTF_8)).i32(content.length).raw(content));
    return out.toArray();
  }

  @ParameterizedTest
  @CsvSource({
    "NES-NROM-256, 0",
    "NROM-128, 0",
    "HVC-SL1ROM, 1",
    "NES-TLROM, 4",
    "NES-TLSROM, 118",
    "NES-UOROM, 2"
  })
  void aUnifFileIsTheSameGameOnTheBoardThatItNames(String board, int mapper)
      throws BadInputException {
    assertThat(NesGame.open("Game.unf", unif(board, rom)).id())
        .isEqualTo(new TestRom(mapper, 0).oldHeader().open().id());
    assertRefused(unif("UNL-OTHER", rom), "UNL-OTHER, is not supported");
  }

  @Property(tries = 300, seed = "2")
  void aDamagedUnifFileIsAGameOrARefusal(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] file = unif("NES-TLROM", rom);
    // The chunks' names and lengths, and the board's name.
    int[] heads = {32, 0x2028, 0x2030, 0x2038, 0x6040};
    file[heads[random.nextInt(heads.length)] + random.nextInt(10)] = (byte) random.nextInt();
    try {
      assertThat(
              NesGame.open("Game", random.nextInt(4) == 0 ? Damage.cut(file, random) : file)
                  .board()
                  .prgRomSize())
          .isPositive();
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageEndingWith(".");
    }
  }

  @Test
  void aZipOfSeveralGamesOffersTheirNames() throws Exception {
    byte[] both = zip(UTF_8, "One.nes", rom, "Two (E).nes", new TestRom(2, 0).oldHeader().file());
    assertThatThrownBy(() -> NesGame.open("Both.zip", both))
        .isInstanceOfSatisfying(
            SeveralGamesException.class,
            several -> assertThat(several.names()).containsExactly("One.nes", "Two (E).nes"));
    NesGame second = NesGame.open("Both.zip", both, "Two (E).nes");
    assertThat(List.of(second.title(), second.boardName(), second.region()))
        .containsExactly("Two (E)", "UxROM", Region.PAL);
  }

  @ParameterizedTest
  @CsvSource({
    "526172211a07, RAR",
    "4644531a, disk image is cut off",
    "4e45534d1a, NSF",
    "68656c6c6f, not a NES game",
    "'', empty"
  })
  void otherFormatsAreNamed(String start, String name) throws IOException {
    assertRefused(HexFormat.of().parseHex(start), name);
    assertRefused(
        zip(UTF_8, "file", HexFormat.of().parseHex(start)),
        name.startsWith("not") || start.isEmpty() ? "no NES game" : name);
  }

  @Test
  void aCutOffRomAnUnknownMapperAndAZipBombAreRefusedWithTheCause() throws IOException {
    assertRefused(Arrays.copyOf(rom, rom.length - 1000), "1000 bytes are missing");
    assertRefused(new TestRom(547, 0).file(), "mapper 547");
    assertRefused(zip(UTF_8, "Big.nes", Arrays.copyOf(rom, (16 << 20) + 1)), "16 MiB");
    assertRefused(Arrays.copyOf(zip(UTF_8, "Game.nes", rom), 100), "cut off");
  }

  @ParameterizedTest
  @CsvSource({
    "Game (E).nes, PAL",
    "Game (Europe) (Rev 1).NES, PAL",
    "game-pal.nes, PAL",
    "Game [PAL], PAL",
    "Palamedes (U).nes, NTSC",
    "Game (Germany).nes, PAL",
    "Game (A) [!].nes, PAL",
    "'Game (USA, Europe).nes', NTSC",
    "Game (Dendy).nes, DENDY",
    "My Pal.nes, NTSC",
    "PAL/Game.nes, NTSC"
  })
  void theNameGivesTheRegionOnlyWhereTheHeaderDoesNot(String name, Region region)
      throws BadInputException {
    assertThat(NesGame.open(name, rom).region()).isEqualTo(region);
    assertThat(NesGame.open(name, new TestRom(0, 0).set(12, 3).file()).region())
        .isEqualTo(Region.DENDY);
  }

  @Test
  void aBatteryWithoutDeclaredRamStillKeepsItsSave() throws BadInputException {
    TestRom forgetful = new TestRom(1, 0).set(6, 2);
    forgetful.header[10] = 0;
    assertThat(forgetful.open().powerOn().battery()).hasSize(8192);
    assertThat(forgetful.open().corrections()).singleElement().asString().contains("battery");
  }

  @ParameterizedTest
  @CsvSource({
    "34, 64, 0, 34, 1",
    "34, 0, 0, 34, 2",
    "78, 64, 8, 78, 3",
    "70, 64, 8, 152, 0",
    "210, 64, 2, 210, 1",
    "210, 64, 0, 210, 2"
  })
  void anAmbiguousOldHeaderGetsTheBoardThatItsGamesNeed(
      int mapper, int chr, int flags, int meant, int submapper) throws BadInputException {
    NesGame game = new TestRom(mapper, 0).oldHeader().sizes(64, chr).set(6, flags).open();
    assertThat(List.of(game.board().mapper(), game.board().submapper()))
        .containsExactly(meant, submapper);
    assertThat(game.corrections()).hasSize(1);
  }

  @Test
  void aTrainerIsLoadedAt7000() throws BadInputException {
    byte[] trainer = new byte[512];
    trainer[0] = 42;
    byte[] file =
        new ByteWriter()
            .raw(new TestRom(4, 0).set(6, 4).header)
            .raw(trainer)
            .raw(Arrays.copyOfRange(rom, 16, rom.length))
            .toArray();
    assertThat(NesGame.open("Game.nes", file).powerOn().dump(Memory.PRGRAM)[0x1000])
        .isEqualTo((byte) 42);
  }

  @Property(tries = 400, seed = "1")
  void aDamagedRomOrZipIsAGameOrARefusal(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] file =
        new TestRom(Boards.ALL.get(random.nextInt(Boards.ALL.size())).mapper(), random.nextInt(8))
            .randomChr(seed)
            .file();
    for (int i = random.nextInt(4); i > 0; i--) {
      file[4 + random.nextInt(12)] = (byte) random.nextInt(random.nextBoolean() ? 3 : 256);
    }
    if (random.nextBoolean()) {
      file = zip(UTF_8, "Game.nes", Arrays.copyOf(file, random.nextBoolean() ? 100 : file.length));
      file = random.nextBoolean() ? Damage.flipped(file, random) : Damage.cut(file, random);
    }
    try {
      Nes nes = TestRom.after(NesGame.open("Game", file).powerOn(), 1, 0);
      assertThat(StateFile.read(StateFile.write(nes), nes.game()).frame()).isEqualTo(1);
    } catch (BadInputException refusal) {
      assertThat(refusal).hasMessageEndingWith(".");
    }
  }
}

package twinpad.nes.rom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.packed.Packed;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.nes.Memory;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.TestRom;
import twinpad.nes.boards.Boards;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.revision.Revision;

class CartridgeTableTest {
  /** Changes the first four bytes of PRG, so that the content has a real cartridge's CRC-32. */
  private static byte[] standIn(TestRom rom, long crc) {
    byte[] file = rom.file();
    // The register is run backwards over the content, and must come out as it starts.
    int register = ~(int) crc;
    for (int at = file.length - 1; at >= 16; at--) {
      for (int bit = 0; bit < 8; bit++) {
        register = register < 0 ? ((register ^ 0xEDB88320) << 1) | 1 : register << 1;
      }
      register ^= at < 20 ? 0 : file[at] & 0xFF;
    }
    System.arraycopy(new ByteWriter().i32(~register).toArray(), 0, file, 16, 4);
    return file;
  }

  private static byte[] duckHunt() {
    return standIn(new TestRom(0, 0).oldHeader().sizes(16, 8), 0x24598791L);
  }

  /** The expected values are those of NesCartDB. */
  @ParameterizedTest
  @CsvSource({
    "0x24598791, 0, 16, 8, Duck Hunt, 0, NTSC, ZAPPER, 0",
    "0x1B71CCDB, 4, 128, 128, Gauntlet II, 4, NTSC, FOUR_SCORE, 8",
    "0x1EBB5B42, 1, 128, 0, Bomberman II, 1, NTSC, FOUR_SCORE, 8",
    "0x127D76F4, 4, 512, 256, Kirby, 4, PAL, PADS, 8",
    "0x4642DDA6, 1, 256, 0, Nobunaga, 1, NTSC, PADS, 16",
    "0x32FB0583, 3, 32, 16, Arkanoid, 3, NTSC, ARKANOID, 0",
    "0x5734EB9E, 3, 32, 32, Track Meet, 3, NTSC, POWER_PAD_B, 0",
    "0xABE1A0C2, 99, 32, 16, Vs. Duck Hunt, 99, NTSC, ZAPPER, 2",
    "0x19E81461, 16, 256, 0, Datach, 157, NTSC, PADS, 8",
    "0x9D048EA4, 96, 128, 0, Oeka Kids, 96, NTSC, TABLET, 0",
    "0xA7B0536C, 33, 128, 256, Don Doko Don 2, 48, NTSC, PADS, 0"
  })
  void aKnownDumpGetsItsCartridgeWhateverItsOldHeaderSays(
      long crc,
      int labelled,
      int prg,
      int chr,
      String title,
      int mapper,
      Region region,
      Controllers controllers,
      int ram)
      throws BadInputException {
    NesGame game =
        NesGame.open(
            "game.nes", standIn(new TestRom(labelled, 0).oldHeader().sizes(prg, chr), crc));
    assertThat(game.cartridge()).contains(title);
    assertThat(
            List.<Object>of(
                game.board().mapper(),
                game.region(),
                game.controllers(),
                game.board().prgRamSize() / 1024))
        .containsExactly(mapper, region, controllers, ram);
    assertThat(game.corrections()).first().asString().contains("cartridge table");
  }

  @Test
  void aNes2HeaderWinsOverTheTable() throws BadInputException {
    NesGame game = NesGame.open("game.nes", standIn(new TestRom(0, 0).sizes(16, 8), 0x24598791L));
    assertThat(game.cartridge()).contains("Duck Hunt");
    assertThat(game.controllers()).isEqualTo(Controllers.PADS);
  }

  @Test
  void aDumpWithNoHeaderOrAnImpossibleOnePlaysAndItsFileOpensWithoutTheTable()
      throws BadInputException {
    byte[] file = duckHunt();
    GameId id = NesGame.open("game.nes", file).id();
    file[7] = (byte) 0xF0;
    for (byte[] copy : List.of(file, Arrays.copyOfRange(file, 16, file.length))) {
      NesGame game = NesGame.open("game.nes", copy);
      assertThat(game.id()).isEqualTo(id);
      assertThat(
              NesGame.of(
                      new RomReader(Packed::unpack, CartridgeTable.EMPTY)
                          .read("sent", game.file(), null))
                  .id())
          .isEqualTo(id);
    }
    assertThatThrownBy(() -> NesGame.open("bare.nes", new byte[24 * 1024]))
        .hasMessageContaining("header is missing");
  }

  @Test
  void aPatchedGameKeepsTheSetUpThatItsPatchLeavesAlone() throws BadInputException {
    NesGame game = NesGame.open("game.nes", duckHunt());
    NesGame patched = game.withPatch("hack.ips", "PATCH\0\1\0\0\1ZEOF".getBytes(UTF_8));
    assertThat(patched.id().digest()).isNotEqualTo(game.id().digest());
    assertThat(patched.id().setup()).isEqualTo(game.id().setup());

    NesGame converted = game.withPatch("hack.ips", "PATCH\0\0\6\0\1\60EOF".getBytes(UTF_8));
    assertThat(List.<Object>of(converted.board().mapper(), converted.controllers()))
        .containsExactly(3, Controllers.ZAPPER);
  }

  @Test
  void aSaveFromBeforeTheTableKeepsItsSetUp() throws BadInputException {
    NesGame unknown =
        NesGame.of(
            new RomReader(Packed::unpack, CartridgeTable.EMPTY).read("game.nes", duckHunt(), null));
    Machine loaded =
        StateFile.read(StateFile.write(unknown.powerOn()), NesGame.open("game.nes", duckHunt()));
    assertThat(loaded.game().id()).isEqualTo(unknown.id());
  }

  @Test
  void everyLineNamesABoardThatExists() {
    assertThat(new String(CartridgeTable.bundledFile(), UTF_8).lines().skip(1))
        .hasSizeGreaterThan(3000)
        .allMatch(
            line ->
                Boards.has(
                    new Header(HexFormat.of().parseHex("4e45531a" + line.split("\t", -1)[1]))
                        .mapper()));
  }

  @Test
  void anOldDumpOfAVsGameGetsItsCabinetAlsoOncePatchedOrIsRefusedByItsTitle()
      throws BadInputException {
    NesGame game =
        NesGame.open("game.nes", standIn(new TestRom(4, 0).oldHeader().sizes(64, 32), 0xE45485A5L));
    NesGame patched = game.withPatch("hack.ips", "PATCH\0\1\0\0\1ZEOF".getBytes(UTF_8));
    assertThat(patched.id().setup()).isEqualTo(game.id().setup());
    assertThat(
            Stream.of(Setting.VS_PPU, Setting.VS_HARDWARE, Setting.SWAPPED_PADS).map(game::setting))
        .containsExactly(3, 1, 1);
    assertThatThrownBy(
            () ->
                NesGame.open(
                    "game.nes", standIn(new TestRom(99, 0).oldHeader().sizes(64, 32), 0x071CC00BL)))
        .hasMessageStartingWith("Vs. Tennis is for the Vs. DualSystem");
  }

  @ParameterizedTest
  @CsvSource({
    "0x555042B3, 3, 32, 32, -1, 0, 0",
    "0x900E3A23, 4, 256, 256, 0, -1, 0",
    "0xCFAE9DFA, 1, 128, 0, 0, 0, 1"
  })
  void theTableGivesWhatNoHeaderCanAlsoOncePatchedButNotInTheFirstRevision(
      long crc, int mapper, int prg, int chr, byte ram, byte save, int scattered)
      throws BadInputException {
    NesGame opened = NesGame.open("game.nes", standIn(new TestRom(mapper, 0).sizes(prg, chr), crc));
    for (NesGame game :
        List.of(opened, opened.withPatch("hack.ips", "PATCH\0\1\0\0\1ZEOF".getBytes(UTF_8)))) {
      assertThat(game.powerOn().dump(Memory.RAM)).containsOnly(ram);
      assertThat(game.powerOn().dump(Memory.PRGRAM)).containsOnly(save);
      assertThat(game.setting(Setting.SCATTERED_INPUT)).isEqualTo(scattered);
    }
    Nes first = opened.withRevision(Revision.FIRST).powerOn();
    assertThat(List.of(first.dump(Memory.RAM)[0], first.dump(Memory.PRGRAM)[0]))
        .containsOnly((byte) 0);
    assertThat(opened.corrections()).hasSize(1);
  }
}

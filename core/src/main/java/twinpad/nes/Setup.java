package twinpad.nes;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.cartridge.Mirroring;
import twinpad.nes.controllers.Controllers;

/** All but the ROM's content that affects emulation, and its encoding in a game's identity. */
record Setup(BoardSpec board, Region region, Controllers controllers, List<Cheat> cheats) {
  static final int MAX_CHEATS = 256;

  private static final int ROM_UNIT = 1024;
  private static final int RAM_UNIT = 64;
  private static final int MAX_ROM_UNITS = 16 * 1024;
  private static final int MAX_RAM_UNITS = (1 << 20) / RAM_UNIT;

  /** Files store a choice by its place in one of these lists, so they may only grow at the end. */
  private static final List<Mirroring> MIRRORINGS =
      List.of(
          Mirroring.HORIZONTAL,
          Mirroring.VERTICAL,
          Mirroring.FIRST_SCREEN,
          Mirroring.SECOND_SCREEN,
          Mirroring.FOUR_SCREEN);

  private static final List<Region> REGIONS = List.of(Region.NTSC, Region.PAL, Region.DENDY);
  private static final List<Controllers> CONTROLLERS =
      List.of(
          Controllers.PADS, Controllers.FOUR_SCORE, Controllers.FAMICOM_FOUR, Controllers.ZAPPER);

  Bytes encode() {
    ByteWriter out = new ByteWriter().varint(board.mapper());
    out.u8(
        board.submapper()
            | (MIRRORINGS.indexOf(board.mirroring()) << 4)
            | (board.battery() ? 0x80 : 0));
    out.varint(board.prgRomSize() / ROM_UNIT).varint(board.chrRomSize() / ROM_UNIT);
    out.varint(board.prgRamSize() / RAM_UNIT).varint(board.chrRamSize() / RAM_UNIT);
    out.u8(REGIONS.indexOf(region) | (CONTROLLERS.indexOf(controllers) << 4)).varint(cheats.size());
    for (Cheat cheat : cheats) {
      out.varint(cheat.address() & 0x7FFF).u8(cheat.value()).varint(cheat.expected() + 1);
    }
    return Bytes.copyOf(out.toArray());
  }

  static Setup decode(Bytes encoded) throws BadInputException {
    ByteReader in = new ByteReader(encoded.toArray(), "The game's description");
    int mapper = in.varint(0xFFF);
    int wiring = in.u8();
    BoardSpec board =
        new BoardSpec(
            mapper,
            wiring & 15,
            choose(MIRRORINGS, (wiring >> 4) & 7, in),
            in.varint(MAX_ROM_UNITS) * ROM_UNIT,
            in.varint(MAX_ROM_UNITS) * ROM_UNIT,
            in.varint(MAX_RAM_UNITS) * RAM_UNIT,
            in.varint(MAX_RAM_UNITS) * RAM_UNIT,
            (wiring & 0x80) != 0);
    int console = in.u8();
    List<Cheat> cheats = new ArrayList<>();
    for (int left = in.varint(MAX_CHEATS); left > 0; left--) {
      cheats.add(new Cheat(0x8000 | in.varint(0x7FFF), in.u8(), in.varint(0x100) - 1));
    }
    return new Setup(
        board, choose(REGIONS, console & 15, in), choose(CONTROLLERS, console >> 4, in), cheats);
  }

  private static <T> T choose(List<T> choices, int code, ByteReader in) throws BadInputException {
    if (code >= choices.size()) {
      throw in.damaged("it names hardware that this release does not know");
    }
    return choices.get(code);
  }
}

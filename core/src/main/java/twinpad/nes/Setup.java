package twinpad.nes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.nes.cartridge.BoardSpec;
import twinpad.nes.cartridge.Cheat;
import twinpad.nes.cartridge.Mirroring;
import twinpad.nes.controllers.Controllers;
import twinpad.nes.revision.Revision;

/**
 * All but the ROM's content that affects emulation, and its encoding in a game's identity.
 *
 * @param model null where nobody has chosen one. The first revision has none
 */
record Setup(
    BoardSpec board,
    Region region,
    Controllers controllers,
    List<Cheat> cheats,
    Revision revision,
    @Nullable ConsoleModel model,
    PowerOnRam ram,
    SettingValues settings) {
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

  private static final List<ConsoleModel> MODELS = List.of(ConsoleModel.NES, ConsoleModel.FAMICOM);
  private static final List<PowerOnRam> RAMS =
      List.of(PowerOnRam.ZEROS, PowerOnRam.ONES, PowerOnRam.STRIPES);
  private static final List<Region> REGIONS = List.of(Region.NTSC, Region.PAL, Region.DENDY);
  private static final List<Controllers> CONTROLLERS =
      List.of(
          Controllers.PADS,
          Controllers.FOUR_SCORE,
          Controllers.FAMICOM_FOUR,
          Controllers.ZAPPER,
          Controllers.POWER_PAD_A,
          Controllers.POWER_PAD_B,
          Controllers.FAMILY_TRAINER_A,
          Controllers.FAMILY_TRAINER_B,
          Controllers.ARKANOID,
          Controllers.FAMICOM_ARKANOID,
          Controllers.TABLET);

  Setup withBoard(BoardSpec other) {
    return new Setup(other, region, controllers, cheats, revision, model, ram, settings);
  }

  Setup withRegion(Region other) {
    return new Setup(board, other, controllers, cheats, revision, model, ram, settings);
  }

  Setup withControllers(Controllers other) {
    return new Setup(board, region, other, cheats, revision, model, ram, settings);
  }

  Setup withCheats(List<Cheat> other) {
    return new Setup(
        board, region, controllers, List.copyOf(other), revision, model, ram, settings);
  }

  Setup withRevision(Revision other) {
    return new Setup(board, region, controllers, cheats, other, model, ram, settings);
  }

  Setup withModel(ConsoleModel other) {
    return new Setup(board, region, controllers, cheats, revision, other, ram, settings);
  }

  Setup withRam(PowerOnRam other) {
    return new Setup(board, region, controllers, cheats, revision, model, other, settings);
  }

  Setup withSettings(SettingValues other) {
    return new Setup(board, region, controllers, cheats, revision, model, ram, other);
  }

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
      out.varint(cheat.address() ^ 0x8000).u8(cheat.value()).varint(cheat.expected() + 1);
    }
    // The first release wrote no more, and its games must keep their identity.
    if (!revision.equals(Revision.FIRST)) {
      out.varint(revision.number()).u8(MODELS.indexOf(model) | (RAMS.indexOf(ram) << 4));
      if (settings.bits() != 0) {
        out.varint(settings.bits());
      }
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
      cheats.add(new Cheat(0x8000 ^ in.varint(0xFFFF), in.u8(), in.varint(0x100) - 1));
    }
    Revision revision =
        in.remaining() > 0 ? Revision.of(in.varint(Integer.MAX_VALUE)) : Revision.FIRST;
    boolean first = revision.equals(Revision.FIRST);
    int start = first ? 0 : in.u8();
    ConsoleModel model = first ? null : choose(MODELS, start & 15, in);
    SettingValues settings = new SettingValues(in.remaining() > 0 && !first ? in.varint() : 0);
    if (!settings.areKnown()) {
      throw unknownHardware(in);
    }
    return new Setup(
        board,
        choose(REGIONS, console & 15, in),
        choose(CONTROLLERS, console >> 4, in),
        cheats,
        revision,
        model,
        choose(RAMS, start >> 4, in),
        settings);
  }

  private static <T> T choose(List<T> choices, int code, ByteReader in) throws BadInputException {
    if (code >= choices.size()) {
      throw unknownHardware(in);
    }
    return choices.get(code);
  }

  private static BadInputException unknownHardware(ByteReader in) {
    return in.damaged("it names hardware that this release does not know");
  }
}

package twinpad.nes.boards;

import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.nes.cartridge.BoardType;

/** The registry of cartridge boards, by iNES mapper number. */
public final class Boards {
  public static final List<BoardType> ALL =
      List.of(
          new BoardType(0, "NROM", Nrom::new),
          new BoardType(1, "MMC1", Mmc1::new),
          new BoardType(2, "UxROM", Uxrom::new),
          new BoardType(3, "CNROM", Cnrom::new),
          new BoardType(4, "MMC3", Mmc3::new),
          new BoardType(7, "AxROM", Axrom::new));

  private Boards() {}

  public static BoardType find(int mapper) throws BadInputException {
    for (BoardType type : ALL) {
      if (type.mapper() == mapper) {
        return type;
      }
    }
    throw new BadInputException(
        "This game's cartridge uses mapper " + mapper + ", which Twinpad does not support.");
  }
}

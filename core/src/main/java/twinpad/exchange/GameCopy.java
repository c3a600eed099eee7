package twinpad.exchange;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.bytes.packed.Packed;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.nes.rom.CartridgeTable;
import twinpad.nes.rom.RomReader;

/**
 * A game with its settings as bytes, for an {@link Importer} that shares no objects with its user.
 */
public final class GameCopy {
  private GameCopy() {}

  public static byte[] of(Game game) {
    return new ByteWriter()
        .text(game.title())
        .block(game.file())
        .block(game.id().setup().toArray())
        .toArray();
  }

  /** The settings hold all that the cartridge table would add. */
  public static Game open(byte[] copy) throws BadInputException {
    ByteReader in = new ByteReader(copy, "The game");
    return withoutTable(in.text() + ".nes", in.block()).withSetup(Bytes.copyOf(in.block()));
  }

  /** For a game whose settings come from elsewhere. A browser's module has no table of its own. */
  static NesGame withoutTable(String fileName, byte[] file) throws BadInputException {
    return NesGame.of(
        new RomReader(Packed::unpack, CartridgeTable.EMPTY).read(fileName, file, null));
  }
}

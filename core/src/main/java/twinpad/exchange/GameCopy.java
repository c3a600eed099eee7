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
    RomReader reader = new RomReader(Packed::unpack, CartridgeTable.EMPTY);
    return NesGame.of(reader.read(in.text() + ".nes", in.block(), null))
        .withSetup(Bytes.copyOf(in.block()));
  }
}

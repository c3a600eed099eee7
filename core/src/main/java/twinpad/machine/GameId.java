package twinpad.machine;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;

/**
 * All that affects emulation. It travels with states, movies and lobbies.
 *
 * @param digest the SHA-256 of the game's content, without header or zip
 * @param setup the console's own encoding of the rest: board, region, controllers, cheats and
 *     revision
 */
public record GameId(Bytes digest, Bytes setup) {
  public static GameId read(ByteReader in) throws BadInputException {
    return new GameId(Bytes.copyOf(in.raw(Sha256.LENGTH)), Bytes.copyOf(in.block()));
  }

  public byte[] toBytes() {
    return new ByteWriter().raw(digest.toArray()).block(setup.toArray()).toArray();
  }
}

package twinpad.protocol;

import twinpad.bytes.ByteWriter;

/**
 * A client turns to another game.
 *
 * @param forAll the host asks everyone to; otherwise the client has seen the game in a roster, and
 *     all that it says from here on is about that game
 */
public record GameChange(Listing game, boolean forAll) implements Message {
  static final int TYPE = 25;

  @Override
  public void write(ByteWriter out) {
    game.write(out.u8(TYPE));
    out.u8(Wire.bit(forAll));
  }
}

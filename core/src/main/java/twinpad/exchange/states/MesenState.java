package twinpad.exchange.states;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;

/** A state of Mesen 2, of which only the battery RAM is read. */
final class MesenState extends ForeignState {
  /** The signature, two versions, the console, and four numbers that describe a screenshot. */
  private static final int HEADER_SIZE = 3 + 7 * Integer.BYTES;

  private byte[] saveRam = new byte[0];

  /**
   * The screenshot and the game's name come first, and then fields with names that end in a zero.
   */
  MesenState(byte[] file) throws BadInputException {
    ByteReader in = Parts.reader(file).skip(HEADER_SIZE);
    in.skip(in.i32()).skip(in.i32());
    boolean packed = in.u8() != 0;
    ByteReader fields =
        Parts.reader(packed ? Parts.inflate(in.skip(4).raw(in.i32())) : in.raw(in.remaining()));
    while (fields.remaining() > 0) {
      StringBuilder name = new StringBuilder();
      for (int letter = fields.u8(); letter != 0; letter = fields.u8()) {
        name.append((char) letter);
      }
      byte[] content = fields.raw(fields.i32());
      saveRam = name.toString().equals("mapper.saveRam") ? content : saveRam;
    }
  }

  @Override
  public boolean isFor(NesGame game) {
    return true;
  }

  @Override
  byte[] cartridgeRam() {
    return saveRam;
  }

  @Override
  Machine transplant(NesGame game) throws BadInputException {
    throw new BadInputException(
        "Twinpad cannot resume Mesen's states, only those of FCEUX, FCEUmm and Nestopia.");
  }
}

package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * One seat's controls for one frame, with a hash riding along.
 *
 * @param lead how far the sender runs ahead of what it has heard, in eighths of a frame
 * @param hashFrame a frame that the sender has confirmed, whose state has {@code hash}
 * @param confirmed filled in by the relay: every seat's controls are known before this frame
 */
public record Input(
    int epoch, int seat, int frame, int controls, int lead, int hashFrame, long hash, int confirmed)
    implements Message {
  static final int TYPE = 14;

  public Input withConfirmed(int frames) {
    return new Input(epoch, seat, frame, controls, lead, hashFrame, hash, frames);
  }

  static Input read(ByteReader in) throws BadInputException {
    return new Input(
        Wire.count(in),
        in.varint(Protocol.MAX_SEATS - 1),
        Wire.count(in),
        (int) in.varint(),
        (byte) in.u8(),
        Wire.count(in),
        in.i64(),
        Wire.count(in));
  }

  @Override
  public void write(ByteWriter out) {
    write(out, epoch, seat, frame, controls, lead, hashFrame, hash, confirmed);
  }

  static void write(
      ByteWriter out,
      int epoch,
      int seat,
      int frame,
      int controls,
      int lead,
      int hashFrame,
      long hash,
      int confirmed) {
    out.u8(TYPE).varint(epoch).u8(seat).varint(frame).varint(Wire.unsigned(controls)).u8(lead);
    out.varint(hashFrame).i64(hash).varint(confirmed);
  }
}

package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * One packet of the direct path. It may be lost, doubled or overtaken, so it repeats every input
 * that the receiver has not acknowledged.
 *
 * @param stamp the sender's clock in milliseconds, modulo {@link #STAMPS}
 * @param echo the receiver's last stamp plus the time since it came, or {@link #NO_ECHO}
 */
public record Datagram(int stamp, int echo, Inputs inputs) {
  public static final int STAMPS = 1 << 14;
  public static final int NO_ECHO = STAMPS;
  public static final int MAX_INPUTS = 64;

  /**
   * A seat's controls from {@code frame} on.
   *
   * @param heard the sender knows the receiver's inputs before this frame
   * @param lead as in an {@link Input}
   */
  @SuppressWarnings("ArrayRecordComponent") // One is made for every frame, and none is compared.
  public record Inputs(int epoch, int seat, int frame, int[] controls, int heard, int lead) {
    /** From a player whose game is not running. No game runs in epoch 0. */
    public static final Inputs NONE = new Inputs(0, 0, 0, new int[0], 0, 0);
  }

  public static Datagram read(byte[] bytes) throws BadInputException {
    ByteReader in = new ByteReader(bytes, "A packet");
    int stamp = in.varint(STAMPS - 1);
    int echo = in.varint(NO_ECHO);
    Inputs inputs =
        new Inputs(
            Wire.count(in),
            in.varint(Protocol.MAX_SEATS - 1),
            Wire.count(in),
            readControls(in),
            Wire.count(in),
            (byte) in.u8());
    if (in.remaining() > 0) {
      throw in.damaged("it is too long");
    }
    return new Datagram(stamp, echo, inputs);
  }

  public byte[] toBytes() {
    ByteWriter out = new ByteWriter().varint(stamp).varint(echo);
    out.varint(inputs.epoch)
        .varint(inputs.seat)
        .varint(inputs.frame)
        .varint(inputs.controls.length);
    for (int controls : inputs.controls) {
      out.varint(Wire.unsigned(controls));
    }
    return out.varint(inputs.heard).u8(inputs.lead).toArray();
  }

  private static int[] readControls(ByteReader in) throws BadInputException {
    int[] controls = new int[in.varint(MAX_INPUTS)];
    for (int i = 0; i < controls.length; i++) {
      controls[i] = (int) in.varint();
    }
    return controls;
  }
}

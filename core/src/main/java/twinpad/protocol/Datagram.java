package twinpad.protocol;

import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.ReusedArrays;

/**
 * One packet of the direct path. It may be lost, doubled or overtaken, so it repeats every input
 * that the receiver has not acknowledged. One object serves for all packets of one direction, so
 * that a frame allocates nothing.
 */
public final class Datagram {
  public static final int STAMPS = 1 << 14;
  public static final int NO_ECHO = STAMPS;
  public static final int MAX_INPUTS = 64;

  /** The sender's clock in milliseconds, modulo {@link #STAMPS}. */
  public int stamp;

  /** The receiver's last stamp plus the time since it came, or {@link #NO_ECHO}. */
  public int echo;

  /** It is 0 from a player whose game is not running. */
  public int epoch;

  public int seat;

  /** The first {@link #count} controls are the seat's from this frame on. */
  public int frame;

  public int count;
  public final int[] controls = new int[MAX_INPUTS];

  /** The sender knows the receiver's inputs before this frame. */
  public int heard;

  /** As in an {@link Input}. */
  public int lead;

  private final ByteReader in = new ByteReader(new byte[0], "A packet");
  private final ByteWriter out = new ByteWriter();
  private final ReusedArrays packets = new ReusedArrays();

  /** Makes it the packet of a player whose game is not running. */
  public void dropInputs() {
    epoch = 0;
    count = 0;
  }

  /** Takes a packet's fields. After a refusal, it holds no inputs. */
  public void read(byte[] packet) throws BadInputException {
    dropInputs();
    stamp = in.restart(packet).varint(STAMPS - 1);
    echo = in.varint(NO_ECHO);
    int claimedEpoch = Wire.count(in);
    seat = in.varint(Protocol.MAX_SEATS - 1);
    frame = Wire.count(in);
    int length = in.varint(MAX_INPUTS);
    for (int i = 0; i < length; i++) {
      controls[i] = (int) in.varint();
    }
    heard = Wire.count(in);
    lead = (byte) in.u8();
    if (in.remaining() > 0) {
      throw in.damaged("it is too long");
    }
    epoch = claimedEpoch;
    count = length;
  }

  /** The packet, in an array that a later call may use again. */
  public byte[] toBytes() {
    out.clear().varint(stamp).varint(echo).varint(epoch).varint(seat).varint(frame).varint(count);
    for (int i = 0; i < count; i++) {
      out.varint(Wire.unsigned(controls[i]));
    }
    return packets.copyOf(out.varint(heard).u8(lead));
  }
}

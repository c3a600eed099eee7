package twinpad.protocol;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * A seat's inputs for several frames in a row. The other players have them already by the direct
 * path, so the relay only has to confirm them. The fields mean what those of an {@link Input} do. A
 * client keeps one object for each direction, so that an input allocates nothing.
 */
public final class InputBatch implements Message {
  /**
   * A batch ends on a multiple of this. All players' batches then reach the relay together, and
   * confirm each other.
   */
  public static final int FRAMES = 10;

  static final int TYPE = 26;

  public int epoch;
  public int seat;

  /** The first {@link #count} places of each array are for the frames from this one on. */
  public int frame;

  public int count;
  public final int[] controls = new int[FRAMES];
  public final int[] hashFrames = new int[FRAMES];
  public final long[] hashes = new long[FRAMES];
  public int lead;
  public int confirmed;

  /** Empties it, for a seat's inputs from this frame on. */
  public void begin(int inEpoch, int ofSeat, int firstFrame) {
    epoch = inEpoch;
    seat = ofSeat;
    frame = firstFrame;
    count = 0;
  }

  public void add(int held, int hashFrame, long hash) {
    controls[count] = held;
    hashFrames[count] = hashFrame;
    hashes[count++] = hash;
  }

  /** One of them alone. It confirms no frame after its own, whose input is yet to come. */
  public Input input(int index) {
    return new Input(
        epoch,
        seat,
        frame + index,
        controls[index],
        lead,
        hashFrames[index],
        hashes[index],
        Math.min(confirmed, frame + index + 1));
  }

  static InputBatch read(ByteReader in, @Nullable InputBatch spare) throws BadInputException {
    InputBatch batch = spare == null ? new InputBatch() : spare;
    batch.begin(Wire.count(in), in.varint(Protocol.MAX_SEATS - 1), Wire.count(in));
    for (int left = in.varint(FRAMES); left > 0; left--) {
      batch.add((int) in.varint(), Wire.count(in), in.i64());
    }
    batch.lead = (byte) in.u8();
    batch.confirmed = Wire.count(in);
    return batch;
  }

  /** Reads an {@link Input} as a batch of one. */
  InputBatch readOne(ByteReader in) throws BadInputException {
    begin(Wire.count(in), in.varint(Protocol.MAX_SEATS - 1), Wire.count(in));
    int held = (int) in.varint();
    lead = (byte) in.u8();
    add(held, Wire.count(in), in.i64());
    confirmed = Wire.count(in);
    return this;
  }

  /** A batch of one goes as an {@link Input}, which a relay of any version takes. */
  @Override
  public void write(ByteWriter out) {
    if (count == 1) {
      Input.write(out, epoch, seat, frame, controls[0], lead, hashFrames[0], hashes[0], confirmed);
      return;
    }
    out.u8(TYPE).varint(epoch).varint(seat).varint(frame).varint(count);
    for (int i = 0; i < count; i++) {
      out.varint(Wire.unsigned(controls[i])).varint(hashFrames[i]).i64(hashes[i]);
    }
    out.u8(lead).varint(confirmed);
  }
}

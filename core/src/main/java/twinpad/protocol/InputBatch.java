package twinpad.protocol;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * A seat's inputs for several frames. The other players have them already by the direct path, so
 * the relay only has to confirm them.
 */
public record InputBatch(List<Input> inputs) implements Message {
  /**
   * A batch ends on a multiple of this. All players' batches then reach the relay together, and
   * confirm each other.
   */
  public static final int FRAMES = 10;

  static final int TYPE = 26;

  static InputBatch read(ByteReader in) throws BadInputException {
    List<Input> inputs = new ArrayList<>();
    for (int left = in.varint(FRAMES); left > 0; left--) {
      inputs.add(Input.read(in));
    }
    return new InputBatch(inputs);
  }

  @Override
  public void write(ByteWriter out) {
    out.u8(TYPE).u8(inputs.size());
    for (Input input : inputs) {
      input.writeFields(out);
    }
  }
}

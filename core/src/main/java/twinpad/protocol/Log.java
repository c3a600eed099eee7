package twinpad.protocol;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;

/**
 * The controls of all seats for confirmed frames, from {@code frame} on, with the latest hash that
 * a player has reported.
 */
public record Log(int frame, List<Run> runs, int hashFrame, long hash) implements Message {
  static final int TYPE = 15;
  static final int MAX_FRAMES = 255;

  /** Frames in a row on which no seat's controls change. */
  public record Run(int frames, List<Integer> controls) {}

  public int end() {
    int end = frame;
    for (Run run : runs) {
      end += run.frames();
    }
    return end;
  }

  static Log read(ByteReader in) throws BadInputException {
    int frame = Wire.count(in);
    List<Run> runs = new ArrayList<>();
    int room = MAX_FRAMES;
    for (int left = in.u8(); left > 0; left--) {
      Run run = new Run(in.varint(room), new ArrayList<>());
      for (int seat = 0; seat < Protocol.MAX_SEATS; seat++) {
        run.controls().add((int) in.varint());
      }
      room -= run.frames();
      runs.add(run);
    }
    return new Log(frame, runs, Wire.count(in), in.i64());
  }

  @Override
  public void write(ByteWriter out) {
    out.u8(TYPE).varint(frame).u8(runs.size());
    for (Run run : runs) {
      out.varint(run.frames());
      for (int controls : run.controls()) {
        out.varint(Wire.unsigned(controls));
      }
    }
    out.varint(hashFrame).i64(hash);
  }
}

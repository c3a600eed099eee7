package twinpad.cli.play;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Checksum;
import twinpad.bytes.Hex;
import twinpad.cli.io.Outputs;
import twinpad.cli.nes.Pictures;
import twinpad.machine.Machine;
import twinpad.state.Snapshot;

/** A {@code --frame-log}: a line a frame, {@code FRAME PICTURE RAM STATE}. */
public final class FrameLog implements Closeable {
  private final Writer out;

  public FrameLog(Path file, Outputs outputs) throws BadInputException {
    out = new BufferedWriter(new OutputStreamWriter(outputs.stream(file, false), US_ASCII));
  }

  /**
   * Logs the frame that the machine stands at. If it was {@code drawn}, then as {@link Pictures}
   * has it.
   */
  public void write(Machine machine, boolean drawn) throws IOException {
    String picture = drawn ? crc(Pictures.colours(machine)) : "-";
    String state = Snapshot.format(Snapshot.of(machine).hash());
    String ram = crc(machine.memory(machine.memories().get(0)));
    out.write(machine.frame() + " " + picture + " " + ram + " " + state + "\n");
  }

  public static String crc(byte[] data) {
    return Hex.digits(Checksum.crc32(data, data.length), 8);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}

package twinpad.testing;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteWriter;
import twinpad.state.Container;
import twinpad.state.Container.Chunk;

/** The ways in which a file goes bad. */
public final class Damage {
  private Damage() {}

  public static byte[] cut(byte[] file, Random random) {
    return Arrays.copyOf(file, random.nextInt(file.length));
  }

  public static byte[] flipped(byte[] file, Random random) {
    byte[] damaged = file.clone();
    damaged[random.nextInt(file.length)] ^= (byte) (1 + random.nextInt(255));
    return damaged;
  }

  /** Changes a byte of one chunk and mends its checksum, as a faulty writer would. */
  public static byte[] miswritten(byte[] file, Random random) throws BadInputException {
    Container format = new Container((char) file[3], file[4], "file");
    List<Chunk> chunks = format.readAll(file);
    Chunk victim = chunks.get(random.nextInt(chunks.size()));
    ByteWriter out = format.start();
    for (Chunk chunk : chunks) {
      byte[] payload = chunk.payload().raw(chunk.payload().remaining());
      boolean hit = chunk.equals(victim) && payload.length > 0;
      Container.writeChunk(out, chunk.tag(), hit ? flipped(payload, random) : payload);
    }
    return out.toArray();
  }
}

package twinpad.forensics;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import twinpad.bytes.ByteWriter;
import twinpad.machine.Machine;
import twinpad.state.Container;
import twinpad.state.NamedState;
import twinpad.state.Snapshot;

/**
 * Writes a {@code .tptrace} as things happen. The sink gets the header and then one whole record a
 * call, so the same pieces serve a file and a live stream.
 */
public final class TraceWriter {
  /** A quarter of a second shares a record, which halves the trace. */
  private static final int BATCH = 15;

  /** Keyframes are spaced so that they add no more than this to each frame. */
  private static final int KEYFRAME_BYTES_PER_FRAME = 4;

  private static final int MIN_KEYFRAME_INTERVAL = 512;

  private final Consumer<byte[]> sink;
  private final Batch inputs = new Batch(Entry.INPUTS, new byte[0]);
  private final Batch own = hashesOf(Entry.SELF);
  private final Map<String, Batch> others = new LinkedHashMap<>();
  private int keyframeInterval = MIN_KEYFRAME_INTERVAL;
  private long frames;
  private long combinedHash;

  public TraceWriter(Consumer<byte[]> sink) {
    this.sink = sink;
    sink.accept(Entry.FORMAT.start().toArray());
  }

  /** One step of the hash over all frames, which starts at 0. */
  public static long combine(long combined, long frameHash) {
    long product = (combined ^ frameHash) * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 32);
  }

  public static boolean recognises(byte[] file) {
    return Entry.FORMAT.recognises(file);
  }

  /** Says who writes, by the key that the other players' traces use. Call it before a start. */
  public void identify(String key, String name) {
    write(Entry.PEER, new ByteWriter().varint(Entry.SELF).text(key).text(name));
  }

  /**
   * Begins or replaces the timeline. Frames are compared within one epoch: a run alone counts its
   * loads and seeks from 0, and a shared game has the lobby's, from 1.
   */
  public void start(int epoch, Machine machine) {
    flush();
    others.values().forEach(Batch::restart);
    own.restart();
    inputs.restart();
    ByteWriter start = new ByteWriter().varint(epoch).varint(machine.game().revision());
    write(Entry.START, start.raw(machine.game().id().toBytes()).text(machine.game().title()));
    Snapshot state = Snapshot.of(machine);
    // A power of two that depends on the game alone, so that all peers keep the same frames.
    int spacing = Integer.highestOneBit(2 * state.sizeInBytes() / KEYFRAME_BYTES_PER_FRAME);
    keyframeInterval = Math.max(MIN_KEYFRAME_INTERVAL, spacing);
    own.at(machine.frame()).i64(state.hash());
    keyframe(machine);
  }

  /** {@code input} has led to {@code frame}. The machine is asked for only at a keyframe. */
  public void frame(int frame, long input, long hash, Supplier<Machine> machine) {
    inputs.at(frame - 1).varint(input);
    own.at(frame).i64(hash);
    frames++;
    combinedHash = combine(combinedHash, hash);
    if (frame % keyframeInterval == 0) {
      keyframe(machine.get());
    } else if (frame % BATCH == 0) {
      flush();
    }
  }

  /** Notes the hash that another player has reported. A repeated report is left out. */
  public void heard(String key, String name, int frame, long hash) {
    Batch batch = others.get(key);
    if (batch == null) {
      batch = hashesOf(others.size() + 1);
      others.put(key, batch);
      write(Entry.PEER, new ByteWriter().varint(others.size()).text(key).text(name));
    }
    if (frame >= batch.next) {
      batch.at(frame).i64(hash);
    }
  }

  /** Keeps the state of the latest frame. */
  public void keyframe(Machine machine) {
    state(Entry.KEYFRAME, machine);
  }

  /** Keeps the state of a frame, perhaps a past one, at which the games were seen to differ. */
  public void desync(Machine machine) {
    state(Entry.DESYNC, machine);
  }

  /** Hands the sink all that is still waiting for its record to fill. */
  public void flush() {
    inputs.flush();
    own.flush();
    others.values().forEach(Batch::flush);
  }

  /** Writes the closing record. */
  public void end() {
    flush();
    write(Entry.END, new ByteWriter().varint(frames).i64(combinedHash));
  }

  private void state(char tag, Machine machine) {
    flush();
    ByteWriter payload = new ByteWriter().varint(machine.frame());
    NamedState.of(machine).write(payload);
    write(tag, payload);
  }

  private void write(char tag, ByteWriter payload) {
    ByteWriter record = new ByteWriter();
    Container.writeChunk(record, tag, payload.toArray());
    sink.accept(record.toArray());
  }

  private Batch hashesOf(int peer) {
    return new Batch(Entry.HASHES, new ByteWriter().varint(peer).toArray());
  }

  /** Values of consecutive frames that will share a record. */
  private final class Batch {
    private final char tag;
    private final byte[] prefix;
    private final ByteWriter payload = new ByteWriter();
    private int next;

    Batch(char tag, byte[] prefix) {
      this.tag = tag;
      this.prefix = prefix;
    }

    /** Where to write this frame's value. */
    ByteWriter at(int frame) {
      if (frame != next) {
        flush();
      }
      next = frame + 1;
      return payload.size() == 0 ? payload.raw(prefix).varint(frame) : payload;
    }

    void flush() {
      if (payload.size() > 0) {
        write(tag, payload);
        payload.clear();
      }
    }

    void restart() {
      next = 0;
    }
  }
}

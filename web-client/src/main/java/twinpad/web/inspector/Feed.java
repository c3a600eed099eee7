package twinpad.web.inspector;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import twinpad.forensics.TraceSource;

/** The bytes of a trace so far: a whole file, or a live stream. */
final class Feed implements TraceSource {
  private static final int PIECE = 64 << 10;

  /** Where the bytes come from, as the page styles it. */
  enum State {
    FILE("file"),
    LIVE("live"),
    ENDED("ended");

    final String word;

    State(String word) {
      this.word = word;
    }
  }

  State state;
  private final String label;
  private final NavigableMap<Integer, byte[]> parts = new TreeMap<>();
  private int size;

  Feed(String label, State state) {
    this.label = label;
    this.state = state;
  }

  void add(byte[] bytes) {
    parts.put(size, bytes);
    size += bytes.length;
  }

  int size() {
    return size;
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public byte[] read(long offset) {
    Map.Entry<Integer, byte[]> part = parts.floorEntry((int) offset);
    if (part == null) {
      return new byte[0];
    }
    int from = (int) offset - part.getKey();
    return Arrays.copyOfRange(
        part.getValue(), from, Math.min(from + PIECE, part.getValue().length));
  }
}

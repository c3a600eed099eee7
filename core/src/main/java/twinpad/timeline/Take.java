package twinpad.timeline;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.machine.GameId;

/** One branch of an edited movie: its input, its markers, and the steps that can be undone. */
public final class Take {
  /** A two-hour movie of busy play takes under a megabyte. */
  private static final long HISTORY_BYTES = 32 << 20;

  private static final int MOST_STEPS = 1000;

  /** Markers count frames as the movie does. An edit makes a new version, and changes none. */
  record Version(Movie movie, NavigableMap<Integer, String> markers) {}

  String name;

  /** Whether an edit of the input goes to a new take instead. */
  final boolean locked;

  Version version;
  final Deque<Version> earlier = new ArrayDeque<>();
  final Deque<Version> undone = new ArrayDeque<>();

  Take(String name, boolean locked, Version version) {
    this.name = name;
    this.locked = locked;
    this.version = version;
  }

  public String name() {
    return name;
  }

  public int length() {
    return version.movie().length();
  }

  /** Makes the present version the one that undoing leads to. */
  void remember() {
    undone.clear();
    earlier.push(version);
    long most = Math.min(MOST_STEPS, 1 + HISTORY_BYTES / version.movie().inputs.sizeInBytes());
    while (earlier.size() > most) {
      earlier.removeLast();
    }
  }

  /** A movie file needs a state for each span, so the unsettled ones are listed after it. */
  void write(ByteWriter out) {
    Movie settled = version.movie().copy();
    settled.laterSpans.values().removeIf(span -> !span.isSettled());
    out.text(name).u8(locked ? 1 : 0).block(MovieFile.write(settled));
    out.varint(version.movie().laterSpans.size() - settled.laterSpans.size());
    for (Map.Entry<Integer, Movie.Span> span : version.movie().laterSpans.entrySet()) {
      if (!span.getValue().isSettled()) {
        out.varint(span.getKey() - 1).block(span.getValue().game.setup().toArray());
      }
    }
    out.varint(version.markers().size());
    version.markers().forEach((frame, text) -> out.varint(frame).text(text));
  }

  static Take read(ByteReader in) throws BadInputException {
    String name = in.text();
    boolean locked = in.u8() != 0;
    Movie movie = MovieFile.read(in.block());
    for (int left = in.varint(movie.length()); left > 0; left--) {
      int start = 1 + in.varint(movie.length() - 1);
      movie.laterSpans.put(
          start, Movie.Span.unsettled(new GameId(movie.game().digest(), Bytes.copyOf(in.block()))));
    }
    NavigableMap<Integer, String> markers = new TreeMap<>();
    for (int left = in.varint(Movie.MAX_LENGTH); left > 0; left--) {
      markers.put(in.varint(Movie.MAX_LENGTH), in.text());
    }
    return new Take(name, locked, new Version(movie, markers));
  }
}

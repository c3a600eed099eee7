package twinpad.timeline;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.StateFile;
import twinpad.state.Container;
import twinpad.state.Container.Chunk;

/**
 * A {@code .tpmovie}. The file is a row of parts, a head and then one for each ten minutes, so that
 * a recording in storage is kept up to date by rewriting only its last part.
 */
public final class MovieFile {
  /** Version 2 may have several spans, and games of a later revision than the first. */
  private static final Container FORMAT = new Container('M', 2, "movie");

  private static final char GAME = 'G';
  private static final char ANCHOR = 'A';
  private static final char FRAMES = 'I';
  private static final char SPAN = 'S';
  private static final char END = 'E';
  private static final int PART_FRAMES = 36_000;
  private static final int MAX_MEBIBYTES = 32;

  private MovieFile() {}

  public static boolean recognises(byte[] file) {
    return FORMAT.recognises(file);
  }

  public static byte[] write(Movie movie) {
    ByteWriter out = new ByteWriter();
    for (int i = 0; i < partCount(movie); i++) {
      out.raw(part(movie, i));
    }
    return out.toArray();
  }

  public static int partCount(Movie movie) {
    return partOf(movie.length()) + 1;
  }

  /** The part that holds a frame of the movie. What comes before frame 0 is in the head. */
  public static int partOf(int frame) {
    return frame < 0 ? 0 : 1 + frame / PART_FRAMES;
  }

  public static byte[] part(Movie movie, int index) {
    if (index == 0) {
      return head(movie);
    }
    ByteWriter out = new ByteWriter();
    int from = (index - 1) * PART_FRAMES;
    Container.writeChunk(out, FRAMES, frames(movie, from));
    for (Map.Entry<Integer, Movie.Span> span :
        movie.laterSpans.subMap(from, from + PART_FRAMES).entrySet()) {
      ByteWriter payload = new ByteWriter().varint(span.getKey()).raw(span.getValue().anchor);
      Container.writeChunk(out, SPAN, payload.toArray());
    }
    if (index == partCount(movie) - 1) {
      ByteWriter end = new ByteWriter().varint(movie.length()).varint(movie.coreVersion());
      Container.writeChunk(out, END, end.toArray());
    }
    return out.toArray();
  }

  /** Checks all that can be checked without the game; {@link Movie#start} checks the rest. */
  public static Movie read(byte[] file) throws BadInputException {
    if (file.length > MAX_MEBIBYTES << 20) {
      throw new BadInputException("This movie is larger than " + MAX_MEBIBYTES + " MiB.");
    }
    List<Chunk> chunks = FORMAT.readAll(file);
    GameId game = GameId.read(FORMAT.require(chunks, GAME));
    ByteReader end = FORMAT.require(chunks, END);
    int length = end.varint(Movie.MAX_LENGTH);
    Movie movie =
        new Movie(game, anchor(chunks, game), new InputLog(), end.varint(Integer.MAX_VALUE));
    for (Chunk chunk : chunks) {
      if (chunk.tag() == FRAMES) {
        readFrames(chunk.payload(), movie, length - movie.length());
      } else if (chunk.tag() == SPAN) {
        readSpan(chunk.payload(), movie);
      }
    }
    if (movie.length() != length) {
      throw end.damaged("some of its frames are missing");
    }
    return movie;
  }

  private static byte[] head(Movie movie) {
    boolean firstVersion = movie.laterSpans.isEmpty() && movie.coreVersion() == Game.FIRST_REVISION;
    ByteWriter out = FORMAT.start(firstVersion ? 1 : 2);
    Container.writeChunk(out, GAME, movie.game().toBytes());
    if (movie.anchor != null) {
      Container.writeChunk(out, ANCHOR, movie.anchor);
    }
    return out.toArray();
  }

  private static byte[] frames(Movie movie, int from) {
    int to = Math.min(from + PART_FRAMES, movie.length());
    Map<Integer, Long> checkpoints = movie.checkpoints.subMap(from, from + PART_FRAMES);
    ByteWriter out = new ByteWriter().varint(to - from).varint(checkpoints.size());
    for (Map.Entry<Integer, Long> checkpoint : checkpoints.entrySet()) {
      out.varint(checkpoint.getKey() - from).i64(checkpoint.getValue());
    }
    movie.inputs.slice(from, to).writeChanges(out);
    return out.toArray();
  }

  private static void readFrames(ByteReader in, Movie movie, int room) throws BadInputException {
    int frames = in.varint(room);
    for (int left = in.varint(frames + 1); left > 0; left--) {
      movie.checkpoints.put(movie.length() + in.varint(frames), in.i64());
    }
    movie.inputs.readChanges(in, frames);
  }

  private static void readSpan(ByteReader in, Movie movie) throws BadInputException {
    int frame = in.varint(movie.length());
    byte[] state = in.raw(in.remaining());
    GameId game = StateFile.recognises(state) ? StateFile.gameOf(state) : null;
    if (frame == 0 || game == null || !game.digest().equals(movie.game().digest())) {
      throw in.damaged("it does not go on from a state of its own game");
    }
    movie.laterSpans.put(frame, new Movie.Span(game, state));
  }

  private static byte @Nullable [] anchor(List<Chunk> chunks, GameId game)
      throws BadInputException {
    for (Chunk chunk : chunks) {
      if (chunk.tag() == ANCHOR) {
        byte[] state = chunk.payload().raw(chunk.payload().remaining());
        if (!StateFile.recognises(state) || !StateFile.gameOf(state).equals(game)) {
          throw chunk.payload().damaged("it does not start from a state of its own game");
        }
        return state;
      }
    }
    return null;
  }
}

package twinpad.netplay;

import twinpad.machine.Machine;
import twinpad.state.Snapshot;
import twinpad.timeline.Movie;

/**
 * The recent confirmed frames, and a second machine that stands on a frame known to be right: one
 * whose hash a peer has matched, or that a replay from such a frame has reached. Only that
 * machine's state is ever stored or given to others, so a desync does not spread.
 */
final class History {
  static final int LENGTH = 2048;
  static final int NO_MISMATCH = -1;

  /** With no peer to agree, the replay follows this far behind. */
  private static final int REPLAY_LAG = 120;

  private final long[] inputs = new long[LENGTH];
  private final long[] hashes = new long[LENGTH];
  private final Machine trusted;
  private final Snapshot replayed;
  private final int firstInput;
  private final int firstHash;
  private int frame;
  private int trustedFrame;
  private int mismatch = NO_MISMATCH;
  private Movie movie;
  private int movieStart;

  /** Takes over the checkpoint's machine. */
  History(Checkpoint start) {
    trusted = start.machine;
    frame = trusted.frame();
    trustedFrame = frame;
    firstHash = frame;
    firstInput = frame - start.tail.length;
    for (int i = 0; i < start.tail.length; i++) {
      inputs[slot(firstInput + i)] = start.tail[i];
    }
    replayed = Snapshot.of(trusted);
    hashes[slot(frame)] = replayed.hash();
    movie = Movie.startingAt(trusted);
    movieStart = frame;
  }

  /** The confirmed frame. */
  int frame() {
    return frame;
  }

  int trustedFrame() {
    return trustedFrame;
  }

  Machine trusted() {
    return trusted;
  }

  /** The first frame whose hash a peer or the replay has contradicted. */
  int mismatch() {
    return mismatch;
  }

  int oldestHash() {
    return Math.max(firstHash, frame - LENGTH + 1);
  }

  long hash(int pastFrame) {
    return hashes[slot(pastFrame)];
  }

  void add(long input, long hash) {
    inputs[slot(frame++)] = input;
    hashes[slot(frame)] = hash;
    replayTo(frame - REPLAY_LAG);
  }

  /** Whether someone else's hash of a confirmed frame is known to equal ours. */
  boolean matches(int pastFrame, long otherHash) {
    if (pastFrame < oldestHash() || pastFrame > frame) {
      return false;
    }
    boolean equal = hash(pastFrame) == otherHash;
    if (!equal && mismatch == NO_MISMATCH) {
      mismatch = pastFrame;
    }
    return equal;
  }

  /** After a mismatch only the replay is believed, since it also mends the hashes on its way. */
  void trust(int agreedFrame, Snapshot state) {
    if (mismatch == NO_MISMATCH) {
      state.restore(trusted);
      trustedFrame = agreedFrame;
    }
  }

  /** The trusted state of the confirmed frame. It is valid until the next frame is added. */
  Checkpoint checkpoint() {
    replayTo(frame);
    long[] tail = new long[frame - oldestInput()];
    for (int i = 0; i < tail.length; i++) {
      tail[i] = inputs[slot(frame - tail.length + i)];
    }
    return new Checkpoint(trusted, tail);
  }

  /** Every confirmed frame since {@link #movieStart}. It is not a copy. */
  Movie movie() {
    replayTo(frame);
    return movie;
  }

  Machine movieEnd() {
    replayTo(frame);
    return trusted;
  }

  int movieStart() {
    return movieStart;
  }

  /** The movie's last inputs before a frame; none if the frame is not in it. */
  long[] tailBefore(int pastFrame) {
    return tailOf(movie(), pastFrame > frame ? 0 : pastFrame - movieStart);
  }

  /** The last inputs among a movie's first {@code end}. */
  static long[] tailOf(Movie whole, int end) {
    long[] tail = new long[Math.max(0, Math.min(end, LENGTH))];
    for (int i = 0; i < tail.length; i++) {
      tail[i] = whole.input(end - tail.length + i);
    }
    return tail;
  }

  /** Takes over a movie that starts earlier, if its inputs join up with those known here. */
  void recall(Movie past, int start) {
    int end = Math.min(start + past.length(), trustedFrame);
    // A short tail goes back to where the timeline began, so anything else is another game's past.
    boolean mayBelong = firstHash - firstInput == LENGTH || start == firstInput;
    if (!mayBelong
        || start >= movieStart
        || end < oldestInput()
        || !past.gameAt(end - start).equals(trusted.game().id())) {
      return;
    }
    for (int i = Math.max(start, oldestInput()); i < end; i++) {
      if (past.input(i - start) != inputs[slot(i)]) {
        return;
      }
    }
    past.truncate(end - start);
    movie = past;
    movieStart = start;
  }

  void recall(History earlier) {
    recall(earlier.movie(), earlier.movieStart);
  }

  /** Takes over the movie of a history that is known to lead to this one. */
  void succeed(History earlier) {
    movie = earlier.movie();
    movieStart = earlier.movieStart;
  }

  private int oldestInput() {
    return Math.max(firstInput, frame - LENGTH);
  }

  private void replayTo(int target) {
    while (trustedFrame < target) {
      trusted.advance(inputs[slot(trustedFrame++)], false);
      replayed.capture(trusted);
      long hash = replayed.hash();
      if (!matches(trustedFrame, hash)) {
        hashes[slot(trustedFrame)] = hash;
      }
    }
    for (int next = movieStart + movie.length(); next < trustedFrame; next++) {
      if (next + 1 >= oldestHash()) {
        movie.append(inputs[slot(next)], hash(next + 1));
      } else {
        movie.append(inputs[slot(next)]);
      }
    }
  }

  private static int slot(int frame) {
    return frame & (LENGTH - 1);
  }
}

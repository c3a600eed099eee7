package twinpad.forensics;

import java.util.ArrayList;
import java.util.List;
import twinpad.bytes.BadInputException;

/** One reading of several traces side by side, always going on with the one that is behind. */
final class Pass {
  /** A peer's hash of a frame is heard within about a minute of that frame, or never. */
  static final int HEARSAY_LAG = 4096;

  private final List<Cursor> cursors = new ArrayList<>();
  private final List<Cursor> unfinished = new ArrayList<>();

  Pass(List<TraceSource> sources, Peers peers) {
    for (TraceSource source : sources) {
      cursors.add(new Cursor(source, cursors.size(), peers));
    }
    resume();
  }

  /** Looks again at the traces that had run out, since a live one grows. */
  void resume() {
    unfinished.clear();
    unfinished.addAll(cursors);
  }

  /** Reads a record. False when all the traces have run out. */
  boolean step(Cursor.Listener listener) throws BadInputException {
    while (!unfinished.isEmpty()) {
      Cursor behind = behind();
      if (behind.step(sharedEpoch(), listener)) {
        return true;
      }
      unfinished.remove(behind);
    }
    return false;
  }

  /** No more will be read of the moments before this {@link Moment#order}. */
  long settled() {
    return unfinished.isEmpty() ? Long.MAX_VALUE : behind().order(sharedEpoch()) - HEARSAY_LAG;
  }

  List<TraceSummary> summaries() {
    List<TraceSummary> summaries = new ArrayList<>();
    for (Cursor cursor : cursors) {
      summaries.add(cursor.summary());
    }
    return summaries;
  }

  /** Refuses a file that has ended before its header did. */
  void requireHeaders() throws BadInputException {
    for (Cursor cursor : cursors) {
      if (!cursor.reader.opened()) {
        throw new BadInputException(
            cursor.summary().label() + ": This file is not a Twinpad trace.");
      }
    }
  }

  private Cursor behind() {
    int sharedEpoch = sharedEpoch();
    Cursor behind = unfinished.get(0);
    for (Cursor cursor : unfinished) {
      behind = cursor.order(sharedEpoch) < behind.order(sharedEpoch) ? cursor : behind;
    }
    return behind;
  }

  private int sharedEpoch() {
    int epoch = 0;
    for (Cursor cursor : cursors) {
      epoch = Math.max(epoch, cursor.firstEpoch());
    }
    return epoch;
  }
}

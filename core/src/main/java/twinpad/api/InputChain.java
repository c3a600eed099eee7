package twinpad.api;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Machine;
import twinpad.timeline.Movie;

/**
 * The input that has led to a state, as a chain of its changes back to a movie. A link never
 * changes, so a snapshot keeps its past by one reference, and the branches of a search share
 * theirs.
 */
final class InputChain {
  private final Movie start;
  private final @Nullable InputChain earlier;
  private final int from;
  private final long input;

  private InputChain(Movie start, @Nullable InputChain earlier, int from, long input) {
    this.start = start;
    this.earlier = earlier;
    this.from = from;
    this.input = input;
  }

  /** Goes on from a movie, which ends where the machine stands and is not changed again. */
  static InputChain after(Movie start, Machine machine) {
    return new InputChain(start, null, machine.frame(), 0);
  }

  InputChain holding(long next, int frame) {
    return next == input ? this : new InputChain(start, this, frame, next);
  }

  /** All of it up to a frame, without the hashes of the frames that were added. */
  Movie upTo(int end) {
    List<InputChain> links = new ArrayList<>();
    for (InputChain link = this; link != null; link = link.earlier) {
      links.add(link);
    }
    Movie movie = start.copy();
    for (int i = links.size() - 1; i >= 0; i--) {
      for (int frame = links.get(i).from; frame < (i == 0 ? end : links.get(i - 1).from); frame++) {
        movie.append(links.get(i).input);
      }
    }
    return movie;
  }
}

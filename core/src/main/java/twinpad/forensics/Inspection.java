package twinpad.forensics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;

/**
 * Traces that are open for browsing. It keeps every hash at hand, and follows traces that grow. A
 * place counts the moments that any peer has a hash of, from 0.
 */
public final class Inspection {
  /** Marks of a stretch of places: peers were compared; they differ; a state was kept. */
  public static final int COMPARED = 1;

  public static final int DIFFERS = 2;
  public static final int KEPT = 4;

  private final List<TraceSource> sources;
  private final Peers peers;
  private final Pass pass;
  private final Ledger ledger = new Ledger();
  private @Nullable Game game;
  private @Nullable Divergence divergence;
  private int keptWhenExplained;

  public Inspection(List<TraceSource> sources) {
    this.sources = List.copyOf(sources);
    peers = new Peers(sources);
    pass = new Pass(sources, peers);
  }

  /** Refuses a source that does not start like a trace of a known version. */
  public static void requireTrace(TraceSource source) throws BadInputException {
    new TraceReader(source).next();
  }

  /** Reads what the traces have gained. */
  public void update() throws BadInputException {
    pass.resume();
    boolean more = true;
    while (more) {
      more = pass.step(ledger);
    }
  }

  public List<TraceSummary> traces() {
    return pass.summaries();
  }

  /** Refuses a game that none of the traces is of. */
  public void requireGame(Game anyCopy) throws BadInputException {
    Comparison.requireGame(traces(), anyCopy);
  }

  /** Lets frames be replayed and drawn. */
  public void useGame(Game anyCopy) {
    game = anyCopy;
    divergence = null;
  }

  /** The explanation of a divergence is worked out again only while it can get better. */
  public Comparison comparison() throws BadInputException {
    Agreement agreement = new Agreement();
    int kept = 0;
    for (HashPage page : ledger.pages.values()) {
      agreement.add(page);
      kept += Long.bitCount(page.kept);
    }
    Row split = agreement.split;
    if (split == null) {
      divergence = null;
    } else if (divergence == null
        || !divergence.row().equals(split)
        || (divergence.values() == null && kept != keptWhenExplained)) {
      divergence = Divergence.explain(split, sources, peers, game);
      keptWhenExplained = kept;
    }
    return Comparison.of(pass, peers, agreement, divergence);
  }

  public Evidence evidence(Moment moment) throws BadInputException {
    return new Evidence(sources, peers, moment, game);
  }

  public int length() {
    return placeOf(new Moment(Integer.MAX_VALUE, 0));
  }

  /** How many places come before this moment. */
  public int placeOf(Moment moment) {
    int place = 0;
    for (HashPage page : ledger.pages.headMap(moment.order()).values()) {
      long before = moment.order() - page.first;
      place +=
          Long.bitCount(before < HashPage.SIZE ? page.known & ((1L << before) - 1) : page.known);
    }
    return place;
  }

  /** The nearest moment after or before this one at which a state was kept, or else this one. */
  public Moment keptBeside(Moment moment, boolean after) {
    Moment found = moment;
    for (HashPage page : ledger.pages.values()) {
      for (long left = page.kept; left != 0; left &= left - 1) {
        long order = page.first + Long.numberOfTrailingZeros(left);
        if (after && order > moment.order()) {
          return Moment.at(order);
        }
        found = !after && order < moment.order() ? Moment.at(order) : found;
      }
    }
    return found;
  }

  /** The rows of the places from {@code from} up to {@code to}, as far as there are any. */
  public List<Row> rows(int from, int to) {
    List<Row> rows = new ArrayList<>();
    int place = 0;
    for (HashPage page : ledger.pages.values()) {
      int next = place + Long.bitCount(page.known);
      for (long left = page.known; left != 0 && next > from && place < to; left &= left - 1) {
        if (place++ >= from) {
          rows.add(page.row(Long.numberOfTrailingZeros(left)));
        }
      }
      place = next;
    }
    return rows;
  }

  /** Divides the places into so many stretches, or one each if they are fewer, and marks each. */
  public byte[] marks(int stretches) {
    int length = length();
    byte[] marks = new byte[Math.min(stretches, length)];
    int place = 0;
    for (HashPage page : ledger.pages.values()) {
      for (long left = page.known; left != 0; ) {
        int stretch = (int) ((double) place * marks.length / length);
        int lastPlace = place + Long.bitCount(left) - 1;
        // In a long trace most pages lie within one stretch, and are marked in one step.
        boolean whole = stretch == (int) ((double) lastPlace * marks.length / length);
        long bits = whole ? left : Long.lowestOneBit(left);
        marks[stretch] |= (byte) ((page.shared & bits) != 0 ? COMPARED : 0);
        marks[stretch] |= (byte) ((page.differing & bits) != 0 ? DIFFERS : 0);
        marks[stretch] |= (byte) ((page.kept & bits) != 0 ? KEPT : 0);
        place += Long.bitCount(bits);
        left &= ~bits;
      }
    }
    return marks;
  }
}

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

  /** Reads what the traces have gained. */
  public void update() throws BadInputException {
    pass.resume();
    boolean more = true;
    while (more) {
      more = pass.step(ledger);
    }
  }

  /** Lets frames be replayed and drawn. */
  public void useGame(Game anyCopy) throws BadInputException {
    Comparison.requireGame(pass.summaries(), anyCopy);
    game = anyCopy;
    divergence = null;
  }

  /** The explanation of a divergence is worked out again only while it can get better. */
  public Comparison comparison() throws BadInputException {
    Agreement agreement = new Agreement();
    int kept = 0;
    for (Page page : ledger.pages.values()) {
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
    for (Page page : ledger.pages.headMap(moment.order()).values()) {
      long before = moment.order() - page.first;
      place += Long.bitCount(before < Page.SIZE ? page.known & ((1L << before) - 1) : page.known);
    }
    return place;
  }

  /** The rows of the places from {@code from} up to {@code to}, as far as there are any. */
  public List<Row> rows(int from, int to) {
    List<Row> rows = new ArrayList<>();
    int place = 0;
    for (Page page : ledger.pages.values()) {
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
  public int[] marks(int stretches) {
    int length = length();
    int[] marks = new int[Math.min(stretches, length)];
    long place = 0;
    for (Page page : ledger.pages.values()) {
      for (long left = page.known; left != 0; left &= left - 1) {
        long bit = Long.lowestOneBit(left);
        marks[(int) (place++ * marks.length / length)] |=
            ((page.shared & bit) != 0 ? COMPARED : 0)
                | ((page.differing & bit) != 0 ? DIFFERS : 0)
                | ((page.kept & bit) != 0 ? KEPT : 0);
      }
    }
    return marks;
  }
}

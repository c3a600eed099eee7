package twinpad.forensics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.GameId;

/**
 * Whether the peers in some traces played the same game, and if not, where they parted.
 *
 * @param peers their names: first the writer of each trace, then those who were only heard from
 * @param framesAgreed how many frames two or more peers have equal hashes of, before any divergence
 */
public record Comparison(
    List<TraceSummary> traces,
    List<String> peers,
    long framesAgreed,
    @Nullable Moment lastAgreed,
    @Nullable Divergence divergence) {

  /** Only faulty traces have so many pages open, with hashes of frames far ahead. */
  private static final int MAX_OPEN_PAGES = 4096;

  /**
   * Compares traces of any length in bounded memory.
   *
   * @param game lets frames be replayed from a keyframe
   */
  public static Comparison of(List<TraceSource> sources, @Nullable Game game)
      throws BadInputException {
    Peers peers = new Peers(sources);
    Pass pass = new Pass(sources, peers);
    Ledger ledger = new Ledger();
    Agreement agreement = new Agreement();
    boolean more = true;
    while (more) {
      more = pass.step(ledger);
      while (!ledger.pages.isEmpty()
          && (ledger.pages.firstKey() + HashPage.SIZE <= pass.settled()
              || ledger.pages.size() > MAX_OPEN_PAGES)) {
        agreement.add(ledger.pages.pollFirstEntry().getValue());
      }
    }
    pass.requireHeaders();
    requireGame(pass.summaries(), game);
    Row split = agreement.split;
    return of(
        pass,
        peers,
        agreement,
        split == null ? null : Divergence.explain(split, sources, peers, game));
  }

  static Comparison of(Pass pass, Peers peers, Agreement agreement, @Nullable Divergence found) {
    return new Comparison(pass.summaries(), peers.names(), agreement.frames, agreement.last, found);
  }

  /** Refuses a game that none of the traces is of. */
  static void requireGame(List<TraceSummary> traces, @Nullable Game game) throws BadInputException {
    String other = null;
    for (TraceSummary trace : traces) {
      GameId id = trace.game();
      if (game == null || (id != null && id.digest().equals(game.id().digest()))) {
        return;
      }
      other = id == null ? other : trace.title();
    }
    if (game != null && other != null) {
      throw new BadInputException(
          "The traces are of another game (" + other + "), not " + game.title() + ".");
    }
  }

  /** Whether anything at all was found to differ. */
  public boolean differs() {
    return divergence != null || !mismatches().isEmpty() || !unexplained().isEmpty();
  }

  /**
   * Whether the traces are of one game, with the same set-up and rules. Only then is a difference a
   * desync.
   */
  public boolean sameGame() {
    return mismatches().isEmpty();
  }

  /** The desyncs that were noticed in play, for when no hashes at hand show them. */
  private List<String> unexplained() {
    List<String> lines = new ArrayList<>();
    for (TraceSummary trace : traces) {
      if (trace.firstDesync() != null) {
        lines.add(
            trace.label()
                + " met a desync by frame "
                + trace.firstDesync()
                + ", which the hashes at hand do not show. Add the other players' traces.");
      }
    }
    return lines;
  }

  /** How the traces' games differ before any frame is run, in sentences. */
  private List<String> mismatches() {
    List<String> mismatches = new ArrayList<>();
    TraceSummary first = traces.get(0);
    for (TraceSummary other : traces) {
      GameId left = first.game();
      GameId right = other.game();
      String both = first.label() + " and " + other.label();
      if (left == null || right == null) {
        continue;
      }
      if (!left.digest().equals(right.digest())) {
        mismatches.add(both + " are of different games.");
      } else if (first.coreVersion() != other.coreVersion()) {
        mismatches.add(both + " were played under the rules of different releases.");
      } else if (!left.equals(right)) {
        mismatches.add(both + " differ in board, region, controllers or cheats.");
      }
    }
    return mismatches;
  }

  /** What was found, for people. The differing values are not in it. */
  public List<String> sentences() {
    List<String> lines = mismatches();
    if (divergence == null) {
      lines.add(
          lastAgreed == null
              ? "There is nothing to compare: no two peers have a hash of the same frame."
              : "The peers agree on all "
                  + framesAgreed
                  + " frames that they share, up to frame "
                  + lastAgreed.frame()
                  + ".");
      lines.addAll(unexplained());
      return lines;
    }
    lines.add(
        lastAgreed == null
            ? "No frame agreed."
            : "The last frame that agreed is " + lastAgreed.frame() + ".");
    lines.add("The first frame that differs is " + divergence.row().moment().frame() + ".");
    lines.add(blame(divergence));
    lines.add(basis(divergence));
    return lines;
  }

  private String blame(Divergence found) {
    String odd = "The odd one out is " + peers.get(found.right());
    return switch (found.cause()) {
      case OUTVOTED -> odd + ": the others agree.";
      case CONTRADICTED -> odd + ": a replay agrees with " + peers.get(found.left()) + ".";
      case INPUTS -> "The two were given different input for that frame.";
      case UNKNOWN ->
          "Neither a third peer nor a replay with the game says who is the odd one out.";
    };
  }

  private static String basis(Divergence found) {
    Divergence.Values values = found.values();
    if (values == null) {
      return "The evidence gives no values that differ. A replay with the game may find them.";
    }
    String count =
        values.differences().size() == 1
            ? "1 value differs"
            : values.differences().size() + " values differ";
    String how = values.workedOut() ? ", as worked out from the hashes." : ".";
    return values.frame() == found.row().moment().frame()
        ? count + " at that frame" + how
        : "The evidence allows only a later frame's values: "
            + count
            + " at frame "
            + values.frame()
            + how;
  }
}

package twinpad.forensics;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.state.NamedState;

/**
 * The first moment at which peers differ, and what is known of it.
 *
 * @param left and {@code right} are two peers that differ; an odd one out is the right one
 * @param values null if the evidence gives no frame's values
 */
public record Divergence(Row row, int left, int right, Cause cause, @Nullable Values values) {
  /** What is known of who is wrong. */
  public enum Cause {
    /** The right peer differs from all the others, who agree. */
    OUTVOTED,

    /** A replay from the last keyframe agrees with the left peer, and not with the right. */
    CONTRADICTED,

    /** The two were given different input for this frame. */
    INPUTS,

    UNKNOWN
  }

  /**
   * How the two peers' states differ.
   *
   * @param frame the first that differs or, if nothing is known of its states, a later one
   * @param workedOut one of the states was found from its hash
   */
  public record Values(int frame, boolean workedOut, List<Difference> differences) {}

  static Divergence explain(Row row, List<TraceSource> sources, Peers peers, @Nullable Game game)
      throws BadInputException {
    Evidence evidence = new Evidence(sources, peers, row.moment(), game);
    int odd = row.outvoted();
    int left = odd >= 0 ? opponent(row, odd) : trusted(row, evidence);
    int right = odd >= 0 ? odd : opponent(row, left);
    Values values = values(evidence, left, right);
    for (int frame : evidence.laterFrames) {
      if (values == null) {
        Moment later = new Moment(row.moment().epoch(), frame);
        values = values(new Evidence(sources, peers, later, game), left, right);
      }
    }
    return new Divergence(row, left, right, cause(evidence, left, right), values);
  }

  /** The peer that is wrong, or -1 if that is not known. */
  public int oddOneOut() {
    return cause == Cause.OUTVOTED || cause == Cause.CONTRADICTED ? right : Peers.NONE;
  }

  /** The first peer that a replay bears out, or else the first. */
  private static int trusted(Row row, Evidence evidence) {
    for (int peer : row.hashes().keySet()) {
      if (evidence.isReplayed(peer)) {
        return peer;
      }
    }
    return row.hashes().keySet().iterator().next();
  }

  private static int opponent(Row row, int peer) {
    for (Map.Entry<Integer, Long> other : row.hashes().entrySet()) {
      if (!other.getValue().equals(row.hashes().get(peer))) {
        return other.getKey();
      }
    }
    throw new IllegalArgumentException("Nobody differs in this row.");
  }

  private static Cause cause(Evidence evidence, int left, int right) {
    Long leftInput = evidence.inputOf(left);
    Long rightInput = evidence.inputOf(right);
    if (evidence.row().outvoted() == right) {
      return Cause.OUTVOTED;
    }
    if (leftInput != null && rightInput != null && !leftInput.equals(rightInput)) {
      return Cause.INPUTS;
    }
    return evidence.isReplayed(left) && !evidence.isReplayed(right)
        ? Cause.CONTRADICTED
        : Cause.UNKNOWN;
  }

  /** Null also when the states are equal again, which says nothing of how they differed. */
  private static @Nullable Values values(Evidence evidence, int left, int right) {
    NamedState leftState = evidence.stateOf(left);
    NamedState rightState = evidence.stateOf(right);
    if (leftState == null || rightState == null || leftState == rightState) {
      return null;
    }
    return new Values(
        evidence.row().moment().frame(),
        evidence.isWorkedOut(left) || evidence.isWorkedOut(right),
        Difference.between(leftState, rightState));
  }
}

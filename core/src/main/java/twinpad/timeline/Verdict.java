package twinpad.timeline;

/**
 * Whether a replay is the game that was recorded.
 *
 * @param frame the first checkpoint that differs; otherwise the same as {@code agreedFrame}
 * @param agreedFrame the last checkpoint that agreed, or the movie's first frame
 * @param otherCore the movie was recorded by a newer release, whose rules this one lacks
 */
public record Verdict(Kind kind, int frame, int agreedFrame, boolean otherCore) {
  /** How far the checking has come. */
  public enum Kind {
    /** There are no hashes to check: an import, or a game that was played here. */
    UNVERIFIED,

    /** All has agreed so far, and more is to come. */
    PENDING,

    VERIFIED,
    DIFFERS
  }

  public String sentence() {
    return switch (kind) {
      case UNVERIFIED -> "Unverified: this movie has no state hashes, so it may be out of sync.";
      case PENDING -> "In sync up to frame " + frame + "; the rest has not been checked.";
      case VERIFIED -> "Verified: the replay matches the recording, up to frame " + frame + ".";
      case DIFFERS ->
          "The replay differs from the recording at the checkpoint of frame "
              + frame
              + ". It last agreed at frame "
              + agreedFrame
              + (otherCore ? ". It was recorded by a release that emulates differently." : ".");
    };
  }
}

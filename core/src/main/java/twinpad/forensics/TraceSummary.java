package twinpad.forensics;

import org.jspecify.annotations.Nullable;
import twinpad.machine.GameId;
import twinpad.state.Snapshot;

/**
 * What one trace has said of itself.
 *
 * @param game null until its first record of a game
 * @param firstDesync the frame of the first state that it kept at a desync
 * @param combinedHash from its closing record; null if it is cut off or still being written
 * @param damage why it could not be read to its end
 */
public record TraceSummary(
    String label,
    @Nullable GameId game,
    String title,
    int coreVersion,
    int firstFrame,
    int lastFrame,
    @Nullable Integer firstDesync,
    @Nullable Long combinedHash,
    @Nullable String damage) {

  /** Its game, its frames and how it ends, for people. */
  public String description() {
    String closing =
        combinedHash == null ? "not closed" : "combined hash " + Snapshot.format(combinedHash);
    return title
        + ", frames "
        + firstFrame
        + " to "
        + lastFrame
        + ", "
        + (damage == null ? closing : "then damaged");
  }
}

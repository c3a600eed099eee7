package twinpad.forensics;

import org.jspecify.annotations.Nullable;
import twinpad.machine.GameId;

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
    @Nullable String damage) {}

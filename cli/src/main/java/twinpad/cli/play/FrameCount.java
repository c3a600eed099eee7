package twinpad.cli.play;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.timeline.Movie;

/** The range of {@code --frames}. */
public final class FrameCount {
  private FrameCount() {}

  public static void check(@Nullable Integer frames) throws BadInputException {
    if (frames != null && (frames < 0 || frames > Movie.MAX_LENGTH)) {
      throw new BadInputException("--frames must be from 0 to " + Movie.MAX_LENGTH + ".");
    }
  }
}

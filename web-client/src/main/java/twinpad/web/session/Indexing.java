package twinpad.web.session;

import twinpad.timeline.Timeline;
import twinpad.web.platform.Browser;

/** Runs through the unseen parts of a timeline in short slices between frames. */
public final class Indexing {
  /** A seek that would run more frames than this waits for the index, so as not to freeze. */
  private static final int LONGEST_SEEK = 1200;

  public static final double SPARE_MILLIS = 2;
  public static final double URGENT_MILLIS = 12;

  private static final int SLICE_FRAMES = 8;

  /** Ends a turn even where the clock is too coarse to. */
  private static final int MOST_SLICES = 100;

  private Indexing() {}

  public static boolean reaches(Timeline timeline, int frame) {
    return timeline.seekCost(frame) <= LONGEST_SEEK || timeline.indexedTo() >= frame;
  }

  public static void work(Timeline timeline, Browser browser, double millis) {
    if (timeline.indexedTo() < timeline.lastFrame()) {
      double end = browser.now() + millis;
      int slices = 1;
      while (!timeline.index(SLICE_FRAMES) && browser.now() < end && slices < MOST_SLICES) {
        slices++;
      }
    }
  }
}

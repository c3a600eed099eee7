package twinpad.web.output;

/** Says when frames are due, at the console's own rate, whatever the display's may be. */
public final class FrameClock {
  /** After a longer gap, such as a sleeping laptop, the lost time is written off. */
  private static final int MOST_FRAMES_OWED = 6;

  private double nextFrameAt = Double.NEGATIVE_INFINITY;

  /** How many frames to run now. They then count as run. */
  public int due(double now, double framesPerSecond) {
    if (now < nextFrameAt) {
      return 0;
    }
    double period = 1000 / framesPerSecond;
    if (now - nextFrameAt >= MOST_FRAMES_OWED * period) {
      nextFrameAt = now;
    }
    int frames = 1 + (int) ((now - nextFrameAt) / period);
    nextFrameAt += frames * period;
    return frames;
  }

  /** No frames are owed for the time from now until {@link #due} is next asked. */
  public void stop() {
    nextFrameAt = Double.NEGATIVE_INFINITY;
  }

  public double nextFrameAt() {
    return nextFrameAt;
  }
}

package twinpad.api;

import twinpad.timeline.Timeline;

/**
 * A movie that plays on an {@link Emulator}. Each move puts the emulator on a frame of the movie,
 * whatever it did meanwhile. Running a frame on the emulator itself goes on from there, and its
 * recording then begins with the movie so far.
 */
public final class Playback {
  private final Emulator emulator;
  private final Timeline timeline;

  /** What the movie's state hashes say of the frames that have been played. */
  public enum Check {
    /** The movie has no hashes, as those of other emulators have none. */
    UNVERIFIED,
    /** All have agreed so far, and more are to come. */
    PENDING,
    /** All have agreed. */
    VERIFIED,
    /** One has not agreed. */
    DIFFERS
  }

  Playback(Emulator emulator, Timeline timeline) {
    this.emulator = emulator;
    this.timeline = timeline;
    emulator.follow(timeline, false);
  }

  /** {@return the frame that the movie starts at, which is 0 for one from power-on} */
  public int firstFrame() {
    return timeline.firstFrame();
  }

  /** {@return the frame that the movie ends at} */
  public int lastFrame() {
    return timeline.lastFrame();
  }

  /** {@return the frame that has been played up to} */
  public int frame() {
    return timeline.frame();
  }

  /**
   * Plays the next frame, and makes its picture and sound.
   *
   * @return false if the movie had ended, and nothing was played
   */
  public boolean runFrame() {
    return play(true);
  }

  /**
   * Plays the next frame without picture or sound.
   *
   * @return false if the movie had ended, and nothing was played
   */
  public boolean skipFrame() {
    return play(false);
  }

  /**
   * Goes to a frame, forwards or backwards, and draws it. The first frame has no picture.
   *
   * @param frame from {@link #firstFrame} to {@link #lastFrame}
   * @throws IllegalArgumentException if the movie has no such frame
   */
  public void seek(int frame) {
    if (frame < firstFrame() || frame > lastFrame()) {
      throw new IllegalArgumentException(
          "The movie runs from frame "
              + firstFrame()
              + " to "
              + lastFrame()
              + ", and has no frame "
              + frame
              + ".");
    }
    timeline.seek(frame);
    emulator.follow(timeline, frame > firstFrame());
  }

  /** {@return what the movie's hashes say so far} */
  public Check check() {
    return switch (timeline.verdict().kind()) {
      case UNVERIFIED -> Check.UNVERIFIED;
      case PENDING -> Check.PENDING;
      case VERIFIED -> Check.VERIFIED;
      case DIFFERS -> Check.DIFFERS;
    };
  }

  /** {@return the same as a sentence, which names the first checkpoint that differs} */
  public String explainCheck() {
    return timeline.verdict().sentence();
  }

  private boolean play(boolean visible) {
    if (frame() == lastFrame()) {
      return false;
    }
    timeline.play(visible);
    emulator.follow(timeline, visible);
    return true;
  }
}

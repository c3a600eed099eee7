package twinpad.web.input;

import twinpad.nes.InputWord;
import twinpad.nes.ppu.Picture;

/** The light gun, aimed by mouse or touch. */
final class Zapper {
  /** A real trigger stays closed for about a tenth of a second, however short the pull. */
  private static final int SHORTEST_PULL = 5;

  private int x = -1;
  private int y = -1;
  private boolean pulled;
  private int framesOfPull;

  /** The picture runs from -1 to 1. Anywhere else is away from the screen. */
  void aim(double across, double down, boolean trigger) {
    x = (int) Math.floor((across + 1) / 2 * Picture.WIDTH);
    y = (int) Math.floor((down + 1) / 2 * Picture.HEIGHT);
    if (trigger && !pulled) {
      framesOfPull = SHORTEST_PULL;
    }
    pulled = trigger;
  }

  /** The first seat that aims has the one Zapper of a shared game, so an idle one must let go. */
  void putDown() {
    aim(-2, -2, false);
  }

  int read() {
    boolean trigger = pulled || framesOfPull > 0;
    framesOfPull = Math.max(0, framesOfPull - 1);
    return InputWord.zapper(x, y, trigger);
  }
}

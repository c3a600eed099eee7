package twinpad.web.input;

import twinpad.machine.Buttons;
import twinpad.machine.Game;

/** The light gun or the paddle, aimed by mouse or touch. */
final class LightGun {
  /** A real trigger stays closed for about a tenth of a second, however short the pull. */
  private static final int SHORTEST_PULL = 5;

  private double across = -2;
  private double down = -2;
  private boolean pulled;
  private int framesOfPull;

  /** The picture runs from -1 to 1. Anywhere else is away from the screen. */
  void aim(double across, double down, boolean trigger) {
    this.across = across;
    this.down = down;
    if (trigger && !pulled) {
      framesOfPull = SHORTEST_PULL;
    }
    pulled = trigger;
  }

  /**
   * The first seat that aims has the one light gun of a shared game, so an idle one must let go.
   */
  void putDown() {
    aim(-2, -2, false);
  }

  int read(Game game) {
    boolean trigger = pulled || framesOfPull > 0;
    framesOfPull = Math.max(0, framesOfPull - 1);
    int x = (int) Math.floor((across + 1) / 2 * game.pictureWidth());
    int y = (int) Math.floor((down + 1) / 2 * game.pictureHeight());
    Buttons buttons = game.buttons();
    return buttons.lightGunPluggedIn()
        ? buttons.lightGun(x, y, trigger)
        : buttons.paddle(x, trigger);
  }
}

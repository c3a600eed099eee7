package twinpad.web.input;

/** One pad, between the devices that press it at any moment and the console that reads it. */
final class HeldPad {
  static final int A = 1;
  static final int B = 2;
  static final int SELECT = 4;
  static final int START = 8;
  static final int UP = 16;
  static final int DOWN = 32;
  static final int LEFT = 64;
  static final int RIGHT = 128;

  /** A button that is held with turbo has its bit this much higher. */
  static final int TURBO_SHIFT = 8;

  /** Two frames down and two up, because many games read the pad on every other frame only. */
  private static final int TURBO_PERIOD = 4;

  private int turboPhase;
  private int held;
  private int pressedSinceRead;
  private int newestDirections;

  void hold(int buttons) {
    int pressed = buttons & ~held;
    held = buttons;
    pressedSinceRead |= pressed;
    turboPhase = (pressed >> TURBO_SHIFT) != 0 ? 0 : turboPhase;
    rememberNewest(pressed, UP | DOWN);
    rememberNewest(pressed, LEFT | RIGHT);
  }

  private void rememberNewest(int pressed, int axis) {
    if ((pressed & axis) != 0) {
      newestDirections = (newestDirections & ~axis) | Integer.lowestOneBit(pressed & axis);
    }
  }

  /** The buttons for the next frame. A tap that began and ended since the last one still counts. */
  int read() {
    int buttons = held | pressedSinceRead;
    pressedSinceRead = 0;
    buttons |= turboPhase < TURBO_PERIOD / 2 ? buttons >> TURBO_SHIFT : 0;
    turboPhase = (turboPhase + 1) % TURBO_PERIOD;
    return oneWay(oneWay(buttons & 0xFF, UP | DOWN), LEFT | RIGHT);
  }

  // A real pad cannot press opposite directions, and some games crash when they see both.
  private int oneWay(int buttons, int axis) {
    return (buttons & axis) == axis ? (buttons & ~axis) | (newestDirections & axis) : buttons;
  }
}

package twinpad.web.input;

/** One pad, between the devices that press it at any moment and the console that reads it. */
final class Pad {
  static final int A = 1;
  static final int B = 2;
  static final int SELECT = 4;
  static final int START = 8;
  static final int UP = 16;
  static final int DOWN = 32;
  static final int LEFT = 64;
  static final int RIGHT = 128;

  private int held;
  private int pressedSinceRead;
  private int newestDirections;

  /** The directions of a stick or a thumb that is pushed past these distances from the centre. */
  static int directions(double x, double y, double thresholdX, double thresholdY) {
    return (x < -thresholdX ? LEFT : x > thresholdX ? RIGHT : 0)
        | (y < -thresholdY ? UP : y > thresholdY ? DOWN : 0);
  }

  void hold(int buttons) {
    int pressed = buttons & ~held;
    held = buttons;
    pressedSinceRead |= pressed;
    rememberNewest(pressed, UP | DOWN);
    rememberNewest(pressed, LEFT | RIGHT);
  }

  private void rememberNewest(int pressed, int axis) {
    if ((pressed & axis) != 0) {
      newestDirections = (newestDirections & ~axis) | Integer.lowestOneBit(pressed & axis);
    }
  }

  int held() {
    return held;
  }

  /** The buttons for the next frame. A tap that began and ended since the last one still counts. */
  int read() {
    int buttons = held | pressedSinceRead;
    pressedSinceRead = 0;
    return oneWay(oneWay(buttons, UP | DOWN), LEFT | RIGHT);
  }

  // A real pad cannot press opposite directions, and some games crash when they see both.
  private int oneWay(int buttons, int axis) {
    return (buttons & axis) == axis ? (buttons & ~axis) | (newestDirections & axis) : buttons;
  }
}

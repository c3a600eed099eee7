package twinpad.web.input;

/** What a thumb presses. Positions run from -1 to 1 across a zone of the touch pad. */
final class TouchZones {
  private static final double DEAD_CENTRE = 0.2;

  /** tan 30 degrees: a diagonal takes 30 degrees of the circle, and a straight direction 60. */
  private static final double DIAGONAL_SLOPE = 0.577;

  /** Where the style sheet puts the centre of A. B lies opposite. */
  private static final double A_X = 0.52;

  private static final double A_Y = -0.2;

  /** A little more than a button's drawn radius, since a thumb is wider than its centre. */
  private static final double REACH = 0.55;

  private static final double BETWEEN_BUTTONS = 0.22;

  private TouchZones() {}

  static int buttons(String zone, double x, double y) {
    return switch (zone) {
      case "cross" -> way(x, y, HeldPad.LEFT, HeldPad.RIGHT) | way(y, x, HeldPad.UP, HeldPad.DOWN);
      case "faces" -> face(x, y, HeldPad.A) | face(-x, -y, HeldPad.B);
      case "select" -> HeldPad.SELECT;
      case "start" -> HeldPad.START;
      default -> 0;
    };
  }

  private static int way(double along, double across, int low, int high) {
    double threshold = Math.max(DEAD_CENTRE, Math.abs(across) * DIAGONAL_SLOPE);
    return along < -threshold ? low : along > threshold ? high : 0;
  }

  private static int face(double x, double y, int button) {
    return within(x - A_X, y - A_Y, REACH) || within(x, y, BETWEEN_BUTTONS) ? button : 0;
  }

  private static boolean within(double x, double y, double radius) {
    return x * x + y * y < radius * radius;
  }
}

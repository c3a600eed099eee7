package twinpad.web.input;

/** What a thumb presses. Positions run from -1 to 1 across the zone that it first touched. */
final class TouchZones {
  private static final double DEAD_CENTRE = 0.2;

  /** tan 30 degrees: a diagonal takes 30 degrees of the circle, and a straight direction 60. */
  private static final double DIAGONAL_SLOPE = 0.577;

  private static final double BETWEEN_BUTTONS = 0.14;

  private TouchZones() {}

  static int buttons(String zone, double x, double y) {
    return switch (zone) {
      case "cross" ->
          Pad.directions(
              x,
              y,
              Math.max(DEAD_CENTRE, Math.abs(y) * DIAGONAL_SLOPE),
              Math.max(DEAD_CENTRE, Math.abs(x) * DIAGONAL_SLOPE));
      case "faces" -> (x < BETWEEN_BUTTONS ? Pad.B : 0) | (x > -BETWEEN_BUTTONS ? Pad.A : 0);
      case "select" -> Pad.SELECT;
      case "start" -> Pad.START;
      default -> 0;
    };
  }
}

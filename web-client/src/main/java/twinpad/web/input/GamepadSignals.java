package twinpad.web.input;

import java.util.HashSet;
import java.util.Set;

/**
 * Names what is held on a gamepad of any make: {@code b3} for a button, {@code a2+} and {@code a2-}
 * for the ends of an axis, and {@code hU}, {@code hR}, {@code hD} and {@code hL} for a hat.
 */
final class GamepadSignals {
  /** An axis arrives multiplied by this, which makes a hat's eight positions whole numbers. */
  private static final int FULL = 28;

  private static final int HAT_STEP = 2 * FULL / 7;
  private static final String HAT_WAYS = "URDL";

  /** Browsers show a hat as an axis that rests beyond its end, and goes clockwise from -1, up. */
  private int hatAxis = -1;

  Set<String> held(int pressed, byte[] axes) {
    Set<String> held = new HashSet<>();
    for (int button = 0; button < Integer.SIZE; button++) {
      if (((pressed >> button) & 1) != 0) {
        held.add("b" + button);
      }
    }
    for (int axis = 0; axis < axes.length; axis++) {
      int value = axes[axis];
      if (value >= FULL + HAT_STEP / 2) {
        hatAxis = axis;
      } else if (axis == hatAxis) {
        int position = (value + FULL + HAT_STEP / 2) / HAT_STEP;
        held.add("h" + HAT_WAYS.charAt((position / 2) & 3));
        held.add("h" + HAT_WAYS.charAt(((position + 1) / 2) & 3));
      } else if (Math.abs(value) > FULL / 2) {
        held.add("a" + axis + (value > 0 ? "+" : "-"));
      }
    }
    return held;
  }

  static String label(String signal) {
    String rest = signal.substring(1);
    return switch (signal.charAt(0)) {
      case 'b' -> "Button " + rest;
      case 'a' -> "Axis " + rest;
      default -> "Hat " + "↑→↓←".charAt(HAT_WAYS.indexOf(rest));
    };
  }
}

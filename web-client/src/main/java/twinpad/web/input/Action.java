package twinpad.web.input;

import java.util.ArrayList;
import java.util.List;

/** What a key or a gamepad's button can be bound to. The names are stored with the bindings. */
public enum Action {
  UP("Up", Pad.UP),
  DOWN("Down", Pad.DOWN),
  LEFT("Left", Pad.LEFT),
  RIGHT("Right", Pad.RIGHT),
  B("B", Pad.B),
  A("A", Pad.A),
  SELECT("Select", Pad.SELECT),
  START("Start", Pad.START),
  TURBO_B("Turbo B", Pad.B << Pad.TURBO_SHIFT),
  TURBO_A("Turbo A", Pad.A << Pad.TURBO_SHIFT),
  PAUSE("Pause", 0),
  REWIND("Rewind (hold)", 0),
  HURRY("Fast-forward (hold)", 0),
  STEP_BACK("Previous frame", 0),
  STEP_FORWARD("Next frame", 0),
  QUICK_SAVE("Quick save", 0),
  QUICK_LOAD("Quick load", 0),
  MUTE("Mute", 0),
  SCREENSHOT("Screenshot", 0),
  FULL_SCREEN("Full screen", 0),
  HELP("List the keys", 0);

  final String label;

  /** What it holds on a {@link Pad}; nothing for a hot key. */
  final int buttons;

  Action(String label, int buttons) {
    this.label = label;
    this.buttons = buttons;
  }

  /** The eight buttons of a real pad. */
  static List<Action> pad() {
    return List.of(UP, DOWN, LEFT, RIGHT, B, A, SELECT, START);
  }

  /** The action of this name in a list, which is empty if there is none. */
  static List<Action> named(String name) {
    List<Action> found = new ArrayList<>(List.of(values()));
    found.removeIf(action -> !action.name().equals(name));
    return found;
  }
}

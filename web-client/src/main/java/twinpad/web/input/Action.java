package twinpad.web.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Buttons;
import twinpad.machine.Game;

/** What a key or a gamepad's button can be bound to. The names are stored with the bindings. */
public enum Action {
  UP("Up", HeldPad.UP),
  DOWN("Down", HeldPad.DOWN),
  LEFT("Left", HeldPad.LEFT),
  RIGHT("Right", HeldPad.RIGHT),
  B("B", HeldPad.B),
  A("A", HeldPad.A),
  SELECT("Select", HeldPad.SELECT),
  START("Start", HeldPad.START),
  TURBO_B("Turbo B", HeldPad.B << HeldPad.TURBO_SHIFT),
  TURBO_A("Turbo A", HeldPad.A << HeldPad.TURBO_SHIFT),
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
  HELP("List the keys", 0),
  NEXT_SIDE("Next side of the disk", 0),
  MICROPHONE("Microphone (hold)", 0),
  COIN("Insert a coin", 0),
  SERVICE("Service button", 0),
  STEP_1(1),
  STEP_2(2),
  STEP_3(3),
  STEP_4(4),
  STEP_5(5),
  STEP_6(6),
  STEP_7(7),
  STEP_8(8),
  STEP_9(9),
  STEP_10(10),
  STEP_11(11),
  STEP_12(12);

  final String label;

  /** What it holds on a {@link HeldPad}; nothing for a hot key. */
  final int buttons;

  /** Its place on a mat, counted from 0, or -1. */
  private final int sensor;

  Action(String label, int buttons) {
    this.label = label;
    this.buttons = buttons;
    sensor = -1;
  }

  Action(int numberOnMat) {
    label = "Mat " + numberOnMat;
    buttons = 0;
    sensor = numberOnMat - 1;
  }

  /** The controls that it holds on one of the game's {@link Accessories}; 0 if it holds none. */
  int controlsOn(Buttons game) {
    return switch (this) {
      case MICROPHONE -> game.microphone();
      case COIN -> game.coin(0);
      case SERVICE -> game.service();
      default -> game.step(sensor);
    };
  }

  /** Whether it is for a device that few games have. The first release had none of those. */
  boolean isForAccessory() {
    return compareTo(NEXT_SIDE) >= 0;
  }

  boolean isOfUseIn(@Nullable Game game) {
    return !isForAccessory()
        || (game != null
            && (this == NEXT_SIDE ? game.diskSides() > 0 : controlsOn(game.buttons()) != 0));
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

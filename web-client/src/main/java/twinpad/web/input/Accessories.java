package twinpad.web.input;

import java.util.HashMap;
import java.util.Map;
import twinpad.machine.Buttons;

/** The switches beside the pads: a microphone, an arcade cabinet's coin and service, and a mat. */
final class Accessories {
  private static final Action[] ACTIONS = Action.values();

  /** Games look at these less often than at a pad, and listen for a noise that lasts. */
  private static final int SHORTEST_PRESS = 4;

  private static final int SHORTEST_NOISE = 45;

  private static final class Switch {
    boolean held;
    int framesLeft;
  }

  private final Map<Action, Switch> switches = new HashMap<>();

  void hold(Action action, boolean down) {
    Switch pressed = switches.computeIfAbsent(action, any -> new Switch());
    pressed.held = down;
    if (down) {
      pressed.framesLeft = action == Action.MICROPHONE ? SHORTEST_NOISE : SHORTEST_PRESS;
    }
  }

  void release() {
    switches.values().forEach(each -> each.held = false);
  }

  /** The controls for the next frame. */
  int read(Buttons game) {
    int controls = 0;
    for (int i = 0; i < ACTIONS.length && !switches.isEmpty(); i++) {
      Switch pressed = switches.get(ACTIONS[i]);
      if (pressed != null && (pressed.held || pressed.framesLeft > 0)) {
        pressed.framesLeft = Math.max(0, pressed.framesLeft - 1);
        controls |= ACTIONS[i].controlsOn(game);
      }
    }
    return controls;
  }
}

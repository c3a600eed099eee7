package twinpad.web.input;

import java.util.ArrayList;
import java.util.List;

/** Gamepads in the standard layout. Each takes the first free pad, and returns to it. */
final class Gamepads {
  private static final double STICK_THRESHOLD = 0.5;

  /** By the standard layout's button number: the four faces, four shoulders, and so on. */
  private static final int[] BUTTONS = {
    Pad.B,
    Pad.A,
    Pad.B,
    Pad.A,
    0,
    0,
    0,
    0,
    Pad.SELECT,
    Pad.START,
    0,
    0,
    Pad.UP,
    Pad.DOWN,
    Pad.LEFT,
    Pad.RIGHT
  };

  private static final int UNPLUGGED = -1;

  private static final class Port {
    int slot = UNPLUGGED;
    String name = "";
    int buttons;
  }

  private final List<Port> ports = new ArrayList<>();

  Gamepads(int count) {
    for (int i = 0; i < count; i++) {
      ports.add(new Port());
    }
  }

  /** Returns the pad that the gamepad in this slot of the browser's list takes, or -1. */
  int plug(int slot, String name) {
    unplug(slot);
    int chosen = -1;
    for (int pad = ports.size() - 1; pad >= 0; pad--) {
      boolean returning = chosen >= 0 && ports.get(chosen).name.equals(name);
      if (ports.get(pad).slot == UNPLUGGED && (!returning || ports.get(pad).name.equals(name))) {
        chosen = pad;
      }
    }
    if (chosen >= 0) {
      ports.get(chosen).slot = slot;
      ports.get(chosen).name = name;
    }
    return chosen;
  }

  void unplug(int slot) {
    for (Port port : ports) {
      if (port.slot == slot) {
        port.slot = UNPLUGGED;
        port.buttons = 0;
      }
    }
  }

  void update(int slot, int pressed, double x, double y) {
    int buttons = Pad.directions(x, y, STICK_THRESHOLD, STICK_THRESHOLD);
    for (int button = 0; button < BUTTONS.length; button++) {
      buttons |= ((pressed >> button) & 1) * BUTTONS[button];
    }
    for (Port port : ports) {
      if (port.slot == slot) {
        port.buttons = buttons;
      }
    }
  }

  int buttons(int pad) {
    return ports.get(pad).buttons;
  }

  void release() {
    ports.forEach(port -> port.buttons = 0);
  }
}

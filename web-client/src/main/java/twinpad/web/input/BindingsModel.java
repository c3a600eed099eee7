package twinpad.web.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Game;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/** Devices and their bindings as the page shows them. */
final class BindingsModel {
  /** Keys are bound by position, and labelled with what this keyboard prints there. */
  private final Map<String, String> printed = new HashMap<>();

  private List<Action> listed = new ArrayList<>();

  BindingsModel() {
    setGame(null);
    labelKeys(
        "ArrowUp ↑ ArrowDown ↓ ArrowLeft ← ArrowRight → Comma , Period . ShiftLeft Shift"
            + " ShiftRight Shift NumpadEnter Enter");
  }

  /** Says whether that changes the lists. */
  boolean setGame(@Nullable Game game) {
    List<Action> before = listed;
    listed = new ArrayList<>(List.of(Action.values()));
    listed.removeIf(action -> !action.isOfUseIn(game));
    return !listed.equals(before);
  }

  boolean lists(Action action) {
    return listed.contains(action);
  }

  void labelKeys(String pairs) {
    StringTokenizer words = new StringTokenizer(pairs, " ");
    while (words.countTokens() >= 2) {
      printed.put(words.nextToken(), words.nextToken());
    }
  }

  Model panel(List<Device> devices, Device chosen) {
    List<Model> rows = new ArrayList<>();
    for (int index = 0; index < devices.size(); index++) {
      Device device = devices.get(index);
      if (device.slot != Device.UNPLUGGED) {
        rows.add(
            new Model()
                .put(Key.ID, Integer.toString(index))
                .put(Key.NAME, device.name)
                .put(Key.PLAYER, device.player)
                .put(Key.PLAYER_LABEL, "Player of " + device.name)
                .put(Key.CHOSEN, device.equals(chosen)));
      }
    }
    return help(chosen).put(Key.DEVICES, rows).put(Key.NAME, chosen.name);
  }

  Model help(Device device) {
    List<Model> buttons = new ArrayList<>();
    List<Model> hotKeys = new ArrayList<>();
    for (Action action : listed) {
      String signals = labels(device, action);
      (action.buttons == 0 ? hotKeys : buttons)
          .add(
              new Model()
                  .put(Key.ID, action.name())
                  .put(Key.ACTION, action.label)
                  .put(Key.SIGNALS, signals)
                  .put(Key.BIND_LABEL, "Bind " + action.label + ", now " + signals));
    }
    return new Model()
        .put(Key.BUTTONS, buttons)
        .put(Key.HOT_KEYS, hotKeys)
        .put(Key.HINT, hint(device));
  }

  /** Enough to start playing, as in "↑↓←→ move · Z = B · X = A · Enter = Start · F1 = all keys". */
  private String hint(Device device) {
    StringBuilder hint = new StringBuilder();
    for (Action way : List.of(Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)) {
      hint.append(labels(device, way));
    }
    hint.append(" move");
    for (Action action : List.of(Action.B, Action.A, Action.START, Action.HELP)) {
      hint.append(" · " + labels(device, action) + " = ");
      hint.append(action == Action.HELP ? "all keys" : action.label);
    }
    return hint.toString();
  }

  /** Says that a signal has been taken from an action, and what that action has left. */
  String loss(Device device, String signal, Action action) {
    return label(device, signal)
        + " was "
        + action.label
        + " on "
        + device.name
        + ", which now has "
        + labels(device, action)
        + " for that.";
  }

  String describe(Device device) {
    if (!device.isKeyboard()) {
      return device.name;
    }
    List<String> keys = new ArrayList<>();
    for (Action action : Action.pad()) {
      keys.add(labels(device, action) + " for " + action.label);
    }
    return String.join(", ", keys);
  }

  private String labels(Device device, Action action) {
    Set<String> labels = new LinkedHashSet<>();
    for (String signal : device.signalsOf(action)) {
      labels.add(label(device, signal));
    }
    return labels.isEmpty() ? "none" : String.join(" / ", labels);
  }

  private String label(Device device, String signal) {
    String plain = signal.replace("Key", "").replace("Digit", "");
    return device.isKeyboard() ? printed.getOrDefault(signal, plain) : GamepadSignals.label(signal);
  }

  /** Which keys the page is to keep from the browser. */
  static Model keys(List<Device> devices, boolean any) {
    Model bound = new Model();
    for (Device device : devices) {
      if (device.isKeyboard() && device.player != Device.NO_PLAYER) {
        for (Action action : Action.values()) {
          device.signalsOf(action).forEach(code -> bound.putData(code, code));
        }
      }
    }
    return new Model().put(Key.ANY, any).put(Key.BOUND, bound);
  }

  static Model prompt(Device device, List<Action> asked) {
    String what = device.isKeyboard() ? "Press the key for " : "Press and let go the button for ";
    return new Model()
        .put(Key.OPEN, !asked.isEmpty())
        .put(Key.TEXT, asked.isEmpty() ? "" : what + asked.get(0).label);
  }
}

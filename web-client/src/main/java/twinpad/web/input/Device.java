package twinpad.web.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/**
 * A gamepad or a set of keys. A signal is one thing on it that can be held: a key's position, such
 * as {@code KeyX}, or one of the {@link GamepadSignals}.
 */
final class Device {
  static final int NO_PLAYER = -1;
  static final int KEYBOARD = -1;
  static final int UNPLUGGED = -2;
  private static final String VERSION = "2";

  /** It knew no accessories, so those have their usual keys where these are free. */
  private static final String FIRST_VERSION = "1";

  final String name;
  final Set<String> down = new HashSet<>();
  final GamepadSignals signals = new GamepadSignals();

  /** A gamepad's place in the browser's list. */
  int slot;

  int player;

  private final String usual;
  private final Map<String, Action> bindings = new LinkedHashMap<>();

  /** The usual bindings are signals and actions in turn: {@code "KeyX=A KeyZ=B"}. */
  Device(String name, int slot, int player, String usual) {
    this.name = name;
    this.slot = slot;
    this.player = player;
    this.usual = usual;
    reset();
  }

  boolean isKeyboard() {
    return slot == KEYBOARD;
  }

  void reset() {
    bindings.clear();
    readBindings(new StringTokenizer(usual, " ="));
  }

  @Nullable Action actionOf(String signal) {
    return player == NO_PLAYER ? null : bindings.get(signal);
  }

  List<String> signalsOf(Action action) {
    List<String> found = new ArrayList<>(bindings.keySet());
    found.removeIf(signal -> bindings.get(signal) != action);
    return found;
  }

  /** The signal loses its other use, and the action its other signals. */
  void bind(String signal, Action action) {
    clear(action);
    bindings.put(signal, action);
  }

  void clear(Action action) {
    signalsOf(action).forEach(bindings::remove);
  }

  void forget(String signal) {
    bindings.remove(signal);
  }

  int buttons() {
    int buttons = 0;
    for (String signal : down) {
      Action action = actionOf(signal);
      buttons |= action == null ? 0 : action.buttons;
    }
    return buttons;
  }

  /** The version, the player and the bindings: {@code "2 0 KeyX=A KeyZ=B"}. */
  String toText() {
    StringBuilder text = new StringBuilder(VERSION + " " + player);
    bindings.forEach((signal, action) -> text.append(" " + signal + "=" + action.name()));
    return text.toString();
  }

  /** Gamepads of one make share this text but not a player, so only a keyboard's is read. */
  void readText(String text) {
    StringTokenizer words = new StringTokenizer(text, " =");
    String version = words.countTokens() >= 2 ? words.nextToken() : "";
    if (version.equals(VERSION) || version.equals(FIRST_VERSION)) {
      int stored = Integer.parseInt(words.nextToken());
      player = isKeyboard() ? stored : player;
      reset();
      bindings.values().removeIf(action -> version.equals(VERSION) || !action.isForAccessory());
      readBindings(words);
    }
  }

  private void readBindings(StringTokenizer words) {
    while (words.countTokens() >= 2) {
      String signal = words.nextToken();
      Action.named(words.nextToken()).forEach(action -> bindings.put(signal, action));
    }
  }
}

package twinpad.web.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.web.store.Preferences;

/** The two sets of keys, and each gamepad that has been plugged in, with what is stored of them. */
final class DeviceList {
  private static final String FIRST_KEYS =
      "ArrowUp=UP ArrowDown=DOWN ArrowLeft=LEFT ArrowRight=RIGHT KeyZ=B KeyX=A ShiftLeft=SELECT"
          + " ShiftRight=SELECT Enter=START NumpadEnter=START KeyC=TURBO_B KeyV=TURBO_A KeyP=PAUSE"
          + " Backspace=REWIND Space=HURRY Comma=STEP_BACK Period=STEP_FORWARD F2=QUICK_SAVE"
          + " F4=QUICK_LOAD KeyM=MUTE F9=SCREENSHOT KeyF=FULL_SCREEN F1=HELP Digit3=NEXT_SIDE"
          + " KeyN=MICROPHONE Digit5=COIN Digit4=SERVICE Digit6=STEP_1 Digit7=STEP_2 Digit8=STEP_3"
          + " Digit9=STEP_4 KeyY=STEP_5 KeyU=STEP_6 KeyI=STEP_7 KeyO=STEP_8 KeyH=STEP_9 KeyJ=STEP_10"
          + " KeyK=STEP_11 KeyL=STEP_12";
  private static final String SECOND_KEYS =
      "KeyW=UP KeyS=DOWN KeyA=LEFT KeyD=RIGHT KeyG=B KeyH=A KeyT=SELECT KeyY=START";

  /** The Gamepad API's standard layout, with the first stick and a hat as the cross as well. */
  private static final String GAMEPAD =
      "b12=UP b13=DOWN b14=LEFT b15=RIGHT a1-=UP a1+=DOWN a0-=LEFT a0+=RIGHT hU=UP hD=DOWN hL=LEFT"
          + " hR=RIGHT b0=B b2=B b1=A b3=A b8=SELECT b9=START b4=TURBO_B b5=TURBO_A";

  final List<Device> all = new ArrayList<>();
  private final Preferences preferences;

  DeviceList(Preferences preferences) {
    this.preferences = preferences;
    all.add(new Device("Keyboard", Device.KEYBOARD, 0, FIRST_KEYS));
    all.add(new Device("Second set of keys", Device.KEYBOARD, Device.NO_PLAYER, SECOND_KEYS));
  }

  void recall() {
    all.forEach(device -> device.readText(preferences.bindings(device.name)));
  }

  /** Gamepads of one make cannot be told apart, so they share their bindings. */
  void store(Device device) {
    preferences.setBindings(device.name, device.toText());
    recall();
  }

  /** The player's own choice, which for a gamepad is kept apart from what its make shares. */
  void choosePlayer(Device device, int player) {
    device.player = player;
    if (!device.isKeyboard()) {
      preferences.setPlayerOf(device.name, ordinal(device), player);
    }
  }

  /** How many gamepads of the same make were plugged in before this one. */
  private int ordinal(Device gamepad) {
    int ordinal = 0;
    for (int i = 0; i < all.indexOf(gamepad); i++) {
      ordinal += all.get(i).slot >= 0 && all.get(i).name.equals(gamepad.name) ? 1 : 0;
    }
    return ordinal;
  }

  /**
   * A gamepad takes the player that was chosen for it, or that it had earlier in this visit, or
   * else the first free one.
   */
  Device plug(int slot, String name) {
    Device gamepad = new Device(name, Device.UNPLUGGED, 0, GAMEPAD);
    for (Device earlier : all) {
      if (earlier.slot == Device.UNPLUGGED && earlier.name.equals(name)) {
        gamepad.player = earlier.player;
        all.remove(earlier);
        break;
      }
    }
    for (int next = 0; next < Controls.PLAYERS && hasGamepad(gamepad.player); next++) {
      gamepad.player = next;
    }
    gamepad.slot = slot;
    gamepad.readText(preferences.bindings(name));
    all.add(gamepad);
    gamepad.player =
        Math.min(
            Controls.PLAYERS - 1, preferences.playerOf(name, ordinal(gamepad), gamepad.player));
    return gamepad;
  }

  private boolean hasGamepad(int player) {
    for (Device device : all) {
      if (device.slot >= 0 && device.player == player) {
        return true;
      }
    }
    return false;
  }

  /**
   * Finds something to play with for a player who has nothing: a device that is spare, a gamepad
   * before the keys. Null if all are needed.
   */
  @Nullable Device equip(int player) {
    Device spare = null;
    int served = 0;
    for (Device device : all) {
      if (device.slot != Device.UNPLUGGED) {
        if (device.player == player) {
          return device;
        }
        boolean idle = device.player == Device.NO_PLAYER;
        spare = idle || ((served >> device.player) & 1) != 0 ? device : spare;
        served |= idle ? 0 : 1 << device.player;
      }
    }
    if (spare != null) {
      spare.player = player;
      store(spare);
    }
    return spare;
  }
}

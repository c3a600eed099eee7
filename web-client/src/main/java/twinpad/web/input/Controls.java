package twinpad.web.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.machine.Game;
import twinpad.web.store.Preferences;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** Turns keys, gamepads and touches into hot keys, and into what each local player holds. */
public final class Controls {
  public static final int PLAYERS = 4;
  public static final int ALL_PLAYERS = (1 << PLAYERS) - 1;

  private final Page page;
  private final Notices notices;
  private final DeviceList devices;
  private final Binder binder;
  private final HeldPad[] pads = {new HeldPad(), new HeldPad(), new HeldPad(), new HeldPad()};
  private final Map<Action, Consumer<Boolean>> hotKeys = new HashMap<>();
  private final Map<Integer, Integer> touches = new HashMap<>();
  private final LightGun lightGun = new LightGun();

  private final Accessories accessories = new Accessories();
  private @Nullable Game game;

  private int players = ALL_PLAYERS;
  private int consoleButtons;
  private int shown;

  public Controls(Page page, Notices notices, Preferences preferences, DoubleSupplier clock) {
    this.page = page;
    this.notices = notices;
    devices = new DeviceList(preferences);
    binder = new Binder(page, notices, devices, clock, this::release);
  }

  public Binder binder() {
    return binder;
  }

  public void on(Action hotKey, Runnable pressed) {
    onHeld(
        hotKey,
        down -> {
          if (down) {
            pressed.run();
          }
        });
  }

  /** The listener hears the key go down and come up. */
  public void onHeld(Action hotKey, Consumer<Boolean> listener) {
    hotKeys.put(hotKey, listener);
  }

  /** A bit for each player who is in the game. The others' devices work for the first. */
  public void setPlayers(int present) {
    players = present;
    update();
  }

  /** Gives a player a device if need be, and says what they play with. */
  public String equip(int player) {
    Device device = devices.equip(player);
    binder.publish();
    return device == null
        ? "Plug in a gamepad for player " + (player + 1) + "."
        : "Player " + (player + 1) + " plays with: " + binder.describe(device) + ".";
  }

  @JSExport
  public void key(String code, boolean down) {
    for (Device device : devices.all) {
      if (device.isKeyboard()) {
        signal(device, code, down);
      }
    }
    update();
  }

  @JSExport
  public void plug(int slot, String name) {
    remove(slot);
    int player = devices.plug(slot, name).player;
    notices.news(
        player == Device.NO_PLAYER
            ? "Gamepad connected. It is turned off under Controls."
            : "Gamepad connected, for player " + (player + 1) + ".");
    binder.publish();
  }

  @JSExport
  public void unplug(int slot) {
    remove(slot);
    notices.news("Gamepad disconnected.");
    binder.publish();
  }

  private void remove(int slot) {
    gamepad(slot, 0, new byte[0]);
    for (Device device : devices.all) {
      device.slot = device.slot == slot ? Device.UNPLUGGED : device.slot;
    }
  }

  /** {@code pressed} has a bit for each button; see {@link GamepadSignals} for the axes. */
  @JSExport
  public void gamepad(int slot, int pressed, byte[] axes) {
    for (Device device : devices.all) {
      if (device.slot == slot) {
        holdOnly(device, device.signals.held(pressed, axes));
      }
    }
    update();
  }

  private void holdOnly(Device device, Set<String> signals) {
    for (String signal : new ArrayList<>(device.down)) {
      signal(device, signal, signals.contains(signal));
    }
    signals.forEach(signal -> signal(device, signal, true));
  }

  private void signal(Device device, String signal, boolean down) {
    boolean changed = down ? device.down.add(signal) : device.down.remove(signal);
    if (changed && !binder.hears(device, signal, down)) {
      Action action = device.actionOf(signal);
      if (action != null) {
        act(action, down);
      }
    }
  }

  private void act(Action action, boolean down) {
    Consumer<Boolean> hotKey = hotKeys.get(action);
    if (hotKey != null) {
      hotKey.accept(down);
    } else if (action.isForAccessory()) {
      accessories.hold(action, down);
    }
  }

  /** A button on the page stands for an {@link Action}. */
  @JSExport
  public void hold(String action, boolean down) {
    Action.named(action).forEach(each -> act(each, down));
  }

  @JSExport
  public void tap(String action) {
    hold(action, true);
    hold(action, false);
  }

  @JSExport
  public void touch(int pointer, String zone, double x, double y) {
    int buttons = TouchZones.buttons(zone, x, y);
    if ((buttons & ~touches.getOrDefault(pointer, 0)) != 0) {
      page.show(View.TOUCHED, new Model());
    }
    touches.put(pointer, buttons);
    update();
  }

  @JSExport
  public void lift(int pointer) {
    touches.remove(pointer);
    update();
  }

  public void setGame(@Nullable Game game) {
    this.game = game;
    binder.setGame(game);
  }

  /** The picture runs from -1 to 1 each way. */
  @JSExport
  public void aim(double x, double y, boolean trigger) {
    lightGun.aim(x, y, trigger);
  }

  /** The page has lost the focus, and will not hear what is let go from now on. */
  @JSExport
  public void release() {
    devices.all.forEach(device -> holdOnly(device, Set.of()));
    touches.clear();
    lightGun.putDown();
    accessories.release();
    update();
  }

  /** Presses Reset or Power, or changes the disk, for one frame. */
  public void pressOnConsole(int button) {
    consoleButtons |= button;
  }

  /** What a local player holds for the next frame. */
  public int read(int player) {
    int controls = pads[player].read();
    if (player == 0) {
      controls |=
          consoleButtons
              | (game != null ? lightGun.read(game) | accessories.read(game.buttons()) : 0);
      consoleButtons = 0;
    }
    return controls;
  }

  private void update() {
    int[] held = new int[PLAYERS];
    for (int buttons : touches.values()) {
      held[0] |= buttons;
    }
    for (Device device : devices.all) {
      int player = Math.max(0, device.player);
      held[((players >> player) & 1) * player] |= binder.isListening() ? 0 : device.buttons();
    }
    int all = 0;
    for (int player = 0; player < PLAYERS; player++) {
      pads[player].hold(held[player]);
      all |= held[player] | (held[player] >> HeldPad.TURBO_SHIFT);
    }
    if (all != shown) {
      shown = all;
      page.show(View.PAD, new Model().put(Key.HELD, all));
    }
  }
}

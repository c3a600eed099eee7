package twinpad.web.input;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.teavm.jso.JSExport;
import twinpad.web.view.Model;
import twinpad.web.view.Notices;
import twinpad.web.view.Page;

/** Turns keys, gamepads and touches into what each local seat holds on the next frame. */
public final class Controls {
  public static final int SEATS = 4;

  /** Keys go by their position on the keyboard, whatever letter they carry. */
  private static final Map<String, Integer> KEYS =
      Map.of(
          "KeyX", Pad.A,
          "KeyZ", Pad.B,
          "ShiftLeft", Pad.SELECT,
          "ShiftRight", Pad.SELECT,
          "Enter", Pad.START,
          "NumpadEnter", Pad.START,
          "ArrowUp", Pad.UP,
          "ArrowDown", Pad.DOWN,
          "ArrowLeft", Pad.LEFT,
          "ArrowRight", Pad.RIGHT);

  private final Page page;
  private final Notices notices;
  private final Pad[] pads = {new Pad(), new Pad(), new Pad(), new Pad()};
  private final Gamepads gamepads = new Gamepads(SEATS);
  private final Map<String, Consumer<Boolean>> hotKeys = new HashMap<>();
  private final Set<String> keysDown = new HashSet<>();
  private final Map<Integer, Integer> touches = new HashMap<>();
  private final Zapper zapper = new Zapper();
  private boolean zapperAttached;
  private boolean solo = true;
  private int consoleButtons;

  public Controls(Page page, Notices notices) {
    this.page = page;
    this.notices = notices;
  }

  public void bind(String code, Runnable pressed) {
    bindHeld(
        code,
        down -> {
          if (down) {
            pressed.run();
          }
        });
  }

  /** The action hears the key go down and come up. */
  public void bindHeld(String code, Consumer<Boolean> action) {
    hotKeys.put(code, action);
  }

  /** Tells the page which keys to keep from the browser. */
  public void publishKeys() {
    Model bound = new Model();
    KEYS.keySet().forEach(code -> bound.put(code, true));
    hotKeys.keySet().forEach(code -> bound.put(code, true));
    page.show("keys", bound);
  }

  /** Alone, each gamepad has its own pad. In a shared game all devices play the one seat. */
  public void setSolo(boolean alone) {
    solo = alone;
    update();
  }

  @JSExport
  public void key(String code, boolean down) {
    if (!(down ? keysDown.add(code) : keysDown.remove(code))) {
      return;
    }
    Consumer<Boolean> hotKey = hotKeys.get(code);
    if (hotKey != null) {
      hotKey.accept(down);
    }
    update();
  }

  @JSExport
  public void plug(int slot, String name) {
    int pad = gamepads.plug(slot, name);
    notices.news(
        pad < 0
            ? "All four pads are taken."
            : solo ? "Gamepad connected as pad " + (pad + 1) + "." : "Gamepad connected.");
  }

  @JSExport
  public void unplug(int slot) {
    gamepads.unplug(slot);
    notices.news("Gamepad disconnected.");
    update();
  }

  /** {@code pressed} has a bit for each of the gamepad's buttons; x and y are its first stick. */
  @JSExport
  public void gamepad(int slot, int pressed, double x, double y) {
    gamepads.update(slot, pressed, x, y);
    update();
  }

  @JSExport
  public void touch(int pointer, String zone, double x, double y) {
    touches.put(pointer, TouchZones.buttons(zone, x, y));
    update();
  }

  @JSExport
  public void lift(int pointer) {
    touches.remove(pointer);
    update();
  }

  public void setZapper(boolean attached) {
    zapperAttached = attached;
  }

  /** The picture runs from -1 to 1 each way. */
  @JSExport
  public void aim(double x, double y, boolean trigger) {
    if (zapperAttached) {
      zapper.aim(x, y, trigger);
    }
  }

  /** The page has lost the focus, and will not hear what is let go from now on. */
  @JSExport
  public void release() {
    Set.copyOf(keysDown).forEach(code -> key(code, false));
    touches.clear();
    zapper.putDown();
    gamepads.release();
    update();
  }

  /** Presses Reset or Power for one frame. */
  public void pressOnConsole(int button) {
    consoleButtons |= button;
  }

  /** What a local seat holds for the next frame. */
  public int read(int seat) {
    int controls = pads[seat].read();
    if (seat == 0) {
      controls |= consoleButtons | (zapperAttached ? zapper.read() : 0);
      consoleButtons = 0;
    }
    return controls;
  }

  private void update() {
    int first = 0;
    for (String code : keysDown) {
      first |= KEYS.getOrDefault(code, 0);
    }
    for (int buttons : touches.values()) {
      first |= buttons;
    }
    for (int seat = 1; seat < SEATS; seat++) {
      pads[seat].hold(solo ? gamepads.buttons(seat) : 0);
      first |= solo ? 0 : gamepads.buttons(seat);
    }
    first |= gamepads.buttons(0);
    if (first != pads[0].held()) {
      pads[0].hold(first);
      page.show("pad", new Model().put("held", first));
    }
  }
}

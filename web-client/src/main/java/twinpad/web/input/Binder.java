package twinpad.web.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.machine.Game;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** The Controls panel: who plays with which device, and press-to-bind. */
public final class Binder {
  /**
   * A trigger rests at the low end of its axis, so that end only counts once it has been let go and
   * the high end has not followed within this time.
   */
  private static final double TRIGGER_MILLIS = 250;

  private final Page page;
  private final Notices notices;
  private final DeviceList devices;
  private final DoubleSupplier clock;
  private final Runnable releaseAll;
  private final BindingsModel model = new BindingsModel();

  /** The actions that are still to be pressed for. */
  private final List<Action> asked = new ArrayList<>();

  private Device chosen;
  private String lastBound = "";
  private String lowEnd = "";
  private double lowEndCountsAt = Double.POSITIVE_INFINITY;

  Binder(
      Page page, Notices notices, DeviceList devices, DoubleSupplier clock, Runnable releaseAll) {
    this.page = page;
    this.notices = notices;
    this.devices = devices;
    this.clock = clock;
    this.releaseAll = releaseAll;
    chosen = devices.all.get(0);
  }

  /** Only the actions that the game has a device for are listed. */
  void setGame(@Nullable Game game) {
    if (model.setGame(game)) {
      publish();
    }
  }

  /** The preferences have been read. */
  public void recall() {
    devices.recall();
    publish();
  }

  /** Keys and what is printed on them, in turn: {@code "KeyZ w KeyX x"}. */
  @JSExport
  public void labelKeys(String pairs) {
    model.labelKeys(pairs);
    publish();
  }

  @JSExport
  public void choose(String index) {
    chosen = deviceAt(index);
    publish();
  }

  @JSExport
  public void setPlayer(String index, String player) {
    releaseAll.run();
    chosen = deviceAt(index);
    devices.choosePlayer(chosen, Integer.parseInt(player));
    store();
  }

  private Device deviceAt(String index) {
    return devices.all.get(Integer.parseInt(index));
  }

  @JSExport
  public void listen(String action) {
    ask(Action.named(action));
  }

  /** Asks for the eight buttons of a pad, one after the other. */
  @JSExport
  public void listenToAll() {
    ask(Action.pad());
  }

  private void ask(List<Action> actions) {
    // A gamepad keeps what it holds, or an axis that rests off its centre would seem pressed anew.
    if (chosen.isKeyboard()) {
      releaseAll.run();
    }
    asked.clear();
    asked.addAll(actions);
    lastBound = "";
    publish();
  }

  /** Leaves the action that is asked for without a signal. */
  @JSExport
  public void clear() {
    if (isListening()) {
      chosen.clear(asked.remove(0));
      store();
    }
  }

  @JSExport
  public void cancel() {
    asked.clear();
    publish();
  }

  @JSExport
  public void reset() {
    releaseAll.run();
    chosen.reset();
    store();
  }

  boolean isListening() {
    return !asked.isEmpty();
  }

  /** Says whether the signal was taken for binding, and so means nothing else. */
  boolean hears(Device device, String signal, boolean down) {
    boolean listening = isListening();
    if (listening && device.equals(chosen) && !chosen.down.contains(lastBound)) {
      boolean low = !device.isKeyboard() && signal.endsWith("-");
      if (down && low) {
        lowEnd = signal;
        lowEndCountsAt = Double.POSITIVE_INFINITY;
      } else if (down) {
        bind(signal);
      } else if (signal.equals(lowEnd)) {
        lowEndCountsAt = clock.getAsDouble() + TRIGGER_MILLIS;
      }
    }
    return listening;
  }

  public void tick(double now) {
    if (now >= lowEndCountsAt) {
      bind(lowEnd);
    }
  }

  private void bind(String signal) {
    lowEnd = "";
    lowEndCountsAt = Double.POSITIVE_INFINITY;
    if (!isListening()) {
      return;
    }
    for (Device other : devices.all) {
      Action former = other.actionOf(signal);
      if (former != null && (other.equals(chosen) || (other.isKeyboard() && chosen.isKeyboard()))) {
        other.forget(signal);
        devices.store(other);
        // Nothing is lost for an action that is about to be asked for, or that the page does not
        // list.
        if ((!other.equals(chosen) || !asked.contains(former)) && model.lists(former)) {
          notices.news(model.loss(other, signal, former));
        }
      }
    }
    chosen.bind(signal, asked.remove(0));
    lastBound = signal;
    if (!isListening() && chosen.isKeyboard()) {
      devices.all.forEach(device -> device.down.remove(signal));
    }
    store();
  }

  private void store() {
    devices.store(chosen);
    publish();
  }

  String describe(Device device) {
    return model.describe(device);
  }

  void publish() {
    if (chosen.slot == Device.UNPLUGGED) {
      chosen = devices.all.get(0);
      asked.clear();
    }
    page.show(View.BINDINGS, model.panel(devices.all, chosen));
    page.show(View.HELP, model.help(devices.all.get(0)));
    page.show(View.KEYS, BindingsModel.keys(devices.all, isListening() && chosen.isKeyboard()));
    page.show(View.LISTENING, BindingsModel.prompt(chosen, asked));
  }
}

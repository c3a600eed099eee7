package twinpad.nes.controllers;

import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import twinpad.nes.InputWord;
import twinpad.nes.Setting;
import twinpad.nes.SettingValues;
import twinpad.nes.ppu.LightSensor;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** $4016 and $4017: the strobe, and the shift registers of what is plugged in. */
public final class ControllerPorts implements Stateful {
  /** What a Four Score sends after each port's two pads, first bit lowest. */
  private static final int FIRST_SIGNATURE = 0x08;

  private static final int SECOND_SIGNATURE = 0x04;
  private static final int LONG_AGO = -2;

  /** The microphone hears a tone of about 440 Hz. */
  private static final int TONE_BITS = 11;

  /**
   * Scattered input changes within 2 to this power cycles, starting this far into the frame: in the
   * picture, in every region.
   */
  private static final int SCATTER_BITS = 14;

  private static final int SCATTER_START = 8192;

  /** 2 to the 32 over the golden ratio, whose multiples spread evenly. */
  private static final int SCATTER_STEP = 0x9E3779B1;

  private final Controllers controllers;
  private final LightSensor sensor;
  private final @Nullable Accessory accessory;
  private final boolean arcade;
  private final boolean scattered;

  /** D0 of each port, then D1 of each. Ones enter from the top. */
  private final int[] shifters = {~0xFF, ~0xFF, ~0xFF, ~0xFF};

  private boolean strobeWritten;
  private boolean strobe;
  private int lastReadAt = LONG_AGO;
  private int lastPort;
  private int lastBits;

  /**
   * What the pads hold now. It outlasts a frame, and so is state, only where input is scattered.
   */
  @Derived private int pads;

  /** The frame's input. */
  @Derived private int comingPads;

  @Derived private int padsChangeAt;

  @Derived private boolean trigger;
  @Derived private boolean microphone;
  @Derived private int tonePhase;
  @Derived private boolean polled;
  @Derived private @Nullable IntSupplier replayDevice;

  public ControllerPorts(Controllers controllers, LightSensor sensor) {
    this(controllers, sensor, SettingValues.NONE);
  }

  public ControllerPorts(Controllers controllers, LightSensor sensor, SettingValues settings) {
    this.controllers = controllers;
    this.sensor = sensor;
    accessory = Accessory.of(controllers, settings, sensor);
    arcade = settings.get(Setting.VS_PPU) != 0;
    scattered = settings.get(Setting.SCATTERED_INPUT) != 0;
  }

  /** Takes the pads from this device, at each rising edge of the strobe, instead of the input. */
  public void attachReplayDevice(IntSupplier device) {
    replayDevice = device;
  }

  /** Whether the game read a port in this frame. A frame in which it did not is a lag frame. */
  public boolean polled() {
    return polled;
  }

  public void startFrame(long input) {
    startFrame(input, 0, 0);
  }

  /**
   * The frame's number keeps a game that listens at the same cycle of each from hearing no tone.
   * Overclocking puts {@code extraCycles} at its start.
   */
  public void startFrame(long input, int frame, int extraCycles) {
    int shared = InputWord.shared(input);
    comingPads = (int) input;
    padsChangeAt =
        scattered
            ? extraCycles + SCATTER_START + ((frame * SCATTER_STEP) >>> (32 - SCATTER_BITS))
            : 0;
    runTo(0);
    trigger = (shared & InputWord.TRIGGER) != 0;
    polled = false;
    sensor.aim(controllers == Controllers.ZAPPER ? InputWord.aim(shared) : -1);
    microphone = (shared & InputWord.MICROPHONE) != 0;
    tonePhase = frame;
    if (accessory != null) {
      accessory.startFrame(shared);
    }
  }

  /** Lets the pads take the frame's input, if its moment has come by this cycle. */
  public void runTo(int clock) {
    pads = replayDevice == null && clock >= padsChangeAt ? comingPads : pads;
  }

  /** Makes the cycle {@code clock} time 0. */
  public void endFrame(int clock) {
    runTo(padsChangeAt);
    lastReadAt = Math.max(lastReadAt - clock, LONG_AGO);
  }

  public void writeStrobe(int value) {
    strobeWritten = (value & 1) != 0;
    if (accessory != null) {
      accessory.output(value & 7);
    }
  }

  /** Whether {@link #putCycle} has nothing to do. */
  public boolean settled() {
    return strobe == strobeWritten;
  }

  /** The strobe pin follows its register only as a put cycle starts. */
  public void putCycle() {
    strobe = strobeWritten;
    if (strobe && replayDevice != null) {
      pads = replayDevice.getAsInt();
    }
    load();
  }

  /** Whether a read of this port depends on the picture, so that the PPU must catch up first. */
  public boolean seesLight(int port) {
    return port == 1 && controllers == Controllers.ZAPPER && !arcade;
  }

  /** The same for a write of the strobe, with which the Vs. System's gun looks. */
  public boolean strobeSeesLight() {
    return arcade && controllers == Controllers.ZAPPER;
  }

  /** The bits of a {@link #read} that nothing drives. */
  public int openBits() {
    return arcade ? 0 : 0xE0;
  }

  /** Reads in consecutive cycles look like one long read to the controller. */
  public int read(int port, int clock) {
    polled = true;
    runTo(clock);
    if (seesLight(port)) {
      return (sensor.lit() ? 0 : 0x08) | (trigger ? 0x10 : 0);
    }
    if (port != lastPort || clock != lastReadAt + 1) {
      if (strobe) {
        load();
      }
      int second = controllers == Controllers.FAMICOM_FOUR ? shift(2 + port) : 0;
      lastBits =
          accessory != null ? accessory.read(port, shift(port)) : shift(port) | (second << 1);
    }
    lastPort = port;
    lastReadAt = clock;
    return microphone && port == 0
        ? lastBits | ((((clock >> TONE_BITS) + tonePhase) & 1) << 2)
        : lastBits;
  }

  private int shift(int wire) {
    int bit = shifters[wire] & 1;
    shifters[wire] >>= 1;
    return bit;
  }

  private void load() {
    int masks = accessory != null ? accessory.load(pads) : pads;
    for (int wire = 0; wire < shifters.length; wire++) {
      shifters[wire] = ~0xFF | InputWord.pad(masks, wire);
    }
    if (controllers == Controllers.FOUR_SCORE) {
      shifters[0] = chain(0, FIRST_SIGNATURE);
      shifters[1] = chain(1, SECOND_SIGNATURE);
    }
  }

  private int chain(int port, int signature) {
    return InputWord.pad(pads, port)
        | (InputWord.pad(pads, port + 2) << 8)
        | (signature << 16)
        | 0xFF000000;
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("shifters", shifters, Integer.MIN_VALUE, -1);
    strobeWritten = state.flag("strobeWritten", strobeWritten);
    strobe = state.flag("strobe", strobe);
    lastReadAt = state.range("lastReadAt", lastReadAt, LONG_AGO, 0);
    lastPort = state.upTo("lastPort", lastPort, 1);
    lastBits = state.u8("lastBits", lastBits);
    if (scattered) {
      pads = state.i32("pads", pads);
    }
    if (accessory != null) {
      state.part("accessory", accessory);
    }
  }
}

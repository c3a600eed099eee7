package twinpad.nes.expansion;

import twinpad.nes.apu.Divider;
import twinpad.nes.apu.Voice;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/** VRC6's two pulses and sawtooth. They mix linearly, and a pulse is as loud as the console's. */
public final class Vrc6Sound implements Stateful {
  private static final int CHANNELS = 3;
  private static final int SAW = 2;
  private static final int SAW_STEPS = 14;
  private static final int ENABLED = 0x8000;
  private static final float UNIT = Voice.FULL_PULSE / 15;

  private final Voice voice;
  private final Divider[] timers = {new Divider(1), new Divider(1), new Divider(1)};
  private final int[] controls = new int[CHANNELS];

  /** Twelve bits, under the enable bit. */
  private final int[] periods = new int[CHANNELS];

  private final int[] steps = new int[CHANNELS];

  /** $9003: halts all channels, or speeds them up 16 or 256 times. */
  private int scale;

  public Vrc6Sound(Voice voice) {
    this.voice = voice;
  }

  public void write(int channel, int register, int value) {
    switch (register) {
      case 0 -> controls[channel] = value;
      case 1 -> periods[channel] = (periods[channel] & 0xFF00) | value;
      case 2 -> periods[channel] = (periods[channel] & 0xFF) | (value << 8);
      default -> scale = channel == 0 ? value & 7 : scale;
    }
    steps[channel] = enabled(channel) ? steps[channel] : 0;
  }

  public void run(int from, int to) {
    for (int time = from; time < to; ) {
      int cycles = to - time;
      if (voice.audible()) {
        voice.set(time, UNIT * (pulse(0) + pulse(1) + saw()));
        for (int channel = 0; channel < CHANNELS; channel++) {
          cycles = running(channel) ? Math.min(cycles, timers[channel].left()) : cycles;
        }
      }
      for (int channel = 0; channel < CHANNELS; channel++) {
        if (running(channel)) {
          int taken = timers[channel].advance(cycles, period(channel));
          steps[channel] = (steps[channel] + taken) % (channel == SAW ? SAW_STEPS : 16);
        }
      }
      time += cycles;
    }
  }

  private int pulse(int channel) {
    int control = controls[channel];
    return enabled(channel) && 15 - steps[channel] <= (control >= 0x80 ? 15 : control >> 4)
        ? control & 15
        : 0;
  }

  /** An eight-bit accumulator gains the rate on every other step. Its top five bits are heard. */
  private int saw() {
    return (((steps[SAW] >> 1) * (controls[SAW] & 0x3F)) & 0xFF) >> 3;
  }

  private int period(int channel) {
    return ((periods[channel] & 0xFFF) >> ((scale & 4) != 0 ? 8 : (scale & 2) << 1)) + 1;
  }

  private boolean enabled(int channel) {
    return (periods[channel] & ENABLED) != 0;
  }

  private boolean running(int channel) {
    return enabled(channel) && (scale & 1) == 0;
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("controls", controls, 0, 0xFF);
    state.ints("periods", periods, 0, 0xFFFF);
    state.ints("steps", steps, 0, 15);
    scale = state.upTo("scale", scale, 7);
    timers[0].visit(state, "pulse1Timer", 0x1000);
    timers[1].visit(state, "pulse2Timer", 0x1000);
    timers[SAW].visit(state, "sawTimer", 0x1000);
  }
}

package twinpad.nes.expansion;

import twinpad.nes.apu.Voice;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The 5B's YM2149: three square waves with a shared noise and envelope, on a scale of 1.5 dB steps.
 */
public final class Sunsoft5bSound implements Stateful {
  private static final int CHANNELS = 3;
  private static final int NOISE = 3;
  private static final int ENVELOPE = 4;
  private static final int TICK = 16;
  private static final int MIXER = 7;
  private static final int FIRST_VOLUME = 8;
  private static final int SHAPE = 13;
  private static final int RAMP = 32;

  /** Volume 12 is 1.3 dB below the console's loudest pulse, so volume 15 is this far above. */
  private static final double FULL_DECIBELS = 7.7;

  @Derived private final float[] levels = new float[RAMP];
  private final Voice voice;
  private final int[] registers = new int[16];

  /** Cycles since each tone, the noise and the envelope last stepped. */
  private final int[] elapsed = new int[5];

  private int selected;
  private int tones;
  private int noise = 1;

  /** Steps since the envelope started. It repeats after two ramps. */
  private int envelopeStep;

  public Sunsoft5bSound(Voice voice) {
    this.voice = voice;
    for (int step = 2; step < RAMP; step++) {
      levels[step] =
          (float) (Voice.FULL_PULSE * Math.pow(10, (FULL_DECIBELS - 1.5 * (RAMP - 1 - step)) / 20));
    }
  }

  public void select(int value) {
    selected = value;
  }

  public void write(int value) {
    if (selected < registers.length) {
      registers[selected] = value;
    }
    if (selected == SHAPE) {
      envelopeStep = 0;
      elapsed[ENVELOPE] = 0;
    }
  }

  public void run(int from, int to) {
    for (int time = from; time < to; ) {
      int cycles = to - time;
      if (voice.audible()) {
        voice.set(time, output(0) + output(1) + output(2));
        for (int channel = 0; channel < CHANNELS; channel++) {
          cycles = Math.min(cycles, cyclesUntilChange(channel));
        }
      }
      advance(cycles);
      time += cycles;
    }
  }

  private float output(int channel) {
    int gates = (tones | registers[MIXER]) & (-(noise & 1) | (registers[MIXER] >> 3));
    int volume = registers[FIRST_VOLUME + channel];
    if (((gates >> channel) & 1) == 0) {
      return 0;
    }
    return levels[(volume & 0x10) != 0 ? envelope() : 2 * (volume & 15) + 1];
  }

  private int cyclesUntilChange(int channel) {
    int volume = registers[FIRST_VOLUME + channel] & 0x1F;
    int off = volume == 0 ? ~0 : registers[MIXER] >> channel;
    int cycles = (off & 1) == 0 ? cyclesUntilStep(channel) : Integer.MAX_VALUE;
    cycles = (off & 8) == 0 ? Math.min(cycles, cyclesUntilStep(NOISE)) : cycles;
    return volume >= 0x10 ? Math.min(cycles, cyclesUntilStep(ENVELOPE)) : cycles;
  }

  /** The shape's bits are continue, attack, alternate and hold. */
  private int envelope() {
    int shape = registers[SHAPE];
    boolean rising = (shape & 4) != 0;
    if (envelopeStep >= RAMP) {
      rising ^= (shape & 2) != 0;
      if (!envelopeRepeats()) {
        return (shape & 8) != 0 && rising ? RAMP - 1 : 0;
      }
    }
    return rising ? envelopeStep % RAMP : RAMP - 1 - envelopeStep % RAMP;
  }

  private boolean envelopeRepeats() {
    return (registers[SHAPE] & 9) == 8;
  }

  private void advance(int cycles) {
    for (int channel = 0; channel < CHANNELS; channel++) {
      tones ^= (steps(channel, cycles) & 1) << channel;
    }
    for (int left = steps(NOISE, cycles); left > 0; left--) {
      noise = (noise >> 1) | (((noise ^ (noise >> 3)) & 1) << 16);
    }
    int reached = envelopeStep + steps(ENVELOPE, cycles);
    envelopeStep = envelopeRepeats() ? reached % (2 * RAMP) : Math.min(reached, RAMP);
  }

  /** A counter counts up, so a period shorter than its count ends at once. */
  private int steps(int generator, int cycles) {
    int over = cycles - cyclesUntilStep(generator);
    if (over < 0) {
      elapsed[generator] += cycles;
      return 0;
    }
    int period = period(generator);
    elapsed[generator] = over % period;
    return 1 + over / period;
  }

  private int cyclesUntilStep(int generator) {
    return Math.max(period(generator) - elapsed[generator], 1);
  }

  private int period(int generator) {
    return switch (generator) {
      case NOISE -> 2 * TICK * Math.max(registers[6] & 0x1F, 1);
      case ENVELOPE -> TICK * Math.max(registers[11] | (registers[12] << 8), 1);
      default ->
          TICK * Math.max(registers[2 * generator] | ((registers[2 * generator + 1] & 15) << 8), 1);
    };
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("registers", registers, 0, 0xFF);
    state.ints("elapsed", elapsed, 0, TICK * 0xFFFF);
    selected = state.u8("selected", selected);
    tones = state.upTo("tones", tones, 7);
    noise = state.upTo("noise", noise, 0x1FFFF);
    envelopeStep = state.upTo("envelopeStep", envelopeStep, 2 * RAMP - 1);
  }
}

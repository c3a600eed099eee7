package twinpad.nes.expansion;

import twinpad.nes.apu.Voice;
import twinpad.state.Derived;
import twinpad.state.StateVisitor;
import twinpad.state.Stateful;

/**
 * The Disk System's one channel: a wave of 64 steps, whose pitch a second table bends, and an
 * envelope for each (NESdev wiki, "FDS audio"). All of it moves once in 16 cycles.
 */
public final class DiskSound implements Stateful {
  private static final int TICK = 16;
  private static final int STEPS = 64;
  private static final int FULL_GAIN = 32;

  /** The two envelopes, and the two pitch registers. */
  private static final int WAVE = 0;

  private static final int BEND = 1;

  /** Bits above a pitch. The second stops both envelopes, or makes the bend step on every tick. */
  private static final int HALTED = 0x8000;

  private static final int SPECIAL = 0x4000;

  /** Bits of an envelope's register. */
  private static final int FIXED = 0x80;

  private static final int RISING = 0x40;

  /** In $4089: the wave can be written, and the output is held. */
  private static final int WRITABLE = 0x80;

  private static final int LONGEST_ENVELOPE = 8 * 64 * 256;

  /** At full volume the wave swings 2.4 times as far as the console's pulse. */
  private static final float UNIT = 2.4f * Voice.FULL_PULSE / (63 * FULL_GAIN);

  /** What a low-pass filter at 2 kHz lets through of a step in one tick. */
  private static final float SMOOTHING = 0.106f;

  private final Voice voice;
  private final int[] wave = new int[STEPS];
  private final int[] bends = new int[STEPS / 2];
  private final int[] pitches = {HALTED, HALTED};
  private final int[] envelopes = {FIXED, FIXED};
  private final int[] gains = new int[2];
  private final int[] envelopeTimers = new int[2];
  private int envelopeSpeed = 0xE8;
  private int master;
  private int untilTick = TICK;

  /** Six bits of step, above 18 and 12 bits of fraction. */
  private int wavePhase;

  private int bendPhase;

  /** From -64 to 63. */
  private int bend;

  /** The volume takes up its envelope's gain only at the start of the wave. */
  private int volume;

  private int output;
  @Derived private float smoothed;

  public DiskSound(Voice voice) {
    this.voice = voice;
  }

  public int read(int address, int openBus) {
    if (address < 0x4080) {
      return (openBus & 0xC0) | wave[(master & WRITABLE) != 0 ? address % STEPS : wavePhase >> 18];
    }
    return switch (address) {
      case 0x4090 -> (openBus & 0xC0) | gains[WAVE];
      case 0x4091 -> (wavePhase >> 12) & 0xFF;
      case 0x4092 -> (openBus & 0xC0) | gains[BEND];
      case 0x4097 -> bend & 0x7F;
      default -> openBus;
    };
  }

  public void write(int address, int value) {
    if (address < 0x4080 && (master & WRITABLE) != 0) {
      wave[address % STEPS] = value & 63;
    }
    int unit = (address >> 2) & 1;
    switch (address) {
      case 0x4080, 0x4084 -> {
        envelopes[unit] = value;
        gains[unit] = (value & FIXED) != 0 ? value & 63 : gains[unit];
        envelopeTimers[unit] = 0;
        volume = gains[WAVE] == 0 ? 0 : volume;
      }
      case 0x4082, 0x4086 -> pitches[unit] = (pitches[unit] & 0xFF00) | value;
      case 0x4083, 0x4087 -> {
        pitches[unit] = (pitches[unit] & 0xFF) | (value << 8);
        wavePhase = halted(WAVE) ? 0 : wavePhase;
        bendPhase &= halted(BEND) ? ~0x1FFF : ~0;
      }
      case 0x4085 -> bend = value << 25 >> 25;
      case 0x4088 -> {
        if (halted(BEND)) {
          bends[bendPhase >> 13] = value & 7;
          bendPhase = (bendPhase + 0x2000) & 0x3FFFF;
        }
      }
      case 0x4089 -> master = value;
      case 0x408A -> envelopeSpeed = value;
      default -> {}
    }
  }

  public void run(int from, int to) {
    int time = from + untilTick;
    for (; time <= to; time += TICK) {
      tick();
      if (voice.audible()) {
        float level = UNIT * output * 2 / (2 + (master & 3));
        float rest = level - smoothed;
        smoothed = Math.abs(rest) < UNIT ? level : smoothed + SMOOTHING * rest;
        voice.set(time, smoothed);
      }
    }
    untilTick = time - to;
  }

  private void tick() {
    boolean enveloped = (pitches[WAVE] & (HALTED | SPECIAL)) == 0 && envelopeSpeed != 0;
    tickEnvelope(WAVE, enveloped);
    tickEnvelope(BEND, enveloped);
    if (!halted(BEND)) {
      tickBend();
    }
    int next = halted(WAVE) ? 0 : wavePhase + (pitches[WAVE] & 0xFFF) * pitchFactor();
    wavePhase = next & 0xFFFFFF;
    if (next > wavePhase || wavePhase >> 18 == 0) {
      volume = Math.min(gains[WAVE], FULL_GAIN);
    }
    if ((master & WRITABLE) == 0) {
      output = wave[wavePhase >> 18] * volume;
    }
  }

  private void tickEnvelope(int unit, boolean running) {
    int control = envelopes[unit];
    if (!running || (control & FIXED) != 0) {
      envelopeTimers[unit] = 0;
      return;
    }
    int period = 8 * ((control & 63) + 1) * (envelopeSpeed + 1);
    envelopeTimers[unit] += TICK;
    if (envelopeTimers[unit] >= period) {
      envelopeTimers[unit] %= period;
      int gain = gains[unit];
      gains[unit] =
          (control & RISING) != 0 ? gain + (gain < FULL_GAIN ? 1 : 0) : Math.max(gain - 1, 0);
    }
  }

  /** The entries 0 to 7 mean +0, +1, +2, +4, back to 0, -4, -2 and -1. */
  private void tickBend() {
    int next = bendPhase + ((pitches[BEND] & SPECIAL) != 0 ? 0x1000 : pitches[BEND] & 0xFFF);
    if (next >> 12 != bendPhase >> 12) {
      int entry = bends[bendPhase >> 13];
      int change = entry < 4 ? (1 << entry) >> 1 : -(0x80 >> entry);
      bend = entry == 4 ? 0 : (bend + change) << 25 >> 25;
    }
    bendPhase = next & 0x3FFFF;
  }

  /** In 64ths of the pitch. The odd rounding is the chip's. */
  private int pitchFactor() {
    int product = bend * gains[BEND];
    boolean roundsUp = (product & 15) != 0 && (product & 0x800) == 0;
    return ((product + (roundsUp ? 0x420 : 0x400)) >> 4) & 0xFF;
  }

  private boolean halted(int unit) {
    return (pitches[unit] & HALTED) != 0;
  }

  @Override
  public void visit(StateVisitor state) {
    state.ints("wave", wave, 0, 63);
    state.ints("bends", bends, 0, 7);
    state.ints("pitches", pitches, 0, 0xFFFF);
    state.ints("envelopes", envelopes, 0, 0xFF);
    state.ints("gains", gains, 0, 63);
    state.ints("envelopeTimers", envelopeTimers, 0, LONGEST_ENVELOPE);
    envelopeSpeed = state.u8("envelopeSpeed", envelopeSpeed);
    master = state.u8("master", master);
    untilTick = state.range("untilTick", untilTick, 1, TICK);
    wavePhase = state.upTo("wavePhase", wavePhase, 0xFFFFFF);
    bendPhase = state.upTo("bendPhase", bendPhase, 0x3FFFF);
    bend = state.range("bend", bend, -64, 63);
    volume = state.upTo("volume", volume, FULL_GAIN);
    output = state.upTo("output", output, 63 * FULL_GAIN);
  }
}

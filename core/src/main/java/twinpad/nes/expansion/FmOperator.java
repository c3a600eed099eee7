package twinpad.nes.expansion;

import twinpad.state.Derived;

/**
 * One operator of a VRC7 channel: a sine wave under an envelope. It follows the YM2413's documented
 * rates and levels, not its exact arithmetic. Attenuation counts steps of 0.375 dB.
 */
@Derived
final class FmOperator {
  /** Samples after which tremolo (3.7 Hz) and vibrato (6.1 Hz) both repeat. */
  static final int LFO_PERIOD = 13_440 * 64;

  private static final int TREMOLO_PERIOD = 13_440;
  private static final int TREMOLO_DEPTH = 13;
  private static final int SILENCE = 128;
  private static final int SINE_BITS = 10;
  private static final int PHASE_BITS = 20;
  private static final int MODULATOR = 0;

  private static final int ATTACK = 0;
  private static final int DECAY = 1;
  private static final int SUSTAIN = 2;
  private static final int RELEASE = 3;

  /** The share of the remaining attenuation that an attack removes for each step of its rate. */
  private static final float ATTACK_CURVE = 0.457f;

  private final Tables tables;
  private final int role;
  private final float[] rates = new float[4];

  private int frequency;
  private int multiplier;
  private int octave;
  private int baseAttenuation;
  private int sustainLevel;
  private boolean tremolo;
  private boolean vibrato;
  private boolean rectified;
  private float feedback;

  private boolean keyed;
  private int stage = RELEASE;
  private float attenuation = SILENCE;
  private int phase;
  private float last;
  private float beforeLast;

  /** {@code role} is 0 for a modulator and 1 for a carrier, their order in a patch. */
  FmOperator(Tables tables, int role) {
    this.tables = tables;
    this.role = role;
  }

  /** {@code pitch} is the octave over nine bits of frequency. */
  void configure(int[] patch, int pitch, int volume, boolean sustainPedal) {
    int mode = patch[role];
    frequency = pitch & 0x1FF;
    octave = pitch >> 9;
    multiplier = tables.doubledMultipliers[mode & 15];
    tremolo = (mode & 0x80) != 0;
    vibrato = (mode & 0x40) != 0;
    rectified = (patch[3] & (8 << role)) != 0;
    feedback = role == MODULATOR && (patch[3] & 7) != 0 ? (1 << (patch[3] & 7)) / 128f : 0;
    int scaling = patch[2 + role] >> 6;
    int byPitch = Math.max(tables.keyLevels[frequency >> 5] - 8 * (7 - octave), 0);
    baseAttenuation =
        (role == MODULATOR ? 2 * (patch[2] & 0x3F) : 8 * volume)
            + (scaling == 0 ? 0 : (byPitch << scaling) >> 2);
    sustainLevel = 8 * (patch[6 + role] >> 4);

    int speedUp = pitch >> ((mode & 0x10) != 0 ? 8 : 10);
    boolean holds = (mode & 0x20) != 0;
    int release = patch[6 + role] & 15;
    rates[ATTACK] =
        patch[4 + role] >= 0xF0 ? SILENCE : rate(patch[4 + role] >> 4, speedUp) * ATTACK_CURVE;
    rates[DECAY] = rate(patch[4 + role] & 15, speedUp);
    rates[SUSTAIN] = holds ? 0 : rate(release, speedUp);
    rates[RELEASE] =
        role == MODULATOR ? rates[SUSTAIN] : rate(sustainPedal ? 5 : holds ? release : 7, speedUp);
  }

  void key(boolean down) {
    if (down != keyed) {
      keyed = down;
      stage = down ? ATTACK : RELEASE;
      phase = down ? 0 : phase;
    }
  }

  void silence() {
    key(false);
    attenuation = SILENCE;
  }

  boolean silent() {
    return stage != ATTACK && attenuation >= SILENCE;
  }

  /** The next sample, from -1 to 1. A full modulator swings the carrier by four periods. */
  float next(int sampleCount, float modulation) {
    advanceEnvelope();
    int bend = vibrato ? tables.vibrato[(sampleCount >> 10) & 7] * (frequency >> 6) / 2 : 0;
    phase =
        (phase + ((((2 * frequency + bend) * multiplier) << octave) >> 1))
            & ((1 << PHASE_BITS) - 1);
    float shift = 4 * modulation + feedback * (last + beforeLast);
    int index = (phase >> (PHASE_BITS - SINE_BITS)) + (int) (shift * (1 << SINE_BITS));
    float wave = tables.sine[index & ((1 << SINE_BITS) - 1)];
    int total = baseAttenuation + (int) attenuation;
    if (tremolo) {
      total +=
          Math.abs(
              sampleCount % TREMOLO_PERIOD * 2 * TREMOLO_DEPTH / TREMOLO_PERIOD - TREMOLO_DEPTH);
    }
    beforeLast = last;
    last = total >= SILENCE || (rectified && wave < 0) ? 0 : wave * tables.gains[total];
    return last;
  }

  private void advanceEnvelope() {
    if (stage != ATTACK) {
      attenuation = Math.min(attenuation + rates[stage], SILENCE);
      stage = stage == DECAY && attenuation >= sustainLevel ? SUSTAIN : stage;
      return;
    }
    attenuation -= (attenuation + 1) * rates[ATTACK];
    if (attenuation <= 0) {
      attenuation = 0;
      stage = DECAY;
    }
  }

  /** Steps a sample. Rate 1 takes 21 s to fall by 48 dB, and each rate above halves that. */
  private static float rate(int setting, int speedUp) {
    int rate = Math.min(4 * setting + speedUp, 63);
    return setting == 0 ? 0 : ((4 + (rate & 3)) << (rate >> 2)) / 65_536f;
  }

  /** What all operators look up. */
  static final class Tables {
    final int[] doubledMultipliers = {1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 24, 24, 30, 30};
    final int[] keyLevels = {0, 24, 32, 37, 40, 43, 45, 47, 48, 50, 51, 52, 53, 54, 55, 56};
    final int[] vibrato = {0, 1, 2, 1, 0, -1, -2, -1};
    final float[] sine = new float[1 << SINE_BITS];
    final float[] gains = new float[SILENCE];

    Tables() {
      for (int i = 0; i < sine.length; i++) {
        sine[i] = (float) Math.sin(2 * Math.PI * (i + 0.5) / sine.length);
      }
      for (int i = 0; i < gains.length; i++) {
        gains[i] = (float) Math.pow(10, -0.375 * i / 20);
      }
    }
  }
}

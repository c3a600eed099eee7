package twinpad.nes.apu;

import java.util.Arrays;
import twinpad.nes.Region;
import twinpad.state.Derived;

/**
 * Turns steps in level into band-limited samples. Each step adds a windowed sinc to a buffer of
 * differences, which is summed once a frame. None of this is state: blind frames pass it by, and
 * the next audible frame carries on from the last one heard.
 */
@Derived
public final class Synthesizer {
  public static final int DEFAULT_SAMPLE_RATE = 48_000;
  public static final int MAX_SAMPLE_RATE = 192_000;

  private static final int TAPS = 16;
  private static final int PHASES = 128;

  /** The kernel's cut-off, as a share of the sample rate. */
  private static final double CUTOFF = 0.39;

  /** The Famicom's one high-pass filter, which also takes out the constant level. */
  private static final double HIGH_PASS_HERTZ = 37;

  /** Above the longest frame, which a state from a file can make almost two frames long. */
  private static final int MAX_FRAME_CYCLES = 80_000;

  private static final float[] KERNELS = kernels();

  private final float[] kernels = KERNELS;
  private final double cpuHertz;
  private float[] differences = new float[0];
  private float[] samples = new float[0];
  private double samplesPerCycle;
  private float leak;

  /** Where the frame starts within its first sample. */
  private double startOffset;

  /** The cycles at the start of the frame that take no time. */
  private int paused;

  private float sum;
  private int count;
  boolean audible;

  public Synthesizer(Region region) {
    cpuHertz = region.cpuHertz();
    setSampleRate(DEFAULT_SAMPLE_RATE);
  }

  public Voice newVoice() {
    return new Voice(this);
  }

  /** May be changed between any two frames, to follow an audio clock. */
  public void setSampleRate(int hertz) {
    if (hertz < 8000 || hertz > MAX_SAMPLE_RATE) {
      throw new IllegalArgumentException("The sample rate must be from 8 to 192 kHz.");
    }
    samplesPerCycle = hertz / cpuHertz;
    leak = (float) (1 - 2 * Math.PI * HIGH_PASS_HERTZ / hertz);
    int capacity = (int) (MAX_FRAME_CYCLES * samplesPerCycle) + 2 * TAPS;
    if (capacity > differences.length) {
      differences = Arrays.copyOf(differences, capacity);
      samples = Arrays.copyOf(samples, capacity);
    }
  }

  /** The first {@link #count} hold the sound of the last audible frame. */
  public float[] samples() {
    return samples;
  }

  public int count() {
    return count;
  }

  public void startFrame(boolean audible) {
    startFrame(audible, 0);
  }

  /** No source may change in the first {@code paused} cycles. */
  public void startFrame(boolean audible, int paused) {
    this.audible = audible;
    this.paused = paused;
  }

  public void endFrame(int cycles) {
    if (!audible) {
      return;
    }
    double end = startOffset + Math.max(cycles - paused, 0) * samplesPerCycle;
    count = (int) end;
    startOffset = end - count;
    float[] differences = this.differences;
    float level = sum;
    for (int i = 0; i < count; i++) {
      level = level * leak + differences[i];
      differences[i] = 0;
      samples[i] = level;
    }
    // A level that only decays would end among the subnormal numbers, which are slow.
    sum = Math.abs(level) < 1e-10f ? 0 : level;
    for (int i = 0; i <= TAPS; i++) {
      differences[i] = differences[count + i];
      differences[count + i] = 0;
    }
  }

  void addStep(int cycle, float height) {
    int position = (int) ((startOffset + (cycle - paused) * samplesPerCycle) * PHASES);
    int first = position / PHASES;
    int kernel = (position & (PHASES - 1)) * TAPS;
    float[] differences = this.differences;
    float[] kernels = this.kernels;
    for (int tap = 0; tap < TAPS; tap++) {
      differences[first + tap] += height * kernels[kernel + tap];
    }
  }

  /** For each phase, a Blackman-windowed sinc whose taps sum to 1. */
  private static float[] kernels() {
    float[] table = new float[PHASES * TAPS];
    double[] taps = new double[TAPS];
    for (int phase = 0; phase < PHASES; phase++) {
      double total = 0;
      for (int tap = 0; tap < TAPS; tap++) {
        double x = tap + 1 - TAPS / 2.0 - (phase + 0.5) / PHASES;
        double turn = 2 * Math.PI * x / TAPS;
        double window = 0.42 + 0.5 * Math.cos(turn) + 0.08 * Math.cos(2 * turn);
        taps[tap] = window * Math.sin(2 * Math.PI * CUTOFF * x) / x;
        total += taps[tap];
      }
      for (int tap = 0; tap < TAPS; tap++) {
        table[phase * TAPS + tap] = (float) (taps[tap] / total);
      }
    }
    return table;
  }
}

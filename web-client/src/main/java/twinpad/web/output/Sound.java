package twinpad.web.output;

import org.teavm.jso.JSExport;
import twinpad.machine.Machine;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/**
 * Keeps the sound queue short and never empty. The game runs by the system's clock and the
 * loudspeaker by its own, so the console is asked for slightly more or fewer samples a second. A
 * device that is too busy for a short queue gets a longer one.
 */
public final class Sound {
  private static final int USUAL_RATE = 48_000;
  private static final int LOWEST_RATE = 8_000;
  private static final int HIGHEST_RATE = 192_000;
  private static final double SHORTEST_LIMIT_MILLIS = 50;

  /** What an underrun adds to the limit, and the most that underruns add. */
  private static final double GROWTH_MILLIS = 15;

  private static final double MOST_GROWTH_MILLIS = 150;

  /** After so many reports without an underrun, half a minute, one step of that is taken back. */
  private static final int CALM_REPORTS = 120;

  /** A frame of sound, and a little for the timer that makes it. */
  private static final double ARRIVAL_MILLIS = 24;

  /** The mean level to hold, and the level to start at, as parts of the limit. */
  private static final double TARGET = 0.6;

  private static final double START = 0.7;

  /** Corrects an error in under a second, and turns noise into less than two cents of pitch. */
  private static final double CORRECTION_PER_MILLI = 0.0015;

  /** As much as netplay's pacing may bend the speed. */
  private static final double MOST_CORRECTION = 0.02;

  private final Devices devices;
  private int deviceRate = USUAL_RATE;
  private int rate = USUAL_RATE;
  private double deviceLimitMillis = SHORTEST_LIMIT_MILLIS;
  private double grownMillis;
  private int calmReports;
  private boolean running;
  private boolean resting = true;
  private int underruns;
  private double mostQueuedMillis;

  public Sound(Devices devices) {
    this.devices = devices;
  }

  /** The loudspeaker started or stopped. It takes {@code burstMillis} of sound at a time. */
  @JSExport
  public void device(int samplesPerSecond, double burstMillis, boolean isRunning) {
    deviceRate = samplesPerSecond;
    aimAt(samplesPerSecond);
    running = isRunning;
    deviceLimitMillis = Math.max(SHORTEST_LIMIT_MILLIS, 2 * burstMillis + ARRIVAL_MILLIS);
    grow(0);
  }

  private void grow(double millis) {
    grownMillis = Math.max(0, Math.min(MOST_GROWTH_MILLIS, grownMillis + millis));
    calmReports = 0;
    double limit = (deviceLimitMillis + grownMillis) * deviceRate / 1000;
    devices.sizeSoundQueue((int) (limit * START), (int) limit);
  }

  /** The queue's report on the last quarter of a second, in samples. */
  @JSExport
  public void measured(double mean, int most, int underrunsSoFar) {
    if (underrunsSoFar > underruns) {
      grow(GROWTH_MILLIS);
    } else if (++calmReports == CALM_REPORTS) {
      grow(-GROWTH_MILLIS);
    }
    underruns = underrunsSoFar;
    mostQueuedMillis = Math.max(mostQueuedMillis, most * 1000.0 / deviceRate);
    double shortfall = (deviceLimitMillis + grownMillis) * TARGET - mean * 1000 / deviceRate;
    double correction =
        Math.max(-MOST_CORRECTION, Math.min(MOST_CORRECTION, shortfall * CORRECTION_PER_MILLI));
    aimAt(deviceRate * (1 + correction));
  }

  private void aimAt(double samplesPerSecond) {
    rate = (int) Math.max(LOWEST_RATE, Math.min(HIGHEST_RATE, samplesPerSecond));
  }

  /** Plays the frame that the console has just made. */
  public void play(Machine machine) {
    if (running) {
      resting = false;
      devices.queueSound(machine.samples(), machine.sampleCount());
    }
    tune(machine);
  }

  /** Sets the rate at which the console makes its next frame of sound. */
  public void tune(Machine machine) {
    machine.setSampleRate(rate);
  }

  public void rest() {
    if (!resting) {
      resting = true;
      devices.restSound();
    }
  }

  public Model diagnostics() {
    return new Model()
        .put(Key.RUNNING, running)
        .put(Key.DEVICE_RATE, deviceRate)
        .put(Key.RATE, rate)
        .put(Key.UNDERRUNS, underruns)
        .put(Key.MOST_QUEUED_MILLIS, mostQueuedMillis);
  }
}

package twinpad.nes.apu;

/**
 * Runs the five channels' timers through a span in which nothing else changes. The console mixes
 * them on two pins, each with its own curve (NESdev wiki, "APU Mixer"), so each pin is followed
 * from edge to edge. A blind frame takes the whole span in one step.
 */
final class Mixer {
  private final Pulse pulse1;
  private final Pulse pulse2;
  private final Triangle triangle;
  private final Noise noise;
  private final Dmc dmc;
  private final Voice pulsePin;
  private final Voice otherPin;

  Mixer(Apu apu, Synthesizer synthesizer) {
    pulse1 = apu.pulse1;
    pulse2 = apu.pulse2;
    triangle = apu.triangle;
    noise = apu.noise;
    dmc = apu.dmc();
    pulsePin = synthesizer.newVoice();
    otherPin = synthesizer.newVoice();
  }

  boolean audible() {
    return pulsePin.audible();
  }

  void run(int from, int to) {
    if (audible()) {
      runPulses(from, to);
      runOthers(from, to);
    } else {
      advancePulses(to - from);
      triangle.advance(to - from);
      noise.advance(to - from);
      dmc.advance(to - from);
    }
  }

  private void runPulses(int from, int to) {
    int volume1 = pulse1.volume();
    int volume2 = pulse2.volume();
    for (int time = from; time < to; ) {
      int sum = (pulse1.high() ? volume1 : 0) + (pulse2.high() ? volume2 : 0);
      pulsePin.set(time, 95.88f * sum / (8128 + 100 * sum));
      int cycles = to - time;
      cycles = volume1 > 0 ? Math.min(cycles, pulse1.cyclesUntilEdge()) : cycles;
      cycles = volume2 > 0 ? Math.min(cycles, pulse2.cyclesUntilEdge()) : cycles;
      advancePulses(cycles);
      time += cycles;
    }
  }

  private void runOthers(int from, int to) {
    int noiseVolume = noise.volume();
    boolean triangleSounding = triangle.sounding();
    for (int time = from; time < to; ) {
      int end = to;
      end = triangleSounding ? Math.min(end, time + triangle.cyclesUntilStep()) : end;
      end = dmc.sounding() ? Math.min(end, time + dmc.cyclesUntilStep()) : end;
      if (noiseVolume > 0) {
        runNoise(time, end, otherLevel(0), otherLevel(noiseVolume));
      } else {
        otherPin.set(time, otherLevel(0));
        noise.advance(end - time);
      }
      triangle.advance(end - time);
      dmc.advance(end - time);
      time = end;
    }
  }

  /** Noise can have dozens of edges between two steps of the other channels. */
  private void runNoise(int from, int to, float low, float high) {
    for (int time = from; time < to; ) {
      otherPin.set(time, noise.high() ? high : low);
      int cycles = Math.min(to - time, noise.cyclesUntilEdge());
      noise.advance(cycles);
      time += cycles;
    }
  }

  private float otherLevel(int noiseLevel) {
    float sum =
        triangle.level() * (1 / 8227f) + noiseLevel * (1 / 12241f) + dmc.level() * (1 / 22638f);
    return 159.79f * sum / (1 + 100 * sum);
  }

  private void advancePulses(int cycles) {
    pulse1.advance(cycles);
    pulse2.advance(cycles);
  }
}

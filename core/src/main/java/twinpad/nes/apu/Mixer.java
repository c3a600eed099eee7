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

  void run(int from, int to) {
    if (pulsePin.audible()) {
      runPulses(from, to);
      runOthers(from, to);
    } else {
      advancePulses(to - from);
      advanceOthers(to - from);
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
      float sum =
          triangle.level() * (1 / 8227f)
              + (noise.high() ? noiseVolume : 0) * (1 / 12241f)
              + dmc.level() * (1 / 22638f);
      otherPin.set(time, 159.79f * sum / (1 + 100 * sum));
      int cycles = to - time;
      cycles = triangleSounding ? Math.min(cycles, triangle.cyclesUntilStep()) : cycles;
      cycles = noiseVolume > 0 ? Math.min(cycles, noise.cyclesUntilEdge()) : cycles;
      cycles = dmc.sounding() ? Math.min(cycles, dmc.cyclesUntilStep()) : cycles;
      advanceOthers(cycles);
      time += cycles;
    }
  }

  private void advancePulses(int cycles) {
    pulse1.advance(cycles);
    pulse2.advance(cycles);
  }

  private void advanceOthers(int cycles) {
    triangle.advance(cycles);
    noise.advance(cycles);
    dmc.advance(cycles);
  }
}

package twinpad.cli.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Machine;

/** The sound of a run: always its loudness, and its samples if they are to be written. */
final class SoundRecorder {
  private static final int SAMPLE_RATE = 48_000;
  private static final AudioFormat FORMAT = new AudioFormat(SAMPLE_RATE, 16, 1, true, false);

  private final boolean kept;
  private final ByteArrayOutputStream pcm = new ByteArrayOutputStream();
  private long count;
  private double squares;
  private float peak;

  SoundRecorder(boolean kept) {
    this.kept = kept;
  }

  static void setUp(Machine machine) {
    machine.setSampleRate(SAMPLE_RATE);
  }

  /** Adds the machine's last frame. */
  void add(Machine machine) {
    float[] samples = machine.samples();
    for (int i = 0; i < machine.sampleCount(); i++) {
      squares += samples[i] * samples[i];
      peak = Math.max(peak, Math.abs(samples[i]));
      if (kept) {
        int level = Math.round(Math.max(-1, Math.min(1, samples[i])) * Short.MAX_VALUE);
        pcm.write(level);
        pcm.write(level >> 8);
      }
    }
    count += machine.sampleCount();
  }

  Summary summary() {
    return new Summary(SAMPLE_RATE, count, peak, (float) Math.sqrt(squares / Math.max(count, 1)));
  }

  byte[] wav() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (AudioInputStream in =
        new AudioInputStream(new ByteArrayInputStream(pcm.toByteArray()), FORMAT, count)) {
      AudioSystem.write(in, AudioFileFormat.Type.WAVE, out);
    }
    return out.toByteArray();
  }

  /** Levels are fractions of full scale. */
  record Summary(
      @Nullable Integer sampleRate,
      @Nullable Long samples,
      @Nullable Float peak,
      @Nullable Float rms) {}
}

package twinpad.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.jspecify.annotations.Nullable;
import twinpad.nes.Nes;
import twinpad.nes.apu.Synthesizer;

/** The sound of a run: always its loudness, and its samples if they are to be written. */
final class Sound {
  private static final AudioFormat FORMAT =
      new AudioFormat(Synthesizer.DEFAULT_SAMPLE_RATE, 16, 1, true, false);

  private final boolean kept;
  private final ByteArrayOutputStream pcm = new ByteArrayOutputStream();
  private long count;
  private double squares;
  private float peak;

  Sound(boolean kept) {
    this.kept = kept;
  }

  /** Adds the machine's last frame. */
  void add(Nes nes) {
    float[] samples = nes.samples();
    for (int i = 0; i < nes.sampleCount(); i++) {
      squares += samples[i] * samples[i];
      peak = Math.max(peak, Math.abs(samples[i]));
      if (kept) {
        int level = Math.round(Math.max(-1, Math.min(1, samples[i])) * Short.MAX_VALUE);
        pcm.write(level);
        pcm.write(level >> 8);
      }
    }
    count += nes.sampleCount();
  }

  Summary summary() {
    return new Summary(
        Synthesizer.DEFAULT_SAMPLE_RATE,
        count,
        peak,
        (float) Math.sqrt(squares / Math.max(count, 1)));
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

package twinpad.cli.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import twinpad.cli.play.Pcm;
import twinpad.machine.Machine;

/** The sound of a run: always its loudness, and its samples if they are to be written. */
final class SoundRecorder implements Run.Listener {

  private final boolean kept;
  private final ByteArrayOutputStream pcm = new ByteArrayOutputStream();
  private boolean hasJumped;
  private int frames;
  private long count;
  private double squares;
  private float peak;

  SoundRecorder(boolean kept) {
    this.kept = kept;
  }

  @Override
  public void advanced(Machine machine, long input) {
    float[] samples = machine.samples();
    for (int i = 0; i < machine.sampleCount(); i++) {
      squares += samples[i] * samples[i];
      peak = Math.max(peak, Math.abs(samples[i]));
    }
    if (kept) {
      pcm.writeBytes(Pcm.of(machine));
    }
    frames++;
    count += machine.sampleCount();
  }

  @Override
  public void jumped(Machine machine) {
    hasJumped = true;
  }

  /** What to tell a user who expects the sound of the run's movie, if this is not that. */
  @Nullable String remark() {
    if (!kept || !hasJumped) {
      return null;
    }
    return (frames == 0
            ? "--audio is empty, since a seek makes no sound."
            : "--audio has all "
                + frames
                + " frames that were run, also any that a rewind, a seek or a load took back.")
        + " 'twinpad render ROM MOVIE F.wav' writes the sound of a movie, or of a part with --from and --to.";
  }

  Summary summary() {
    return new Summary(
        Pcm.SAMPLE_RATE, count, peak, (float) Math.sqrt(squares / Math.max(count, 1)));
  }

  byte[] wav() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Pcm.writeWav(new ByteArrayInputStream(pcm.toByteArray()), count, out);
    return out.toByteArray();
  }

  /** Levels are fractions of full scale. */
  record Summary(
      @Nullable Integer sampleRate,
      @Nullable Long samples,
      @Nullable Float peak,
      @Nullable Float rms) {}
}

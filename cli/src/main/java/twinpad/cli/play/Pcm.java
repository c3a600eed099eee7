package twinpad.cli.play;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import twinpad.machine.Machine;

/** The commands' sound: mono, with 16 bits a sample, the low byte first. */
public final class Pcm {
  public static final int SAMPLE_RATE = 48_000;
  private static final AudioFormat FORMAT = new AudioFormat(SAMPLE_RATE, 16, 1, true, false);

  private Pcm() {}

  public static void setUp(Machine machine) {
    machine.setSampleRate(SAMPLE_RATE);
  }

  /** The sound of the machine's last frame. */
  public static byte[] of(Machine machine) {
    float[] samples = machine.samples();
    byte[] bytes = new byte[2 * machine.sampleCount()];
    for (int i = 0; i < machine.sampleCount(); i++) {
      int level = Math.round(Math.max(-1, Math.min(1, samples[i])) * Short.MAX_VALUE);
      bytes[2 * i] = (byte) level;
      bytes[2 * i + 1] = (byte) (level >> 8);
    }
    return bytes;
  }

  public static void writeWav(InputStream pcm, long samples, OutputStream out) throws IOException {
    try (AudioInputStream in = new AudioInputStream(pcm, FORMAT, samples)) {
      AudioSystem.write(in, AudioFileFormat.Type.WAVE, out);
    }
  }
}

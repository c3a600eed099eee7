package twinpad.web.backend;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Uint8Array;
import twinpad.machine.Machine;

/**
 * A picture and a frame of sound where JavaScript can see them. It cannot look into WebAssembly GC
 * arrays, and a bulk put into a direct buffer is the cheapest way out of them.
 */
public final class SharedOutput {

  /** More than one PAL frame at 192 kHz. */
  private static final int MAX_SAMPLES = 4096;

  private final ByteBuffer pictureBytes;
  private final ByteBuffer soundBytes = direct(MAX_SAMPLES * Float.BYTES);
  private final IntBuffer picture;
  private final FloatBuffer sound = soundBytes.asFloatBuffer();

  private @Nullable Machine copied;
  private int[] copiedVersions = new int[0];

  public SharedOutput(int pixelCount) {
    pictureBytes = direct(pixelCount * Integer.BYTES);
    picture = pictureBytes.asIntBuffer();
  }

  private static ByteBuffer direct(int size) {
    return ByteBuffer.allocateDirect(size).order(ByteOrder.nativeOrder());
  }

  /**
   * Copies the rows that have changed since this machine's last picture. Says whether there were
   * any.
   */
  public boolean putPicture(Machine machine) {
    int[] pixels = machine.pixels();
    int[] versions = machine.rowVersions();
    if (!machine.equals(copied) || versions.length == 0) {
      copied = machine;
      copiedVersions = versions.clone();
      picture.put(0, pixels, 0, pixels.length);
      return true;
    }
    int width = pixels.length / versions.length;
    boolean changed = false;
    for (int row = 0; row < versions.length; row++) {
      if (versions[row] != copiedVersions[row]) {
        copiedVersions[row] = versions[row];
        picture.put(row * width, pixels, row * width, width);
        changed = true;
      }
    }
    return changed;
  }

  public void putSound(float[] samples, int count) {
    sound.put(0, samples, 0, count);
  }

  /** A view that lasts until the WebAssembly memory grows. */
  @JSExport
  public Uint8Array pictureView() {
    return Uint8Array.fromJavaBuffer(pictureBytes);
  }

  /** A view that lasts until the WebAssembly memory grows. */
  @JSExport
  public Float32Array soundView() {
    return Float32Array.fromJavaBuffer(soundBytes);
  }
}

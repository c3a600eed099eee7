package twinpad.testing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** A file of each version of each stored format. They are never written again. */
public final class Samples {
  private Samples() {}

  public static byte[] read(String name) {
    try (InputStream in = Samples.class.getResourceAsStream("/samples/" + name)) {
      return in.readAllBytes();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}

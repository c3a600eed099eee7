package twinpad.cli.trace;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.UserFiles;
import twinpad.forensics.TraceWriter;

/**
 * A trace on its way to a file, to live viewers, or to both. A full disk does not stop the game.
 */
public final class Tracing implements Closeable {
  private final OutputStream file;
  private final @Nullable LiveServer live;
  private final TraceWriter writer;
  private @Nullable IOException failure;

  public Tracing(@Nullable Path file, @Nullable LiveServer live) throws BadInputException {
    this.file = file == null ? OutputStream.nullOutputStream() : UserFiles.create(file);
    this.live = live;
    writer = new TraceWriter(this::take);
  }

  public TraceWriter writer() {
    return writer;
  }

  @Override
  public void close() throws IOException {
    writer.end();
    if (live != null) {
      live.finish();
    }
    file.close();
    if (failure != null) {
      throw new IOException("cannot write the trace: " + UserFiles.cause(failure), failure);
    }
  }

  /** Unbuffered, so that a crash loses nothing that the writer has let go of. */
  private void take(byte[] piece) {
    if (live != null) {
      live.add(piece);
    }
    try {
      if (failure == null) {
        file.write(piece);
      }
    } catch (IOException error) {
      failure = error;
    }
  }
}

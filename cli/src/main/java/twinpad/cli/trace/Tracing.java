package twinpad.cli.trace;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.forensics.TraceWriter;

/**
 * A trace on its way to a file, to live viewers, or to both. A full disk does not stop the game.
 */
public final class Tracing implements Closeable {
  private final OutputStream file;
  private final @Nullable LiveServer live;
  private final TraceWriter writer;

  /** The file goes on from an earlier run, and has its header already. */
  private boolean skipsHeader;

  /** A game that {@code resumes} is added to a trace that is there. */
  public Tracing(@Nullable Path file, boolean resumes, Outputs outputs, @Nullable LiveServer live)
      throws BadInputException {
    skipsHeader = resumes && file != null && isTrace(file);
    this.file = file == null ? OutputStream.nullOutputStream() : outputs.stream(file, skipsHeader);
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
  }

  /** Unbuffered, so that a crash loses nothing that the writer has let go of. */
  private void take(byte[] piece) {
    if (live != null) {
      live.add(piece);
    }
    try {
      file.write(piece, 0, skipsHeader ? 0 : piece.length);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    skipsHeader = false;
  }

  private static boolean isTrace(Path file) throws BadInputException {
    return Files.isRegularFile(file) && TraceWriter.recognises(new TraceFile(file).read(0));
  }
}

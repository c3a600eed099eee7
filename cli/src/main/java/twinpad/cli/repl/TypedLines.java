package twinpad.cli.repl;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.jspecify.annotations.Nullable;

/** The requests on a stream, for a program that cannot wait for them. */
public final class TypedLines {
  private static final int MOST_WAITING = 1024;

  private final BlockingQueue<Request> requests = new ArrayBlockingQueue<>(MOST_WAITING);
  private volatile boolean closed;

  /** {@code arrived} is called on another thread, after each request and at the end. */
  public TypedLines(InputStream in, Runnable arrived) {
    Thread reader = new Thread(() -> read(in, arrived), "commands");
    reader.setDaemon(true);
    reader.start();
  }

  /** The oldest request that has not been removed, if there is one. */
  public @Nullable Request first() {
    return requests.peek();
  }

  public void removeFirst() {
    requests.remove();
  }

  public boolean ended() {
    return closed && requests.isEmpty();
  }

  private void read(InputStream in, Runnable arrived) {
    try {
      BufferedReader lines = new BufferedReader(new InputStreamReader(in, UTF_8));
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        Request request = new Request(line);
        if (!request.isBlank()) {
          requests.put(request);
          arrived.run();
        }
      }
    } catch (IOException | InterruptedException gone) {
      // That is the end of the input.
    }
    closed = true;
    arrived.run();
  }
}

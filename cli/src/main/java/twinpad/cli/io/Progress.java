package twinpad.cli.io;

import java.io.PrintWriter;
import java.util.function.LongSupplier;
import picocli.CommandLine.Help.Ansi;

/** One line on a terminal that follows a long run, and is wiped when the run ends. */
public final class Progress implements AutoCloseable {
  private static final long INTERVAL_NANOS = 500_000_000;
  private static final String WIPE = "\r\033[K";

  private final PrintWriter terminal;
  private final LongSupplier clock;
  private final long startedAt;
  private long shownAt;

  public Progress(PrintWriter terminal, LongSupplier nanoClock) {
    this.terminal = terminal;
    clock = nanoClock;
    startedAt = clock.getAsLong();
    shownAt = startedAt;
  }

  /** Without a terminal its clock stands still, so that logs and pipes stay clean. */
  public static Progress on(PrintWriter standardError) {
    return new Progress(standardError, Ansi.AUTO.enabled() ? System::nanoTime : () -> 0);
  }

  /** A total that is not above {@code done} is unknown. */
  public void show(long done, long total) {
    long now = clock.getAsLong();
    if (now - shownAt >= INTERVAL_NANOS && done > 0) {
      shownAt = now;
      long secondsLeft = Math.round((now - startedAt) / 1e9 / done * (total - done));
      terminal.print(WIPE + done + " frames");
      terminal.print(
          total > done
              ? " of %d (%d%%), %d s left".formatted(total, 100 * done / total, secondsLeft)
              : "");
      terminal.flush();
    }
  }

  @Override
  public void close() {
    if (shownAt != startedAt) {
      terminal.print(WIPE);
      terminal.flush();
    }
  }
}

package twinpad.cli.loadtest;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import org.HdrHistogram.Histogram;

/** What became of the inputs that a load test sent after its warm-up. */
final class LoadTally {
  private final Histogram micros = new Histogram(3);
  private boolean counting;
  private long start;
  private long end = Long.MAX_VALUE;
  private Duration processorTime = Duration.ZERO;
  private long sent;
  private int dropped;
  private String firstFailure = "";

  void startCounting() {
    counting = true;
    start = System.nanoTime();
    processorTime = ownProcessorTime();
  }

  /** Inputs that are under way still count when they arrive. */
  void stopCounting() {
    end = System.nanoTime() - start;
    processorTime = ownProcessorTime().minus(processorTime);
  }

  void sent(long at) {
    sent += counts(at) ? 1 : 0;
  }

  void delivered(long sentAt) {
    if (counts(sentAt)) {
      micros.recordValue((System.nanoTime() - sentAt) / 1000);
    }
  }

  void dropped(String cause) {
    firstFailure = dropped++ == 0 ? cause : firstFailure;
  }

  /** Why the first connection was lost; empty if none was. */
  String firstFailure() {
    return firstFailure;
  }

  long lost() {
    return sent - micros.getTotalCount();
  }

  void print(PrintWriter out, long due, int seconds, boolean direct) {
    long delivered = micros.getTotalCount();
    out.printf(
        Locale.ROOT,
        "inputs: %d due, %d sent, %d %s, %d lost%n",
        due,
        sent,
        delivered,
        direct ? "confirmed" : "delivered",
        lost());
    out.printf(Locale.ROOT, "rate: %d a second%n", delivered / seconds);
    out.printf(
        Locale.ROOT,
        "%s in ms: p50 %.2f, p90 %.2f, p99 %.2f, p99.9 %.2f, max %.2f%n",
        direct ? "confirmation" : "delay",
        millisAt(50),
        millisAt(90),
        millisAt(99),
        millisAt(99.9),
        millisAt(100));
    out.println("connections dropped: " + dropped);
    double cores = (double) processorTime.toNanos() / end;
    int all = Runtime.getRuntime().availableProcessors();
    out.printf(
        Locale.ROOT,
        "load generator: %.2f of %d cores, or %.0f%% of this machine%n",
        cores,
        all,
        100 * cores / all);
  }

  private boolean counts(long sentAt) {
    return counting && sentAt - start >= 0 && sentAt - start < end;
  }

  private static Duration ownProcessorTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }

  private double millisAt(double percentile) {
    return micros.getValueAtPercentile(percentile) / 1000.0;
  }
}

package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import twinpad.cli.Twinpad;

/** One command line, running on a thread of its own. */
public final class Cli {
  static final Path GAME = Path.of("../static/game/builtin.nes");

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();
  private final CompletableFuture<Integer> status;

  public Cli(Object... arguments) {
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    status =
        CompletableFuture.supplyAsync(
            () ->
                Twinpad.commandLine()
                    .setOut(new PrintWriter(out, true))
                    .setErr(new PrintWriter(err, true))
                    .execute(words),
            task -> new Thread(task).start());
  }

  /** Waits for something that another thread or process brings about. */
  static void await(Callable<Boolean> condition) throws Exception {
    long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
    while (!condition.call()) {
      assertThat(System.nanoTime()).as("the time to wait").isLessThan(deadline);
      Thread.sleep(10);
    }
  }

  String firstLine() throws Exception {
    await(() -> out.toString().contains("\n") || status.isDone());
    return out.toString().lines().findFirst().orElseThrow(() -> new AssertionError(err));
  }

  void awaitSaying(String words) throws Exception {
    await(() -> err.toString().contains(words) || status.isDone());
    assertThat(err.toString()).contains(words);
  }

  public String output() {
    return out.toString();
  }

  String errors() {
    return err.toString();
  }

  public int status() throws Exception {
    return status.get(90, TimeUnit.SECONDS);
  }

  public void assertSucceeds() throws Exception {
    assertThat(status()).as("%s", err).isZero();
  }

  void assertFails(int expectedStatus, String cause) throws Exception {
    assertThat(status()).as("%s", err).isEqualTo(expectedStatus);
    assertThat(errors().lines().filter(line -> line.startsWith("twinpad: ")))
        .singleElement()
        .asString()
        .contains(cause);
    assertThat(errors()).doesNotContain("\tat ");
  }
}

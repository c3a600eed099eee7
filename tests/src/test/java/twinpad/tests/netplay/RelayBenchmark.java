package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Twinpad;

/**
 * Runs {@code twinpad loadtest} against a relay with a heap of 256 MB, each in a process of its
 * own. It is no part of the test run: docs/capacity.md has its command.
 */
class RelayBenchmark {
  /** On two busy cores, the JIT compiler takes most of this time. */
  private static final int WARM_UP_SECONDS = Integer.getInteger("warmUp", 40);

  private static final Pattern LOAD = Pattern.compile("(direct|relayed|released):(\\d+)x(\\d+)");
  private static final Map<String, String> UNLIMITED =
      Map.of(
          "TWINPAD_LIMIT",
          "connections-per-address=20000,connections=20000,lobbies-per-address=100000,lobbies=10000");

  @TempDir Path folder;

  /**
   * {@code -Dloads=direct:1000x60,relayed:400x60} gives lobbies by seconds. A load that is {@code
   * released} is relayed by the jar at {@code -Dreleased}.
   */
  @Test
  void measure() throws Exception {
    for (String name : System.getProperty("loads", "relayed:200x20").split(",", -1)) {
      Matcher load = LOAD.matcher(name);
      assertThat(load.matches()).as("%s is like direct:1000x60", name).isTrue();
      System.out.println("== " + name);
      try (Daemon relay =
          load.group(1).equals("released") ? releasedRelay() : Daemon.relay(folder, UNLIMITED)) {
        run(
            relay,
            load.group(1).equals("direct"),
            Integer.parseInt(load.group(2)),
            Integer.parseInt(load.group(3)));
        assertThat(relay.process.isAlive()).as(relay.output()).isTrue();
      }
    }
  }

  private Daemon releasedRelay() throws Exception {
    String jar = System.getProperty("released");
    assertThat(jar).as("-Dreleased, the full path of an earlier twinpad.jar").isNotNull();
    int port = Daemon.freePort();
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    return new Daemon(
        folder,
        port,
        UNLIMITED,
        List.of(java, "-Xmx256m", "-XX:+UseSerialGC", "-jar", jar, "serve", "--port", port));
  }

  private static void run(Daemon relay, boolean direct, int lobbies, int seconds) throws Exception {
    Process generator =
        new ProcessBuilder(
                Daemon.java(
                    Twinpad.class,
                    "loadtest",
                    relay.url(),
                    "--direct=" + direct,
                    "--lobbies",
                    lobbies,
                    "--seconds",
                    seconds,
                    "--warm-up",
                    WARM_UP_SECONDS))
            .redirectErrorStream(true)
            .start();
    try (BufferedReader report = generator.inputReader()) {
      System.out.println(report.readLine());
      Duration before = processorTime(relay);
      generator.waitFor(seconds, TimeUnit.SECONDS);
      double cores = processorTime(relay).minus(before).toMillis() / 1000.0 / seconds;
      report.lines().forEach(System.out::println);
      System.out.printf(
          "relay: %.2f cores, or %.2f ms a second for each lobby%n", cores, 1000 * cores / lobbies);
      System.out.printf(
          "its heap has grown to %.0f MB%n",
          Web.metric(relay.port, "jvm_memory_committed_bytes{area=\"heap\"") / 1e6);
    }
  }

  private static Duration processorTime(Daemon server) {
    return server.process.info().totalCpuDuration().orElseThrow();
  }
}

package twinpad.tests.netplay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Twinpad;

/**
 * Runs {@code twinpad loadtest} against a relay and against a bare forwarder, each in a process
 * with a 256 MB heap. It is no part of the test run: docs/self-hosting.md has its command.
 */
class RelayBenchmark {
  private static final int WARM_UP_SECONDS = Integer.getInteger("warmUp", 15);
  private static final int SAMPLE_SECONDS = 30;
  private static final Map<String, String> UNLIMITED =
      Map.of(
          "TWINPAD_LIMIT",
          "connections-per-address=20000,connections=20000,lobbies-per-address=100000,lobbies=10000");

  @TempDir Path folder;

  /** {@code -Dloads=300x300,1000x20} is lobbies by seconds; {@code -Dbaseline=false} skips that. */
  @Test
  void measure() throws Exception {
    for (String load : System.getProperty("loads", "300x20").split(",", -1)) {
      String[] size = load.split("x", -1);
      try (Daemon relay = Daemon.relay(folder, UNLIMITED)) {
        System.out.printf("== relay, %s; heap in use %s%n", load, liveHeap(relay));
        run(relay, size[0], size[1]);
        // A closed socket is held for two seconds, in case its peer is slow to hang up.
        Thread.sleep(3000);
        System.out.printf("heap in use after the lobbies have closed %s%n", liveHeap(relay));
        assertThat(relay.process.isAlive()).as(relay.output()).isTrue();
      }
      if (Boolean.parseBoolean(System.getProperty("baseline", "true"))) {
        int port = Daemon.freePort();
        try (Daemon bare =
            new Daemon(folder, port, Map.of(), Daemon.java(BareForwarder.class, port))) {
          System.out.printf("== bare forwarder, %s%n", load);
          run(bare, size[0], size[1]);
        }
      }
    }
  }

  private void run(Daemon server, String lobbies, String seconds) throws Exception {
    Duration before = processorTime(server);
    List<String> command =
        Daemon.java(
            Twinpad.class,
            "loadtest",
            server.url(),
            "--lobbies",
            lobbies,
            "--seconds",
            seconds,
            "--warm-up",
            WARM_UP_SECONDS);
    Process generator = start(command);
    while (!generator.waitFor(SAMPLE_SECONDS, TimeUnit.SECONDS)) {
      if (Integer.parseInt(seconds) > 2 * SAMPLE_SECONDS) {
        System.out.println("heap in use " + heapAfterLastCollection(server));
      }
    }
    System.out.print(output(generator));
    System.out.printf(
        "processor time %.1f s%n", processorTime(server).minus(before).toMillis() / 1000.0);
  }

  /** Forces a full collection, so it is not for use while delays are measured. */
  private static String liveHeap(Daemon server) throws Exception {
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    List<String> lines =
        output(start(List.of(jcmd, server.process.pid(), "GC.class_histogram"))).lines().toList();
    String total = lines.get(lines.size() - 1);
    return megabytes(Double.parseDouble(total.substring(total.lastIndexOf(' '))));
  }

  /** All but the young generation's allocation space. */
  private static String heapAfterLastCollection(Daemon server) throws Exception {
    String used = "jvm_memory_used_bytes{area=\"heap\"";
    return megabytes(
        Web.metric(server.port, used + ",id=\"G1 Old")
            + Web.metric(server.port, used + ",id=\"G1 Survivor"));
  }

  private static String megabytes(double bytes) {
    return "%.1f MB".formatted(bytes / 1e6);
  }

  private static Duration processorTime(Daemon server) {
    return server.process.info().totalCpuDuration().orElseThrow();
  }

  private static Process start(List<?> command) throws IOException {
    return new ProcessBuilder(command.stream().map(String::valueOf).toList())
        .redirectErrorStream(true)
        .start();
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }
}

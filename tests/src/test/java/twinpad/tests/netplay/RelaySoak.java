package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.java_websocket.framing.CloseFrame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.bytes.Bytes;
import twinpad.protocol.Transfer;

/**
 * Lobbies come and go on one relay for {@code -Dminutes} (30). It is no part of the test run:
 * docs/capacity.md has its command.
 */
class RelaySoak {
  private static final int MINUTES = Integer.getInteger("minutes", 30);
  private static final int ROUNDS = 10;
  private static final int IDLE_SECONDS = 3;

  private static final long SPARE_BYTES = 1 << 20;

  @TempDir Path folder;

  private record Sample(long heap, int threads, int files) {}

  @Test
  void theRelayEndsAsItBegan() throws Exception {
    String limits =
        "lobbies-per-address=100000,connections-per-address=1000,idle-seconds=" + IDLE_SECONDS;
    try (Daemon relay = Daemon.relay(folder, Map.of("TWINPAD_LIMIT", limits))) {
      List<Sample> samples = new ArrayList<>();
      long start = System.nanoTime();
      int lobbies = 0;
      for (int round = 1; round <= ROUNDS; round++) {
        while (System.nanoTime() - start < TimeUnit.MINUTES.toNanos(MINUTES) / ROUNDS * round) {
          lobbies += visit(relay);
        }
        samples.add(atRest(relay));
        System.out.printf(
            "minute %d, %d lobbies so far: %s%n",
            TimeUnit.NANOSECONDS.toMinutes(System.nanoTime() - start),
            lobbies,
            samples.get(round - 1));
      }
      Sample first = samples.get(0);
      Sample last = samples.get(ROUNDS - 1);
      assertThat(last.heap).isLessThan(first.heap + SPARE_BYTES);
      assertThat(last.threads).isLessThanOrEqualTo(first.threads);
      assertThat(last.files).isLessThanOrEqualTo(first.files);
      assertThat(relay.output()).doesNotContain("Exception");
    }
  }

  /**
   * Players who leave, one who is cut off and returns, and some who vanish. Returns how many
   * lobbies.
   */
  private static int visit(Daemon relay) throws Exception {
    Cli direct =
        new Cli(
            "loadtest", relay.url(), "--direct", "--lobbies", 20, "--seconds", 4, "--warm-up", 0);
    Cli relayed = new Cli("loadtest", relay.url(), "--lobbies", 3, "--seconds", 4, "--warm-up", 0);
    try (Friends friends = new Friends(relay.url())) {
      friends.reconnectGuest();
      friends.assertOneUnbrokenGame();
    }
    try (Probe host = new Probe(relay.url());
        Probe guest = new Probe(relay.url())) {
      guest.join(host.host(2), false);
      guest.send(
          new Transfer.Header(Transfer.Kind.LOAD, 0, 500_000, Bytes.copyOf(new byte[32]), 0, 0));
      guest.drain();
      guest.closeConnection(CloseFrame.ABNORMAL_CLOSE, "");
    }
    direct.assertSucceeds();
    relayed.assertSucceeds();
    return 20 + 3 + 1 + 1;
  }

  private static Sample atRest(Daemon relay) throws Exception {
    for (String gauge : List.of("lobbies", "connections", "transfer_bytes", "transfers_waiting")) {
      Cli.await(() -> Web.metric(relay.port, "twinpad_" + gauge) == 0);
    }
    // A closed socket is held for two seconds, in case its peer is slow to hang up.
    Thread.sleep(3000);
    int files = (int) Web.metric(relay.port, "process_files_open_files");
    return new Sample(relay.liveHeap(), relay.threadsInUse(), files);
  }
}

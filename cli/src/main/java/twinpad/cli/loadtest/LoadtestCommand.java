package twinpad.cli.loadtest;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.netplay.SocketPlatform;

@Command(
    name = "loadtest",
    description = "Play many two-seat lobbies against a relay of your own, and report its delay.",
    footer =
        "%nThe relay must let one address have that many: see --limit in 'twinpad serve --help'.",
    sortOptions = false)
public final class LoadtestCommand implements Callable<Integer> {
  private static final int MAX_LOBBIES = 10_000;
  private static final int MAX_SECONDS = 3600;
  private static final int SETUP_SECONDS = 30;
  private static final int DRAIN_SECONDS = 5;
  private static final int INPUTS_PER_SECOND = 60;

  /** Each input's time is cut into slots, and the seats are spread over them as real ones are. */
  private static final int SLOTS = 16;

  private static final long SLOT_NANOS = 1_000_000_000L / INPUTS_PER_SECOND / SLOTS;

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "URL", description = "The relay's page, over plain http.")
  private String url;

  @Option(names = "--lobbies", paramLabel = "N", description = "How many lobbies (10).")
  private int lobbies = 10;

  @Option(names = "--seconds", paramLabel = "S", description = "How long to measure (10).")
  private int seconds = 10;

  @Option(
      names = "--warm-up",
      paramLabel = "S",
      description = "How long to play first, unmeasured (2).")
  private int warmUp = 2;

  @Option(
      names = "--direct",
      description = "Players hear each other directly, and send the relay their inputs in batches.")
  private boolean direct;

  @Option(names = "--key", paramLabel = "KEY", description = "The relay's key, if it has one.")
  private String key = "";

  private final List<LoadSeat> seats = new ArrayList<>();
  private final LoadTally tally = new LoadTally();

  private long nextSlotAt;
  private int slot;
  private boolean sending;

  @Override
  public Integer call() throws BadInputException, IOException {
    if (lobbies < 1
        || lobbies > MAX_LOBBIES
        || seconds < 1
        || seconds > MAX_SECONDS
        || warmUp < 0
        || warmUp > MAX_SECONDS) {
      throw new BadInputException(
          "A load test has 1 to "
              + MAX_LOBBIES
              + " lobbies, and lasts 1 to "
              + MAX_SECONDS
              + " seconds.");
    }
    URI relay = SocketPlatform.addressOf(url);
    if (!relay.getScheme().equals("ws")) {
      throw new BadInputException(
          "loadtest speaks plain http only. Aim it at the relay's own port.");
    }
    try (Selector selector = Selector.open()) {
      nextSlotAt = System.nanoTime();
      seatEveryone(relay, selector);
      measure(selector);
    } finally {
      for (LoadSeat seat : seats) {
        seat.close();
      }
    }
    if (!tally.firstFailure().isEmpty()) {
      throw new IOException(tally.firstFailure());
    }
    return tally.lost() == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private void seatEveryone(URI relay, Selector selector) throws IOException {
    LoadSeat.Setup setup =
        new LoadSeat.Setup(
            relay,
            selector,
            ByteBuffer.allocateDirect(LoadSocket.BUFFER_BYTES),
            tally,
            key,
            direct);
    for (int i = 0; i < lobbies; i++) {
      LoadSeat host = new LoadSeat(setup, null);
      seats.add(host);
      require(selector, host::admitted);
      LoadSeat guest = new LoadSeat(setup, host);
      seats.add(guest);
      require(selector, () -> host.playing() && guest.playing());
    }
  }

  private void measure(Selector selector) throws IOException {
    sending = true;
    run(selector, warmUp, () -> false);
    spec.commandLine().getErr().println("Measuring " + lobbies + " lobbies for " + seconds + " s.");
    tally.startCounting();
    run(selector, seconds, () -> false);
    tally.stopCounting();
    // Play goes on, since a frame is confirmed only with the rest of its batch.
    run(selector, DRAIN_SECONDS, () -> tally.lost() == 0);
    sending = false;
    tally.print(
        spec.commandLine().getOut(),
        (long) seats.size() * INPUTS_PER_SECOND * seconds,
        seconds,
        direct);
    for (LoadSeat seat : seats) {
      seat.leave();
    }
    run(selector, DRAIN_SECONDS, () -> seats.stream().allMatch(LoadSeat::gone));
  }

  private void require(Selector selector, BooleanSupplier step) throws IOException {
    run(selector, SETUP_SECONDS, () -> step.getAsBoolean() || !tally.firstFailure().isEmpty());
    if (!step.getAsBoolean()) {
      String cause =
          tally.firstFailure().isEmpty() ? "The relay did not answer." : tally.firstFailure();
      throw new IOException("Lobby " + (seats.size() + 1) / 2 + " could not start. " + cause);
    }
  }

  private void run(Selector selector, int limit, BooleanSupplier done) throws IOException {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(limit);
    while (System.nanoTime() - end < 0 && !done.getAsBoolean()) {
      if (System.nanoTime() - nextSlotAt >= 0) {
        beat();
      } else {
        // Asleep in the selector, this thread would have the relay pay to wake it for each message,
        // which no real client does. The nap counts as delay.
        LockSupport.parkNanos(nextSlotAt - System.nanoTime());
      }
      selector.selectNow();
      for (SelectionKey ready : selector.selectedKeys()) {
        ((LoadSeat) ready.attachment()).read();
      }
      selector.selectedKeys().clear();
    }
  }

  private void beat() throws IOException {
    for (int i = slot; i < seats.size(); i += SLOTS) {
      seats.get(i).beat(sending);
    }
    slot = (slot + 1) % SLOTS;
    // A generator that falls far behind drops the backlog, and reports fewer sent than due.
    nextSlotAt = Math.max(nextSlotAt + SLOT_NANOS, System.nanoTime() - 8 * SLOTS * SLOT_NANOS);
  }
}

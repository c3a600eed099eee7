package twinpad.cli.netplay;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.UserFiles;
import twinpad.cli.nes.NesFiles;
import twinpad.cli.repl.TypedLines;
import twinpad.cli.trace.Tracing;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.netplay.LobbyView;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Stage;
import twinpad.netplay.Surroundings;
import twinpad.protocol.Command;
import twinpad.protocol.Presence;
import twinpad.protocol.Refusal;

/** Plays one shared game in real time, making the choices that a person would make on the page. */
final class NetplayRun {
  /** Longer than a reload, a tunnel or a relay's restart. */
  private static final int AWAY_PATIENCE = 60_000;

  private static final int KNOCK_INTERVAL = 2000;
  private static final int STORE_INTERVAL = 1000;
  private static final int SHUTDOWN_SECONDS = 3;

  /** What the command does when nobody else is there. */
  enum Patience {
    /** It fails if there is no lobby, and leaves after the others. */
    NONE,
    /** It waits for the lobby to be opened. */
    WAITS,
    /** It keeps the lobby open for the next guests. */
    STAYS
  }

  private final Patience patience;
  private final NetplayOptions options;
  private final CommandSpec spec;
  private final SocketPlatform platform;
  private final String pageUrl;
  private final Outputs outputs;
  private final @Nullable SeatCommands commands;
  private @Nullable NetplayClient client;
  private volatile boolean interrupted;
  private double waitingSince;
  private double knockedAt = Double.NEGATIVE_INFINITY;
  private double storedAt = Double.NEGATIVE_INFINITY;

  NetplayRun(NetplayOptions options, CommandSpec spec, String pageUrl, Patience patience)
      throws BadInputException {
    this.patience = patience;
    this.options = options;
    this.spec = spec;
    this.pageUrl = pageUrl;
    outputs = new Outputs(spec.commandLine().getErr());
    this.platform = new SocketPlatform(pageUrl);
    commands =
        options.interactive
            ? new SeatCommands(
                new TypedLines(System.in, platform::wake), spec.commandLine().getOut())
            : null;
  }

  /**
   * Plays to the end, and returns the exit status. {@code start} has the player's own copy of the
   * game, if there is one, and {@code admitted} is told the lobby's secret as soon as others can
   * use it.
   */
  int play(
      @Nullable Machine start,
      Function<Surroundings, NetplayClient> entry,
      Consumer<String> admitted)
      throws BadInputException, IOException, InterruptedException {
    CountDownLatch done = new CountDownLatch(1);
    Thread hook = new Thread(() -> interrupt(done));
    Runtime.getRuntime().addShutdownHook(hook);
    Path returnsBy =
        options.session != null && Files.exists(options.session) ? options.session : null;

    try (ScriptedPlayer player =
            new ScriptedPlayer(
                options,
                start,
                () -> requireNonNull(client),
                spec.commandLine().getErr(),
                outputs,
                commands);
        Tracing tracing =
            options.trace.open(spec.commandLine().getErr(), outputs, pageUrl, returnsBy != null)) {
      Surroundings surroundings = new Surroundings(platform, player, NesFiles::game, options.name);
      NetplayClient entered =
          returnsBy != null
              ? UserFiles.read(returnsBy, saved -> NetplayClient.resume(surroundings, saved))
              : entry.apply(surroundings);
      client = entered;
      if (returnsBy != null) {
        player.recallRecording();
      }
      if (tracing != null) {
        entered.trace(tracing.writer());
      }
      try {
        loop(entered, player, start == null ? null : start.game(), admitted);
      } finally {
        depart(entered);
        player.writeResults();
      }
    } finally {
      done.countDown();
      if (!interrupted) {
        Runtime.getRuntime().removeShutdownHook(hook);
      }
    }
    // A disk that fails in the middle of a game is no mistake in the command.
    return Math.min(outputs.status(), ExitCode.SOFTWARE);
  }

  private void loop(
      NetplayClient client, ScriptedPlayer player, @Nullable Game copy, Consumer<String> admitted)
      throws BadInputException, IOException, InterruptedException {
    boolean announced = false;
    boolean hadCompany = false;
    while (!interrupted) {
      platform.pump(client, client.untilNextFrame());
      if (player.takeGameRequest()) {
        client.provideGame(player.mayUse(copy) ? copy : null);
      }
      client.tick();
      LobbyView view = client.view();
      boolean alone = view.members().stream().filter(player::isStillIn).count() == 1;
      boolean deserted = hadCompany && alone;
      hadCompany = !deserted && (hadCompany || (player.started() && !alone));
      if (player.finished() || (deserted && options.frames == null && patience != Patience.STAYS)) {
        return;
      }
      if (deserted && patience == Patience.STAYS) {
        player.writeResults();
      }
      if (patience == Patience.WAITS && view.refusal() == Refusal.Reason.NO_LOBBY) {
        knock(client);
        continue;
      }
      requirePlayable(view, player);
      if (!announced && view.stage() != Stage.CONNECTING) {
        announced = true;
        admitted.accept(client.secret());
      }
      if (announced && commands != null) {
        commands.serve(client);
        if (commands.hasQuit() || (options.frames == null && commands.isDone(client))) {
          return;
        }
      }
      playOnIfDue(client, view, player);
      if (announced && platform.now() - storedAt >= STORE_INTERVAL) {
        store(client);
      }
    }
  }

  private void knock(NetplayClient client) {
    if (knockedAt == Double.NEGATIVE_INFINITY) {
      spec.commandLine().getErr().println("Nobody is here yet. Waiting for the lobby to open.");
    }
    if (platform.now() - knockedAt >= KNOCK_INTERVAL) {
      knockedAt = platform.now();
      client.retry();
    }
  }

  private void requirePlayable(LobbyView view, ScriptedPlayer player) throws IOException {
    if (view.refusal() == Refusal.Reason.UNREACHABLE) {
      throw new IOException(view.message() + " " + platform.failure());
    } else if (view.stage() == Stage.ENDED || view.stage() == Stage.NEEDS_GAME) {
      throw new IOException(view.message());
    } else if (player.unstable()) {
      throw new IOException("Desyncs have stopped the game.");
    }
  }

  /** Goes on at once without someone who has left, and after a while without someone away. */
  private void playOnIfDue(NetplayClient client, LobbyView view, ScriptedPlayer player) {
    boolean anyAway =
        view.members().stream()
            .filter(player::isStillIn)
            .anyMatch(member -> member.seat() >= 0 && member.presence() != Presence.ACTIVE);
    if (view.stage() != Stage.WAITING || client.seat() < 0) {
      waitingSince = platform.now();
    } else if (platform.now() - waitingSince > (anyAway ? AWAY_PATIENCE : 250)) {
      waitingSince = platform.now();
      client.command(Command.of(Command.Kind.PLAY_ON));
    }
  }

  /** With a session file to return by, the seat is kept. */
  private void depart(NetplayClient client) throws InterruptedException {
    if (options.session == null) {
      client.leave();
    } else if (storedAt > Double.NEGATIVE_INFINITY) {
      store(client);
    }
    platform.finish();
  }

  private void store(NetplayClient client) {
    storedAt = platform.now();
    outputs.write(options.session, client::saveWithMovie);
  }

  /** Ctrl-C still leaves the lobby and writes the files. */
  private void interrupt(CountDownLatch done) {
    interrupted = true;
    try {
      if (!done.await(SHUTDOWN_SECONDS, TimeUnit.SECONDS)) {
        spec.commandLine().getErr().println("twinpad: stopped before its files were written.");
      }
    } catch (InterruptedException again) {
      Thread.currentThread().interrupt();
    }
  }
}

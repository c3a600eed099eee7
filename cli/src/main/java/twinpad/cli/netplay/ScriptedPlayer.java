package twinpad.cli.netplay;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.UserFiles;
import twinpad.cli.play.FrameLog;
import twinpad.cli.play.InputFile;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.netplay.MemberView;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Player;
import twinpad.protocol.Notice;
import twinpad.protocol.Presence;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/**
 * A player without a screen: its buttons come from a file or from commands, and its confirmed
 * frames go to files.
 */
final class ScriptedPlayer implements Player, Closeable {
  private final NetplayOptions options;
  private final @Nullable Machine start;
  private final Supplier<NetplayClient> client;
  private final PrintWriter announcements;
  private final Outputs outputs;
  private final InputFile inputs;
  private final @Nullable SeatCommands commands;
  private final @Nullable FrameLog log;
  private int firstFrame = -1;
  private int confirmed;
  private @Nullable Map<Path, byte[]> results;
  private @Nullable Movie earlier;
  private @Nullable GameId wanted;
  private boolean wantsGame;

  /** Counts the lobby's games. Each has files of its own. */
  private int gameNumber = 1;

  private boolean gameChanged;

  /** The names of those who have left, whom a room still lists. */
  private final Set<String> gone = new HashSet<>();

  private boolean unstable;

  ScriptedPlayer(
      NetplayOptions options,
      @Nullable Machine start,
      Supplier<NetplayClient> client,
      PrintWriter announcements,
      Outputs outputs,
      @Nullable SeatCommands commands)
      throws BadInputException {
    if (options.frames != null && options.frames < 0) {
      throw new BadInputException("--frames cannot be negative.");
    }
    UserFiles.requireWritable(options.state, options.movie, options.session);
    this.options = options;
    this.start = start;
    this.outputs = outputs;
    this.commands = commands;
    this.client = client;
    this.announcements = announcements;
    inputs = options.inputFile == null ? InputFile.EMPTY : InputFile.read(options.inputFile);
    log = options.frameLog == null ? null : new FrameLog(options.frameLog, outputs);
  }

  /**
   * Lets the movie go on from the one that {@code --record} holds. A session file of the first
   * release has none.
   */
  void recallRecording() throws BadInputException {
    if (options.movie != null && Files.isRegularFile(options.movie)) {
      earlier = UserFiles.read(options.movie, MovieFile::read);
    }
  }

  boolean started() {
    return firstFrame >= 0;
  }

  /** Whether it has played all of its {@code --frames}. */
  boolean finished() {
    return results != null;
  }

  /** Whether desyncs have stopped the game. */
  boolean unstable() {
    return unstable;
  }

  /** True once, after the client has asked for the game. */
  boolean takeGameRequest() {
    boolean wanted = wantsGame;
    wantsGame = false;
    return wanted;
  }

  /**
   * The copy that was named is for the first game. A wrong one must be refused there, and not
   * later.
   */
  boolean mayUse(@Nullable Game copy) {
    return !gameChanged
        || (copy != null && wanted != null && copy.id().digest().equals(wanted.digest()));
  }

  boolean isStillIn(MemberView member) {
    return member.presence() != Presence.AWAY || !gone.contains(member.name());
  }

  void writeResults() {
    (results == null ? takeResults() : results)
        .forEach((file, content) -> outputs.write(file, () -> content));
  }

  @Override
  public int controls(int frame) {
    return inputs.mask(frame - firstFrame, 0) | (commands == null ? 0 : commands.controls(frame));
  }

  @Override
  public void findGame(GameId id, String title) {
    wantsGame = true;
    wanted = id;
  }

  @Override
  public boolean changesGames() {
    return true;
  }

  @Override
  public void leavingGame() {
    if (started() && !finished()) {
      writeResults();
      gameNumber++;
    }
    gameChanged = true;
    firstFrame = -1;
    earlier = null;
  }

  @Override
  public Machine present(Game game) {
    return start == null || gameChanged ? game.powerOn() : start;
  }

  @Override
  public void advanced(Machine machine) {
    options.pokes.forEach(poke -> poke.apply(machine));
  }

  @Override
  public void anchored(Machine machine) {
    if (commands != null) {
      commands.anchored(machine.frame());
    }
    if (!started()) {
      firstFrame = machine.frame();
      try {
        if (earlier != null) {
          client.get().recall(earlier);
        }
      } catch (BadInputException unusable) {
        announcements.println(options.movie + " is not this game's past: " + unusable.getMessage());
      }
      finishIfDue();
    }
  }

  @Override
  public void confirmed(int frame, long input, long hash) {
    if (finished()) {
      return;
    }
    confirmed++;
    if (commands != null && client.get().seat() < 0) {
      // Nobody asks a spectator for controls, so its frames pass as they are confirmed.
      commands.controls(frame - 1);
    }
    try {
      if (log != null) {
        log.write(confirmedMachine(), false);
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    finishIfDue();
  }

  @Override
  public void noticed(Notice notice) {
    unstable |= notice.kind() == Notice.Kind.UNSTABLE;
    if (notice.kind() == Notice.Kind.LEFT) {
      gone.add(notice.who());
    } else if (notice.kind() == Notice.Kind.BACK) {
      gone.remove(notice.who());
    }
    announcements.println(notice.sentence());
  }

  @Override
  public void close() throws IOException {
    if (log != null) {
      log.close();
    }
  }

  /** A tick may confirm frames past the last one wanted, so the results are taken on the spot. */
  private void finishIfDue() {
    if (options.frames != null && confirmed == options.frames) {
      results = takeResults();
    }
  }

  private Map<Path, byte[]> takeResults() {
    Map<Path, byte[]> files = new LinkedHashMap<>();
    if (started() && options.state != null) {
      files.put(numbered(options.state), StateFile.write(confirmedMachine()));
    }
    if (started() && options.movie != null) {
      files.put(numbered(options.movie), MovieFile.write(requireNonNull(client.get().movie())));
    }
    return files;
  }

  /** As {@code evening-2.tpmovie} for the second game. */
  private Path numbered(Path file) {
    String name = String.valueOf(file.getFileName());
    return gameNumber == 1
        ? file
        : file.resolveSibling(name.replaceFirst("(\\.[^.]*)?$", "-" + gameNumber + "$1"));
  }

  private Machine confirmedMachine() {
    return requireNonNull(client.get().confirmedMachine());
  }
}

package twinpad.cli;

import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.nes.InputWord;
import twinpad.nes.Nes;
import twinpad.netplay.Player;
import twinpad.protocol.Notice;

/**
 * A player without a screen: its buttons come from a file, and its confirmed frames go to files.
 */
final class ScriptedPlayer implements Player, Closeable {
  private final NetplayOptions options;
  private final @Nullable Machine start;
  private final Supplier<Machine> confirmedMachine;
  private final PrintWriter announcements;
  private final InputFile inputs;
  private final @Nullable FrameLog log;
  private int firstFrame = -1;
  private int confirmed;
  private byte @Nullable [] lastState;
  private boolean wantsGame;
  private boolean unstable;

  ScriptedPlayer(
      NetplayOptions options,
      @Nullable Machine start,
      Supplier<Machine> confirmedMachine,
      PrintWriter announcements)
      throws BadInputException {
    if (options.frames != null && options.frames < 0) {
      throw new BadInputException("--frames cannot be negative.");
    }
    this.options = options;
    this.start = start;
    this.confirmedMachine = confirmedMachine;
    this.announcements = announcements;
    inputs = options.inputFile == null ? InputFile.EMPTY : InputFile.read(options.inputFile);
    log = options.frameLog == null ? null : new FrameLog(options.frameLog);
  }

  boolean started() {
    return firstFrame >= 0;
  }

  /** Whether it has played all of its {@code --frames}. */
  boolean finished() {
    return lastState != null;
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

  void writeState() throws BadInputException, IOException {
    if (options.state != null && started()) {
      UserFiles.write(
          options.state, lastState == null ? StateFile.write(confirmedMachine.get()) : lastState);
    }
  }

  @Override
  public int controls(int frame) {
    return InputWord.pad(inputs.line(frame - firstFrame), 0);
  }

  @Override
  public void findGame(GameId id, String title) {
    wantsGame = true;
  }

  @Override
  public Machine present(Game game) {
    return start == null ? game.powerOn() : start;
  }

  @Override
  public void advanced(Machine machine) {
    options.pokes.forEach(poke -> poke.apply((Nes) machine));
  }

  @Override
  public void anchored(Machine machine) {
    if (!started()) {
      firstFrame = machine.frame();
      finishIfDue();
    }
  }

  @Override
  public void confirmed(int frame, long input, long hash) {
    if (finished()) {
      return;
    }
    confirmed++;
    try {
      if (log != null) {
        log.write((Nes) confirmedMachine.get(), false);
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    finishIfDue();
  }

  @Override
  public void noticed(Notice notice) {
    unstable |= notice.kind() == Notice.Kind.UNSTABLE;
    announcements.println(notice.sentence());
  }

  @Override
  public void close() throws IOException {
    if (log != null) {
      log.close();
    }
  }

  /** A tick may confirm frames past the last one wanted, so the state is taken on the spot. */
  private void finishIfDue() {
    if (options.frames != null && confirmed == options.frames) {
      lastState = StateFile.write(confirmedMachine.get());
    }
  }
}

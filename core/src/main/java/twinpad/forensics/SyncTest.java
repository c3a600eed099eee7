package twinpad.forensics;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.state.NamedState;
import twinpad.state.Snapshot;

/**
 * Runs the same inputs in every way that play can, on each engine, and compares each frame with a
 * straight run on the first engine.
 */
public final class SyncTest {
  /** As deep as netplay predicts. */
  public static final int MAX_DEPTH = 12;

  /** A way for a machine to make its frames. */
  public record Engine(String name, boolean visible, Consumer<Machine> setUp) {}

  /** How a machine gets from one frame to the next. */
  public enum Mode {
    STRAIGHT,

    /** It runs ahead on a wrong guess, goes back a random number of frames, and runs them again. */
    ROLLBACK,

    /** It is saved, and a fresh machine loads the save. */
    RELOAD
  }

  /**
   * The first frame that differs from the straight run.
   *
   * @param differences the straight run's value is the left one
   * @param refusal why the machine's own save did not load, or null
   */
  public record Split(
      int frame,
      String engine,
      Mode mode,
      List<Difference> differences,
      @Nullable String refusal) {}

  private final List<Runner> runners = new ArrayList<>();
  private final long[] inputs = new long[MAX_DEPTH];
  private final Random random;
  private long combinedHash;

  public SyncTest(Game game, List<Engine> engines, long seed) {
    random = new Random(seed);
    for (Engine engine : engines) {
      for (Mode mode : Mode.values()) {
        runners.add(new Runner(game, engine, mode));
      }
    }
  }

  /** The machine of the straight run. */
  public Machine straight() {
    return runners.get(0).machine;
  }

  /** The same number as in the closing record of a trace of these inputs. */
  public long combinedHash() {
    return combinedHash;
  }

  /** Runs a frame in every way. Returns null if all agree. */
  public @Nullable Split advance(long input) {
    int frame = straight().frame();
    inputs[frame % MAX_DEPTH] = input;
    long expected = 0;
    for (Runner runner : runners) {
      try {
        runner.advance(frame);
      } catch (BadInputException refusal) {
        return runner.split(frame, List.of(), refusal.getMessage());
      }
      long hash = Snapshot.of(runner.machine).hash();
      expected = runner == runners.get(0) ? hash : expected;
      if (hash != expected) {
        NamedState state = NamedState.of(runner.machine);
        return runner.split(frame + 1, Difference.between(NamedState.of(straight()), state), null);
      }
    }
    combinedHash = TraceWriter.combine(combinedHash, expected);
    return null;
  }

  private final class Runner {
    private final Engine engine;
    private final Mode mode;
    private final Snapshot[] past = new Snapshot[MAX_DEPTH];
    private Machine machine;

    Runner(Game game, Engine engine, Mode mode) {
      this.engine = engine;
      this.mode = mode;
      machine = game.powerOn();
      engine.setUp().accept(machine);
    }

    void advance(int frame) throws BadInputException {
      if (mode == Mode.ROLLBACK) {
        rollBack(frame);
      } else if (mode == Mode.RELOAD) {
        machine = StateFile.read(StateFile.write(machine), machine.game());
        engine.setUp().accept(machine);
      }
      machine.advance(inputs[frame % MAX_DEPTH], engine.visible());
    }

    Split split(int frame, List<Difference> differences, @Nullable String refusal) {
      return new Split(frame, engine.name(), mode, differences, refusal);
    }

    private void rollBack(int frame) {
      past[frame % MAX_DEPTH] = Snapshot.of(machine);
      machine.advance(machine.game().addControls(0, 0, random.nextInt(256)), engine.visible());
      int from = Math.max(0, frame - random.nextInt(MAX_DEPTH));
      past[from % MAX_DEPTH].restore(machine);
      for (int again = from; again < frame; again++) {
        machine.advance(inputs[again % MAX_DEPTH], false);
      }
    }
  }
}

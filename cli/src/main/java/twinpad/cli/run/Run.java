package twinpad.cli.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.cli.nes.Pictures;
import twinpad.cli.nes.check.CrashLog;
import twinpad.cli.play.Engine;
import twinpad.cli.play.Pcm;
import twinpad.cli.play.Poke;
import twinpad.machine.Buttons;
import twinpad.machine.Machine;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;

/** A console on a timeline, and everything that follows it frame by frame. */
final class Run {

  /** Is told of each frame that the run arrives at. */
  interface Listener {
    /** The machine has run one frame with this input. */
    void advanced(Machine machine, long input) throws IOException;

    /** The machine has come to its state by a load or a seek. */
    default void jumped(Machine machine) throws IOException {}

    /** A movie has reached its next span, and goes on from this machine. */
    default void replaced(Machine machine) throws IOException {}

    /** The run is about to wait for a command. */
    default void waiting() throws IOException {}
  }

  /** Runs a frame once more, on a console of its own. */
  interface Repeater {
    void frame(long input) throws IOException;
  }

  private final Engine engine;
  private final List<Poke> pokes;
  private final List<Listener> listeners = new ArrayList<>();
  private final CrashLog crashes = new CrashLog();
  private Timeline timeline;
  private boolean spriteLimitLifted;

  Run(Timeline timeline, Engine engine, List<Poke> pokes) {
    this.engine = engine;
    this.pokes = pokes;
    this.timeline = timeline;
    prepare();
  }

  Timeline timeline() {
    return timeline;
  }

  Machine machine() {
    return timeline.machine();
  }

  /** The machine that has the picture of the present frame. */
  Machine drawn() {
    return timeline.lastRun();
  }

  Engine engine() {
    return engine;
  }

  List<Poke> pokes() {
    return pokes;
  }

  boolean draws() {
    return engine.draws();
  }

  void liftSpriteLimit(boolean lifted) {
    spriteLimitLifted = lifted;
    machine().liftSpriteLimit(lifted);
  }

  void addListener(Listener listener) {
    listeners.add(listener);
  }

  /** {@code standAt} is given the state that each frame starts from, but for the first. */
  void addRepeater(Consumer<Machine> standAt, Repeater repeater) {
    addListener(
        new Listener() {
          @Override
          public void advanced(Machine machine, long input) throws IOException {
            repeater.frame(input);
            standAt.accept(machine());
          }

          @Override
          public void jumped(Machine machine) {
            standAt.accept(machine);
          }
        });
  }

  CrashLog crashes() {
    return crashes;
  }

  /** A timeline of its own, at the start of the frames that have led here, with the same pokes. */
  Timeline again() throws BadInputException {
    Movie movie = timeline.movie(timeline.firstFrame());
    return new Run(Timeline.of(movie, machine().game()), Engine.FAST, pokes).timeline();
  }

  /**
   * What to tell a user who writes the frames from this one on as a movie, if a poke lies in them.
   */
  @Nullable String remarkOnPokes(int from) {
    return pokes.stream()
        // A movie that starts later than the timeline starts from a state that has the poke.
        .filter(
            poke ->
                poke.frame() <= timeline.frame()
                    && (poke.frame() > from
                        || (poke.frame() == from && from == timeline.firstFrame())))
        .findFirst()
        .map(
            poke ->
                "No movie holds --poke "
                    + poke
                    + ", so this one may not replay or verify without that option. A movie does hold --cheat.")
        .orElse(null);
  }

  void record(long input) throws IOException {
    timeline.record(input, draws());
    advanced();
  }

  void play() throws IOException {
    timeline.play(draws());
    advanced();
  }

  void seek(int frame) throws IOException {
    timeline.seek(frame);
    jumped();
  }

  /** Goes on from another machine, with a new timeline. */
  void load(Machine loaded) throws IOException {
    timeline = Timeline.startingAt(loaded);
    prepare();
    jumped();
  }

  /** Goes on from the end of another timeline. */
  void load(Timeline other) throws IOException {
    timeline = other;
    prepare();
    seek(other.lastFrame());
  }

  void waiting() throws IOException {
    for (Listener listener : listeners) {
      listener.waiting();
    }
  }

  /** How many frames of the timeline, up to the machine's, hold a pad's button or the trigger. */
  int framesWithInput() {
    Buttons buttons = machine().game().buttons();
    int count = 0;
    for (int frame = timeline.firstFrame(); frame < timeline.frame(); frame++) {
      count += buttons.anyHeld(timeline.input(frame)) ? 1 : 0;
    }
    return count;
  }

  private void prepare() {
    timeline.setUpMachinesWith(
        machine -> {
          engine.setUp(machine);
          machine.liftSpriteLimit(spriteLimitLifted);
          Pictures.drawIndices(machine);
          Pcm.setUp(machine);
        });
    crashes.clear();
    timeline.afterEachFrame(
        machine -> {
          poke(machine);
          crashes.ran(machine);
        });
    poke(machine());
  }

  private void poke(Machine machine) {
    pokes.forEach(poke -> poke.apply(machine));
  }

  private void advanced() throws IOException {
    for (Listener listener : listeners) {
      listener.advanced(drawn(), timeline.input(timeline.frame() - 1));
      if (drawn() != machine()) {
        listener.replaced(machine());
      }
    }
  }

  private void jumped() throws IOException {
    for (Listener listener : listeners) {
      listener.jumped(machine());
    }
  }
}

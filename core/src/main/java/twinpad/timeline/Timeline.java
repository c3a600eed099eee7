package twinpad.timeline;

import java.util.BitSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.state.Snapshot;

/**
 * A game in progress: a movie that is always recording, a machine somewhere on it, and keyframes to
 * get anywhere else. Every move is "restore the nearest keyframe, run blind, draw the last frame".
 * Frames count from power-on, as {@link Machine#frame} does.
 */
public final class Timeline {
  private final Machine machine;
  private final int firstFrame;
  private final Keyframes keyframes;
  private final Trail trail;
  private final Verifier verifier;
  private final Snapshot hashed;
  private final BitSet lag = new BitSet();

  /** Always on the timeline, and never past {@link #indexedTo}. */
  private final Machine indexer;

  private final Machine previewer;

  private Movie movie;
  private int indexedTo;
  private int takeStart;
  private @Nullable Cut lastCut;
  private Consumer<Machine> afterEachFrame = unused -> {};

  /** What a cut replaced. */
  private record Cut(Movie movie, int frame, int takeStart) {}

  /** The machine stands at the movie's start. */
  Timeline(Movie movie, Machine machine, long keyframeBudget) {
    this.movie = movie.upTo(movie.length());
    this.machine = machine;
    firstFrame = machine.frame();
    keyframes = new Keyframes(machine, keyframeBudget);
    trail = new Trail(machine);
    verifier = new Verifier(movie, firstFrame);
    hashed = Snapshot.of(machine);
    indexer = machine.game().powerOn();
    hashed.restore(indexer);
    previewer = machine.game().powerOn();
    indexedTo = firstFrame;
    takeStart = firstFrame;
    if (verifier.awaits(firstFrame)) {
      verifier.check(firstFrame, hashed.hash());
    }
  }

  /** Records from where this machine stands. From now on only the timeline may move it. */
  public static Timeline startingAt(Machine machine) {
    return new Timeline(Movie.startingAt(machine), machine, Keyframes.BUDGET);
  }

  /** Stands at the start of a copy of the movie, on a new machine with the movie's settings. */
  public static Timeline of(Movie movie, Game game) throws BadInputException {
    return new Timeline(movie, movie.start(game), Keyframes.BUDGET);
  }

  /**
   * Stands on a movie where {@code present} does, without running the frames before. A movie that
   * cannot have led to that state is left out, and the timeline starts at the state.
   */
  public static Timeline resuming(Movie movie, Machine present) throws BadInputException {
    Timeline timeline = of(movie, present.game());
    if (movie.coreVersion() != Machine.CORE_VERSION
        || !movie.game().equals(present.game().id())
        || timeline.clamp(present.frame()) != present.frame()) {
      return startingAt(present);
    }
    Snapshot.of(present).restore(timeline.machine);
    timeline.keyframes.keep(timeline.machine);
    return timeline;
  }

  /** The same object for the timeline's whole life. */
  public Machine machine() {
    return machine;
  }

  public int firstFrame() {
    return firstFrame;
  }

  public int frame() {
    return machine.frame();
  }

  public int lastFrame() {
    return firstFrame + movie.length();
  }

  /** What is held while the machine goes from this frame to the next. */
  public long input(int frame) {
    return movie.input(frame - firstFrame);
  }

  /** Whether the game ignored that input. It is known for the frames that have been run. */
  public boolean lagged(int frame) {
    return frame >= firstFrame && lag.get(frame - firstFrame);
  }

  /** How many of the frames before the machine's have lagged. */
  public int lagFrames() {
    return lag.get(0, frame() - firstFrame).cardinality();
  }

  public Verdict verdict() {
    return verifier.verdict();
  }

  /** Lets a test change each new state before it is hashed, behind the timeline's back. */
  public void afterEachFrame(Consumer<Machine> action) {
    afterEachFrame = action;
  }

  /** Runs a frame with the player's input. Whatever lay ahead is {@linkplain #cut cut} off. */
  public void record(long input, boolean visible) {
    cut();
    movie.append(input);
    step(machine, visible, frame());
  }

  /** Runs the next recorded frame. Past the end, nothing is held. */
  public void play(boolean visible) {
    if (frame() == lastFrame()) {
      movie.append(0);
    }
    step(machine, visible, frame());
  }

  /**
   * Moves the machine to a frame, or to the nearer end, and draws it. The first frame has no
   * picture, since a state holds none. The recording stays as it is.
   */
  public void seek(int frame) {
    int target = clamp(frame);
    int from = departure(target);
    if (from == trail.before(from)) {
      trail.restore(from, machine);
    } else if (from != frame()) {
      keyframes.restore(from, machine);
    }
    while (frame() < target) {
      trail.offer(machine, target);
      step(machine, frame() == target - 1, target);
    }
  }

  /** How many frames {@link #seek} would run. */
  public int seekCost(int frame) {
    return clamp(frame) - departure(clamp(frame));
  }

  /** Ends the recording where the machine stands. */
  public void cut() {
    if (frame() < lastFrame()) {
      lastCut = new Cut(movie.upTo(movie.length()), frame(), takeStart);
      takeStart = takeStart();
      movie.truncate(frame() - firstFrame);
      forgetAfter(frame());
    }
  }

  public boolean canUndoCut() {
    return lastCut != null;
  }

  /** Brings back what the last cut dropped, in place of what was played since, and goes there. */
  public void undoCut() {
    Cut cut = lastCut;
    if (cut != null) {
      lastCut = null;
      movie = cut.movie();
      takeStart = cut.takeStart();
      forgetAfter(cut.frame());
      keyframes.restore(cut.frame(), machine);
      seek(cut.frame());
    }
  }

  /**
   * Runs up to so many frames on a scratch machine, to leave keyframes, find lag frames and check
   * hashes where no machine has been yet. Returns true when nothing is left.
   */
  public boolean index(int maxFrames) {
    if (indexedTo < lastFrame() && indexer.frame() < keyframes.before(indexedTo)) {
      keyframes.restore(indexedTo, indexer);
    }
    for (int i = 0; i < maxFrames && indexedTo < lastFrame(); i++) {
      step(indexer, false, frame());
    }
    return indexedTo == lastFrame();
  }

  /** Every frame up to this one has been run, so seeking there is quick. */
  public int indexedTo() {
    return indexedTo;
  }

  /**
   * A scratch machine that has drawn the frame after the nearest keyframe, at the cost of one
   * frame. It is valid until the next call of any method.
   */
  public Machine preview(int frame) {
    keyframes.restore(Math.max(firstFrame, clamp(frame) - 1), previewer);
    previewer.advance(input(previewer.frame()), true);
    return previewer;
  }

  /** Starts a take here. Until then it starts at the first frame. */
  public void startTake() {
    takeStart = frame();
  }

  /** Where the take starts. Going back past its start moves the start along. */
  public int takeStart() {
    return Math.min(takeStart, frame());
  }

  /** A new movie of exactly the frames from {@code from} to where the machine stands. */
  public Movie movie(int from) {
    int start = Math.min(clamp(from), frame());
    int end = frame() - firstFrame;
    Movie part =
        start == firstFrame ? movie.upTo(end) : movie.between(start - firstFrame, end, at(start));
    part.checkpoint(part.length(), hash(machine));
    return part;
  }

  /** The whole recording, for storing. It is not a copy. */
  public Movie recording() {
    return movie;
  }

  /** The memory that the input log, the lag marks and all kept states take. */
  public long sizeInBytes() {
    return keyframes.sizeInBytes()
        + trail.sizeInBytes()
        + movie.inputs.sizeInBytes()
        + lag.size() / Byte.SIZE;
  }

  private int clamp(int frame) {
    return Math.max(firstFrame, Math.min(frame, lastFrame()));
  }

  /** The latest state at hand from which the target can be reached and drawn. */
  private int departure(int target) {
    int latest = Math.max(firstFrame, target - 1);
    int kept = Math.max(keyframes.before(latest), trail.before(latest));
    return frame() <= latest ? Math.max(kept, frame()) : kept;
  }

  private Machine at(int frame) {
    keyframes.restore(frame, previewer);
    while (previewer.frame() < frame) {
      step(previewer, false, frame());
    }
    return previewer;
  }

  private void step(Machine runner, boolean visible, int focus) {
    int done = runner.frame() - firstFrame;
    runner.advance(movie.input(done), visible);
    afterEachFrame.accept(runner);
    lag.set(done, runner.lagged());
    done++;
    keyframes.offer(runner, focus);
    if (movie.wantsCheckpoint(done)) {
      movie.checkpoint(done, hash(runner));
    }
    if (runner.frame() == indexedTo + 1) {
      indexedTo++;
      if (verifier.awaits(indexedTo)) {
        verifier.check(indexedTo, hash(runner));
      }
    }
  }

  private long hash(Machine subject) {
    hashed.capture(subject);
    return hashed.hash();
  }

  private void forgetAfter(int frame) {
    keyframes.dropAfter(frame);
    trail.clear();
    verifier.stop();
    lag.clear(frame - firstFrame, Math.max(frame - firstFrame, lag.length()));
    indexedTo = Math.min(indexedTo, frame);
    keyframes.restore(indexedTo, indexer);
  }
}

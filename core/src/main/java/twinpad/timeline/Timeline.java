package twinpad.timeline;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.state.Snapshot;

/**
 * A game in progress: a movie that is always recording, a machine somewhere on it, and keyframes to
 * get anywhere else. Every move is "restore the nearest keyframe, run blind, draw the last frame".
 * Frames count on from the {@link Machine#frame} of the movie's start.
 */
public final class Timeline {
  private static final int NOWHERE = -1;

  private final int firstFrame;
  private final Keyframes keyframes;
  private final Verifier verifier;
  private final LagMarks lag = new LagMarks();
  private final Playhead player;

  /** Never past {@link #indexedTo}. */
  private final Playhead indexer;

  private final Playhead previewer;

  private Movie movie;
  private Trail trail;
  private int indexedTo;
  private int takeStart;
  private @Nullable Cut lastCut;
  private Consumer<Machine> setUp = unused -> {};
  private Consumer<Machine> afterEachFrame = unused -> {};

  /**
   * Only an edited movie has spans to settle, so a program that edits none links no code for it.
   */
  private @Nullable Consumer<Playhead> settler;

  /** What a cut replaced. */
  private record Cut(Movie movie, int frame, int takeStart) {}

  /**
   * The machine stands at the movie's start. The anchors of any later spans are still to be kept.
   */
  Timeline(Movie movie, Machine machine, long keyframeBudget) {
    this.movie = movie;
    firstFrame = machine.frame();
    keyframes = new Keyframes(keyframeBudget);
    keyframes.keep(firstFrame, machine, true);
    trail = new Trail(machine);
    verifier = new Verifier(movie, firstFrame);
    player = new Playhead(keyframes, firstFrame, machine, this::welcome);
    indexer = new Playhead(keyframes, firstFrame, machine.game().powerOn(), unused -> {});
    indexer.restore(firstFrame);
    previewer = new Playhead(keyframes, firstFrame, machine.game().powerOn(), unused -> {});
    indexedTo = firstFrame;
    takeStart = firstFrame;
    if (verifier.awaits(firstFrame)) {
      verifier.check(firstFrame, keyframes.hash(machine));
    }
  }

  /** Records from where this machine stands. From now on only the timeline may move it. */
  public static Timeline startingAt(Machine machine) {
    return new Timeline(Movie.startingAt(machine), machine, Keyframes.BUDGET);
  }

  /** Stands at the start of a copy of the movie, on a new machine with the movie's settings. */
  public static Timeline of(Movie movie, Game game) throws BadInputException {
    return viewing(movie.copy(), game);
  }

  /**
   * Stands at the start of a movie that someone else is still recording, such as a shared game's.
   * It is not copied. Such a timeline is for seeking, and is told of changes by {@link #catchUp}.
   */
  public static Timeline viewing(Movie movie, Game game) throws BadInputException {
    Timeline timeline = new Timeline(movie, movie.start(game), Keyframes.BUDGET);
    timeline.keepAnchorsAfter(timeline.firstFrame);
    return timeline;
  }

  /**
   * Stands on a movie where {@code present} does, without running the frames before. If no span of
   * the movie can have led to that state, it becomes a new span after the movie's last frame.
   */
  public static Timeline resuming(Movie movie, Machine present) throws BadInputException {
    Timeline timeline = of(movie, present.game());
    int frame = timeline.frameOf(present);
    if (frame == NOWHERE && movie.length() == 0) {
      return startingAt(present);
    }
    Machine own = present.game().powerOn();
    Snapshot.of(present).restore(own);
    if (frame == NOWHERE) {
      timeline.beginSpan(own);
    } else {
      timeline.keyframes.keep(frame, own, timeline.startsSpan(frame));
      timeline.player.place(frame, own);
    }
    return timeline;
  }

  /** The same object for as long as the player stays within spans of one identity. */
  public Machine machine() {
    return player.machine();
  }

  /**
   * The machine that has the picture and sound of the frame that was run last. It differs from
   * {@link #machine} only where a span starts.
   */
  public Machine lastRun() {
    return player.lastRun();
  }

  /** Does this to the {@link #machine} now, and to each one that takes its place before it runs. */
  public void setUpMachinesWith(Consumer<Machine> action) {
    setUp = action;
    action.accept(machine());
  }

  public int firstFrame() {
    return firstFrame;
  }

  public int frame() {
    return player.frame();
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
    return frame >= firstFrame && lag.has(frame - firstFrame);
  }

  /** How many of the frames before the machine's have lagged. */
  public int lagFrames() {
    return lag.countBefore(frame() - firstFrame);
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
    step(player, visible, frame());
  }

  /**
   * Lets the game go on from another machine, such as this one with other settings, and keeps the
   * past. Whatever lay ahead is {@linkplain #cut cut} off. Only the timeline may move that machine.
   */
  public void goOnFrom(Machine successor) {
    if (successor.frame() != machine().frame()) {
      throw new IllegalArgumentException("A successor must stand on the same frame.");
    }
    cut();
    if (!startsSpan(frame())) {
      movie.checkpoint(movie.length(), keyframes.hash(machine()));
    }
    beginSpan(successor);
  }

  /** Lets the game go on under this release's rules, if it stands in a span of earlier ones. */
  public void goOnUnderLatestRevision() {
    Machine latest = machine().underLatestRevision();
    if (latest != machine()) {
      goOnFrom(latest);
    }
  }

  /**
   * Goes to the end of a movie that this timeline is {@link #viewing}, whose state is given. Call
   * it whenever that movie has become shorter, before it grows again.
   */
  public void catchUp(Machine atEnd) {
    if (Math.max(frame(), indexedTo) > lastFrame()) {
      keyframes.dropAfter(lastFrame());
      forgetAfter(lastFrame());
    }
    keyframes.keep(lastFrame(), atEnd, startsSpan(lastFrame()));
    player.restore(lastFrame());
  }

  /** Runs the next recorded frame. Past the end, nothing is held. */
  public void play(boolean visible) {
    if (frame() == lastFrame()) {
      movie.append(0);
    }
    step(player, visible, frame());
  }

  /**
   * Moves the machine to a frame, or to the nearer end, and draws it. The first frame has no
   * picture, since a state holds none. The recording stays as it is.
   */
  public void seek(int frame) {
    int target = clamp(frame);
    int from = departure(target);
    if (from == trail.before(from)) {
      trail.restore(from, machine());
      player.place(from, machine());
    } else if (from != frame()) {
      player.restore(from);
    }
    while (frame() < target) {
      trail.offer(frame(), machine(), target);
      step(player, frame() == target - 1, target);
    }
  }

  /** How many frames {@link #seek} would run. */
  public int seekCost(int frame) {
    return clamp(frame) - departure(clamp(frame));
  }

  /** Ends the recording where the machine stands. */
  public void cut() {
    if (frame() < lastFrame()) {
      lastCut = new Cut(movie.copy(), frame(), takeStart);
      takeStart = takeStart();
      movie.truncate(frame() - firstFrame);
      keyframes.dropAfter(frame());
      forgetAfter(frame());
    }
  }

  /**
   * Goes on with another movie of the same start, which is not copied. What is known of the frames
   * that the two share is kept, and the machine stays unless it stands beyond those.
   */
  void switchTo(Movie other) throws BadInputException {
    int lastKept = firstFrame + movie.agreement(other);
    movie = other;
    settler = this::settleSpan;
    lastCut = null;
    keyframes.dropAfter(lastKept);
    keepAnchorsAfter(lastKept);
    forgetAfter(lastKept);
    if (frame() > lastKept) {
      player.restore(lastKept);
    }
  }

  public boolean canUndoCut() {
    return lastCut != null;
  }

  /** Brings back what the last cut dropped, in place of what was played since, and goes there. */
  public void undoCut() {
    Cut cut = lastCut;
    if (cut != null) {
      // A span that starts on the very frame may have been begun since.
      int lastKept = startsSpan(cut.frame()) ? cut.frame() - 1 : cut.frame();
      lastCut = null;
      movie = cut.movie();
      takeStart = cut.takeStart();
      keyframes.dropAfter(lastKept);
      try {
        keepAnchorsAfter(lastKept);
      } catch (BadInputException impossible) {
        throw new IllegalStateException("These anchors have loaded before.", impossible);
      }
      forgetAfter(cut.frame());
      player.restore(cut.frame());
      seek(cut.frame());
    }
  }

  /**
   * Runs up to so many frames on a scratch machine, to leave keyframes, find lag frames and check
   * hashes where no machine has been yet. Returns true when nothing is left.
   */
  public boolean index(int maxFrames) {
    if (indexedTo < lastFrame() && indexer.frame() < keyframes.before(indexedTo)) {
      indexer.restore(indexedTo);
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
    previewer.restore(Math.max(firstFrame, clamp(frame) - 1));
    previewer.advance(input(previewer.frame()), true);
    return previewer.machine();
  }

  /** Starts a take here. Until then it starts at the first frame. */
  public void startTake() {
    takeStart = frame();
  }

  /** Where the take starts. Going back past its start moves the start along. */
  public int takeStart() {
    return Math.min(takeStart, frame());
  }

  /** Where the take starts, wherever the machine stands. Only a cut moves this along. */
  public int takeMark() {
    return takeStart;
  }

  /** A new movie of exactly the frames from {@code from} to where the machine stands. */
  public Movie movie(int from) {
    return movie(from, frame());
  }

  /** A new movie of exactly the frames between two others. */
  public Movie movie(int from, int to) {
    int last = clamp(to);
    int start = Math.min(clamp(from), last);
    int end = last - firstFrame;
    Movie part =
        start == firstFrame ? movie.upTo(end) : movie.between(start - firstFrame, end, at(start));
    if (!part.startsSpan(part.length())) {
      part.checkpoint(part.length(), keyframes.hash(last == frame() ? machine() : at(last)));
    }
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
        + lag.sizeInBytes();
  }

  private void welcome(Machine machine) {
    trail = new Trail(machine);
    setUp.accept(machine);
  }

  private boolean startsSpan(int frame) {
    return frame == firstFrame || movie.startsSpan(frame - firstFrame);
  }

  /** Starts a span at the last frame, in place of one that starts there, and goes to it. */
  private void beginSpan(Machine start) {
    if (movie.length() == 0) {
      movie = Movie.startingAt(start);
    } else {
      movie.beginSpan(start);
    }
    keyframes.keep(lastFrame(), start, true);
    trail.clear();
    indexer.restore(indexedTo);
    player.place(lastFrame(), start);
  }

  private void keepAnchorsAfter(int frame) throws BadInputException {
    for (int start : movie.spanStarts()) {
      if (firstFrame + start > frame && movie.isSettledAt(start)) {
        keyframes.keep(firstFrame + start, movie.start(machine().game(), start), true);
      }
    }
  }

  /** The latest frame that has this machine's identity and count of frames, or {@link #NOWHERE}. */
  private int frameOf(Machine machine) {
    List<Integer> starts = movie.spanStarts();
    int last = lastFrame();
    for (int i = starts.size() - 1; i >= 0; i--) {
      int first = firstFrame + starts.get(i);
      previewer.restore(first);
      int into = machine.frame() - previewer.machine().frame();
      if (movie.gameAt(starts.get(i)).equals(machine.game().id())
          && into >= 0
          && into <= last - first) {
        return first + into;
      }
      last = first - 1;
    }
    return NOWHERE;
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
    previewer.restore(frame);
    while (previewer.frame() < frame) {
      step(previewer, false, frame());
    }
    return previewer.machine();
  }

  private void step(Playhead head, boolean visible, int focus) {
    Machine runner = head.machine();
    int done = head.frame() - firstFrame;
    head.advance(movie.input(done), visible);
    afterEachFrame.accept(runner);
    lag.set(done, runner.lagged());
    done++;
    keyframes.offer(head.frame(), runner, focus);
    if (movie.wantsCheckpoint(done)) {
      movie.checkpoint(done, keyframes.hash(runner));
    }
    if (head.frame() == indexedTo + 1) {
      indexedTo++;
      if (verifier.awaits(indexedTo)) {
        verifier.check(indexedTo, keyframes.hash(runner));
      }
    }
    if (movie.startsSpan(done)) {
      if (settler != null) {
        settler.accept(head);
      }
      head.restore(head.frame());
    }
  }

  /** Gives the span that a machine has come to its state, if it lacks one. */
  private void settleSpan(Playhead head) {
    int start = head.frame() - firstFrame;
    if (movie.isSettledAt(start)) {
      return;
    }
    Machine successor;
    try {
      successor =
          head.machine().continuedAs(head.machine().game().withSetup(movie.gameAt(start).setup()));
    } catch (BadInputException misfit) {
      successor = head.machine();
    }
    movie.laterSpans.put(start, new Movie.Span(successor.game().id(), StateFile.write(successor)));
    keyframes.keep(head.frame(), successor, true);
  }

  private void forgetAfter(int frame) {
    trail.clear();
    verifier.stop();
    lag.clearFrom(frame - firstFrame);
    indexedTo = Math.min(indexedTo, frame);
    indexer.restore(indexedTo);
  }
}

package twinpad.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.state.Snapshot;

/**
 * A game as it was played: where it started, an input word for each frame, and a few state hashes.
 * A movie counts its frames from 0, wherever it starts.
 *
 * <p>It is a row of spans. Each starts from a state and has one identity, so a movie can go on
 * under other settings, or a later release's rules, and still replay its past as it was played.
 */
public final class Movie {
  /** A little over 300 hours. */
  public static final int MAX_LENGTH = 1 << 26;

  /** Ten seconds: close enough to say where a replay went wrong, for a byte a second. */
  static final int CHECKPOINT_INTERVAL = 600;

  /** As an edited frame: what a file says before its first frame. */
  private static final int HEAD = -1;

  final InputLog inputs;

  /** The hash of the state that so many frames led to, before any span that starts there. */
  final NavigableMap<Integer, Long> checkpoints = new TreeMap<>();

  /** A state file, or null for power-on. */
  final byte @Nullable [] anchor;

  /** Every span but the first, by the frame at which it takes over. */
  final NavigableMap<Integer, Span> laterSpans = new TreeMap<>();

  private final GameId game;
  private int coreVersion;
  private int editedFrom;

  /** The identity of some frames, and the state file that they start from. */
  static final class Span {
    final GameId game;
    final byte[] anchor;

    Span(GameId game, byte[] anchor) {
      this.game = game;
      this.anchor = anchor;
    }

    /**
     * A span that an edit before it has robbed of its state. Its settings still apply from there.
     */
    static Span unsettled(GameId game) {
      return new Span(game, new byte[0]);
    }

    boolean isSettled() {
      return anchor.length > 0;
    }
  }

  Movie(GameId game, byte @Nullable [] anchor, InputLog inputs, int coreVersion) {
    this.game = game;
    this.anchor = anchor;
    this.inputs = inputs;
    this.coreVersion = coreVersion;
  }

  /** An empty movie that starts where the machine stands. */
  public static Movie startingAt(Machine machine) {
    return startingAt(machine, new InputLog());
  }

  static Movie startingAt(Machine machine, InputLog inputs) {
    boolean untouched =
        machine.frame() == 0
            && Snapshot.of(machine).hash() == Snapshot.of(machine.game().powerOn()).hash();
    byte[] anchor = untouched ? null : StateFile.write(machine);
    return new Movie(machine.game().id(), anchor, inputs, machine.game().revision());
  }

  /** The identity that the movie starts with. */
  public GameId game() {
    return game;
  }

  /** The identity under which the machine stands at a frame, and goes on from it. */
  public GameId gameAt(int frame) {
    Map.Entry<Integer, Span> span = laterSpans.floorEntry(frame);
    return span == null ? game : span.getValue().game;
  }

  /** The frames at which a span starts, from 0 up. */
  public List<Integer> spanStarts() {
    List<Integer> starts = new ArrayList<>(laterSpans.keySet());
    starts.add(0, 0);
    return starts;
  }

  /**
   * The {@link Machine#CORE_VERSION} that it needs: at least the latest revision among its spans.
   */
  public int coreVersion() {
    return coreVersion;
  }

  /** False for any other start, such as power-on with a battery save. */
  public boolean startsFromPowerOn() {
    return anchor == null;
  }

  public int length() {
    return inputs.length();
  }

  /** The input word of a frame. Past the end nothing is held. */
  public long input(int frame) {
    return inputs.at(frame);
  }

  /** A new machine at the movie's start, running {@code game} with the movie's settings. */
  public Machine start(Game game) throws BadInputException {
    if (!this.game.digest().equals(game.id().digest())) {
      throw new BadInputException(
          "This movie is for another game, not " + game.title() + ". Open that game first.");
    }
    Machine machine =
        anchor == null ? game.withSetup(this.game.setup()).powerOn() : StateFile.read(anchor, game);
    if (machine.frame() > Integer.MAX_VALUE - MAX_LENGTH) {
      throw new BadInputException("This movie is damaged: it starts at an impossible frame.");
    }
    return machine;
  }

  /** A new machine at one of the {@link #spanStarts}. */
  Machine start(Game game, int spanStart) throws BadInputException {
    Span span = laterSpans.get(spanStart);
    return span == null ? start(game) : StateFile.read(span.anchor, game);
  }

  /** Lets the frames to come follow from this machine, in place of the state at the end. */
  void beginSpan(Machine machine) {
    laterSpans.put(length(), new Span(machine.game().id(), StateFile.write(machine)));
    coreVersion = Math.max(coreVersion, machine.game().revision());
    editedFrom = HEAD;
  }

  /**
   * Whether a later span starts here. The last key is looked at first, so that no number is boxed.
   */
  boolean startsSpan(int frame) {
    return !laterSpans.isEmpty() && laterSpans.lastKey() >= frame && laterSpans.containsKey(frame);
  }

  /** False if a span starts here that still lacks its state. */
  boolean isSettledAt(int frame) {
    Span span = laterSpans.get(frame);
    return span == null || span.isSettled();
  }

  /** Adds a frame that nobody has run. */
  public void append(long input) {
    inputs.hold(input, 1);
  }

  /** Adds a frame, with the hash of the state that it led to. */
  public void append(long input, long hash) {
    if (length() == 0 || length() % CHECKPOINT_INTERVAL != 0) {
      checkpoints.remove(length());
    }
    append(input);
    checkpoint(length(), hash);
  }

  /**
   * The first frame that may have changed since the last call, for storing only what is new. It is
   * -1 once a span has begun.
   */
  public int takeFirstEdit() {
    int first = editedFrom;
    editedFrom = length();
    return first;
  }

  /** The last key is looked at first, so that recording boxes no number on every frame. */
  boolean wantsCheckpoint(int frame) {
    return frame % CHECKPOINT_INTERVAL == 0
        || (!checkpoints.isEmpty()
            && checkpoints.lastKey() >= frame
            && checkpoints.containsKey(frame));
  }

  void checkpoint(int frame, long hash) {
    Long earlier = checkpoints.put(frame, hash);
    if (earlier == null || earlier != hash) {
      editedFrom = Math.min(editedFrom, frame);
    }
  }

  /** Keeps only the first frames. */
  public void truncate(int length) {
    inputs.truncate(length);
    while (!checkpoints.isEmpty() && checkpoints.lastKey() > length) {
      checkpoints.pollLastEntry();
    }
    while (!laterSpans.isEmpty() && laterSpans.lastKey() > length) {
      laterSpans.pollLastEntry();
    }
    editedFrom = Math.min(editedFrom, length);
  }

  /** A copy of the first frames. */
  Movie upTo(int length) {
    Movie part = withMarks(new Movie(game, anchor, inputs.slice(0, length), coreVersion), 0);
    Long atStart = checkpoints.get(0);
    if (atStart != null) {
      part.checkpoints.put(0, atStart);
    }
    return part;
  }

  /** A movie with the same frames, which no later change to this one affects. */
  public Movie copy() {
    return upTo(length());
  }

  /**
   * A copy with other input in place of some frames. The spans that follow move along, unsettled.
   */
  Movie spliced(int at, int removed, InputLog inserted) {
    Movie edited = upTo(Math.min(at, length()));
    edited.inputs.hold(0, at - edited.length());
    edited.inputs.append(inserted);
    if (at + removed < length()) {
      edited.inputs.append(inputs.slice(at + removed, length()));
    }
    for (Map.Entry<Integer, Span> span : laterSpans.tailMap(at, false).entrySet()) {
      int frame = Math.max(1, moved(span.getKey(), at, removed, inserted.length()));
      if (frame <= edited.length()) {
        edited.laterSpans.put(frame, Span.unsettled(span.getValue().game));
      }
    }
    return edited;
  }

  /** Where a frame is after a splice. One that was taken out is where the rest now begins. */
  static int moved(int frame, int at, int removed, int inserted) {
    return frame >= at + removed ? frame + inserted - removed : Math.min(frame, at + inserted);
  }

  /** The last frame at which this movie and another of the same start have the same state. */
  int agreement(Movie other) {
    int same = inputs.agreement(other.inputs);
    for (Movie one : List.of(this, other)) {
      for (int start : one.laterSpans.keySet()) {
        if (!Objects.equals(laterSpans.get(start), other.laterSpans.get(start))) {
          same = Math.min(same, start - 1);
        }
      }
    }
    return same;
  }

  /** A copy of some frames, anchored at a machine that stands at the first of them. */
  Movie between(int from, int to, Machine start) {
    return withMarks(startingAt(start, inputs.slice(from, to)), from);
  }

  /** Gives a part of this movie the spans and the checkpoints that lie in it. */
  private Movie withMarks(Movie part, int from) {
    for (Map.Entry<Integer, Span> span : laterSpans.entrySet()) {
      int frame = span.getKey() - from;
      if (frame > 0 && frame <= part.length()) {
        part.laterSpans.put(frame, span.getValue());
        part.coreVersion = coreVersion;
      }
    }
    for (Map.Entry<Integer, Long> checkpoint : checkpoints.entrySet()) {
      int frame = checkpoint.getKey() - from;
      if (frame > 0 && frame <= part.length()) {
        part.checkpoints.put(frame, checkpoint.getValue());
      }
    }
    return part;
  }
}

package twinpad.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import twinpad.nes.InputWord;
import twinpad.nes.Nes;
import twinpad.timeline.Timeline;

/** A console on a timeline, and everything that follows it frame by frame. */
final class Run {
  /** All three give the same states. */
  enum Engine {
    FAST,
    REFERENCE,
    BLIND
  }

  /** Is told of each frame that the run arrives at. */
  interface Follower {
    /** The machine has run one frame with this input. */
    void advanced(Nes nes, long input) throws IOException;

    /** The machine has come to its state by a load or a seek. */
    default void jumped(Nes nes) throws IOException {}

    /** The run is about to wait for a command. */
    default void waiting() throws IOException {}
  }

  private final Engine engine;
  private final List<Poke> pokes;
  private final List<Follower> followers = new ArrayList<>();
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

  Nes nes() {
    return (Nes) timeline.machine();
  }

  Engine engine() {
    return engine;
  }

  List<Poke> pokes() {
    return pokes;
  }

  boolean draws() {
    return engine != Engine.BLIND;
  }

  void liftSpriteLimit(boolean lifted) {
    spriteLimitLifted = lifted;
    nes().liftSpriteLimit(lifted);
  }

  void addFollower(Follower follower) {
    followers.add(follower);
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
  void load(Nes loaded) throws IOException {
    timeline = Timeline.startingAt(loaded);
    prepare();
    jumped();
  }

  void waiting() throws IOException {
    for (Follower follower : followers) {
      follower.waiting();
    }
  }

  /** How many frames of the timeline, up to the machine's, hold a pad's button or the trigger. */
  int framesWithInput() {
    int count = 0;
    for (int frame = timeline.firstFrame(); frame < timeline.frame(); frame++) {
      long input = timeline.input(frame);
      count += (int) input != 0 || (InputWord.shared(input) & InputWord.TRIGGER) != 0 ? 1 : 0;
    }
    return count;
  }

  private void prepare() {
    nes().useReferenceEngine(engine == Engine.REFERENCE);
    nes().liftSpriteLimit(spriteLimitLifted);
    Pictures.drawIndices(nes());
    timeline.afterEachFrame(machine -> poke((Nes) machine));
    poke(nes());
  }

  private void poke(Nes nes) {
    pokes.forEach(poke -> poke.apply(nes));
  }

  private void advanced() throws IOException {
    for (Follower follower : followers) {
      follower.advanced(nes(), timeline.input(timeline.frame() - 1));
    }
  }

  private void jumped() throws IOException {
    for (Follower follower : followers) {
      follower.jumped(nes());
    }
  }
}

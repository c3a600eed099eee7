package twinpad.web.session.solo;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Buttons;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.protocol.InputPath;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;
import twinpad.web.input.Controls;
import twinpad.web.library.Line;
import twinpad.web.library.Lines;
import twinpad.web.session.PlaySession;
import twinpad.web.session.PlaybackModel;
import twinpad.web.session.solo.SoloPlayback.Mode;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.WireName;

/** A line that is played in this tab alone, or a movie that is watched. */
public final class SoloSession implements PlaySession {
  private final SoloPlayback playback;
  private final Line line;
  private final Timeline timeline;
  private final Lines lines;
  private final Controls controls;
  private final Notices notices;

  /** Is told when the player takes a movie over. */
  private final Runnable tookOver;

  /** The player has marked where a movie is to start. */
  private boolean taking;

  private @Nullable Movie lastTake;

  public SoloSession(
      SoloPlayback playback, Lines lines, Controls controls, Notices notices, Runnable tookOver) {
    this.playback = playback;
    this.lines = lines;
    this.controls = controls;
    this.notices = notices;
    this.tookOver = tookOver;
    line = playback.line;
    timeline = playback.timeline;
  }

  /** Starts to play the line, and to store it. */
  public void play() {
    playback.reviewIfInThePast();
    lines.enter(line);
  }

  /** Starts to show the line as a movie, of which nothing is stored. */
  public void watch() {
    playback.mode = Mode.MOVIE;
  }

  public Line ownLine() {
    return line;
  }

  public Game game() {
    return playback.game();
  }

  public boolean isWatching() {
    return playback.mode == Mode.MOVIE;
  }

  public boolean isPaused() {
    return playback.paused;
  }

  public void pause() {
    playback.paused = true;
  }

  /** Keeps the game on its frame, also over a reload, so that a shared game can start there. */
  public void hold() {
    pause();
    if (isWatching()) {
      playback.mode = Mode.LIVE;
      playback.reviewIfInThePast();
      lines.takeOver(line);
    }
    line.markEdited();
  }

  public void drawStill() {
    playback.drawStill();
  }

  @Override
  public double runUntil(double time) {
    return playback.runUntil(time);
  }

  @Override
  public void store(boolean always) {
    lines.keep(line, playback::thumbnail, always);
  }

  @Override
  public Optional<Line> line() {
    return Optional.of(line);
  }

  @Override
  public Timeline timeline() {
    return timeline;
  }

  /**
   * An opened movie is handed over whole, a take with all its frames, a game up to where it stands.
   */
  @Override
  public Movie movie() throws BadInputException {
    Movie movie =
        isWatching()
            ? timeline.recording()
            : timeline.movie(movieStart(), taking ? timeline.lastFrame() : timeline.frame());
    if (movie.length() == 0) {
      throw new BadInputException(
          taking
              ? "The take has no frames, so there is no movie."
              : "This is the first frame. A movie holds what leads up to the picture.");
    }
    return movie;
  }

  private int movieStart() {
    return taking ? timeline.takeMark() : timeline.firstFrame();
  }

  public boolean isTaking() {
    return taking;
  }

  public void startTake() {
    timeline.startTake();
    taking = !isWatching();
  }

  public Movie endTake() throws BadInputException {
    try {
      Movie take = movie();
      lastTake = take;
      return take;
    } finally {
      taking = false;
    }
  }

  /** The take that is running or was ended last, or else the whole recording. */
  public Movie takeOrRecording() throws BadInputException {
    return taking ? movie() : lastTake != null ? lastTake : timeline.recording();
  }

  /** Lets the game go on with other settings. Its past keeps those that it was played with. */
  public void goOnAs(Game changed) throws BadInputException {
    if (changed.id().equals(game().id())) {
      return;
    }
    Machine successor = timeline.machine().continuedAs(changed);
    if (line.isLong(timeline.lastFrame() - timeline.frame())) {
      lines.setAside(lines.branch(line), "Before changing a setting");
    }
    timeline.goOnFrom(successor);
    playback.mode = Mode.LIVE;
    line.touch();
    line.markEdited();
    drawStill();
  }

  @Override
  public int localPlayers() {
    return Controls.ALL_PLAYERS;
  }

  @Override
  public boolean isLive() {
    return playback.mode == Mode.LIVE;
  }

  @Override
  public Model playback() {
    return PlaybackModel.of(timeline, playback.cursor(), playback.paused)
        .put(Key.ALONE, true)
        .put(Key.SPEED, (int) (playback.speed * 100))
        .put(Key.LOOKING, !isLive())
        .put(Key.ARRIVED, playback.cursor() == timeline.frame())
        .put(Key.WATCHING, isWatching())
        .put(Key.VERDICT, isWatching() ? timeline.verdict().sentence() : "")
        .put(Key.CAN_UNDO_CUT, timeline.canUndoCut())
        .put(Key.CAN_TAKE, !isWatching())
        .put(Key.TAKING, taking)
        .put(Key.HAS_TAKE, taking || lastTake != null)
        .put(Key.TAKE_LABEL, taking ? "End the take" : "Start a take");
  }

  @Override
  public Model diagnostics() {
    return new Model()
        .put(Key.STAGE, "SOLO")
        .put(Key.FRAME, timeline.frame())
        .put(Key.CONFIRMED_FRAME, timeline.frame())
        .put(Key.SEAT, 0)
        .put(Key.ROLLBACKS, 0)
        .put(Key.DESYNCS, 0)
        .put(Key.PATH, WireName.of(InputPath.RELAY))
        .put(Key.INPUT_DELAY, 0)
        .put(Key.GUESSED_FRAMES, 0)
        .put(Key.STALLED_FRAMES, 0)
        .put(Key.HASHES, PlaybackModel.hashes(playback.recentHashes()));
  }

  @Override
  public void togglePause() {
    playback.paused = !playback.paused;
  }

  /** The game runs backwards while this is held. */
  @Override
  public void rewind(boolean held) {
    store(held);
    playback.rewinding = held;
  }

  @Override
  public void hurry(boolean held) {
    playback.hurrying = held;
  }

  @Override
  public void setSpeed(double speed) {
    playback.speed = speed;
  }

  @Override
  public void stepForward() {
    playback.stepForward();
  }

  @Override
  public void stepBack() {
    store(true);
    pause();
    playback.seek(playback.cursor() - 1);
  }

  @Override
  public void scrub(int frame) {
    store(true);
    pause();
    playback.mode = isLive() ? Mode.REVIEW : playback.mode;
    playback.seek(frame);
  }

  @Override
  public void playFromHere() {
    boolean cuts = timeline.frame() < timeline.lastFrame();
    boolean watched = isWatching();
    timeline.cut();
    playback.mode = Mode.LIVE;
    playback.paused = false;
    if (watched) {
      lines.takeOver(line);
      tookOver.run();
    } else if (cuts) {
      notices.offer(
          "The rest was cut off.", new Choice("Undo", () -> notices.attempt(this::undoCut)));
    }
  }

  @Override
  public void undoCut() throws BadInputException {
    if (timeline.canUndoCut()) {
      Line since = lines.branch(line);
      timeline.undoCut();
      if (line.isLong(since.timeline().lastFrame() - timeline.frame())) {
        lines.setAside(since, "Before undoing a cut");
      }
      notices.withdrawOffers();
      line.markEdited();
      scrub(timeline.frame());
    }
  }

  @Override
  public void press(Function<Buttons, Integer> button) {
    if (isLive()) {
      controls.pressOnConsole(button.apply(game().buttons()));
    } else {
      notices.news("You are only watching.");
    }
  }

  @Override
  public String quickSaveName() {
    return "Quick save";
  }

  @Override
  public void quickSave(Runnable saveHere) {
    saveHere.run();
  }
}

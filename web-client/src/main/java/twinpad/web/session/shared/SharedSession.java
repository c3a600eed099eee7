package twinpad.web.session.shared;

import java.util.Optional;
import java.util.function.Function;
import twinpad.bytes.BadInputException;
import twinpad.machine.Buttons;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Stage;
import twinpad.protocol.Command;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;
import twinpad.web.input.Controls;
import twinpad.web.library.Line;
import twinpad.web.library.SaveEntry;
import twinpad.web.output.Screen;
import twinpad.web.output.Sound;
import twinpad.web.platform.Browser;
import twinpad.web.session.Indexing;
import twinpad.web.session.PlaySession;
import twinpad.web.session.PlaybackModel;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.WireName;

/** A lobby's game. What the player does to it goes to the relay, and comes back for everyone. */
public final class SharedSession implements PlaySession {
  private static final int NO_MARK = -1;
  private static final int REWIND_SECONDS = 5;

  /** Often enough for a progress bar. */
  private static final double VIEW_MILLIS = 100;

  private final LobbyConnection lobby;
  private final NetplayClient client;
  private final SharedRecording recording;
  private final SeatKeeping seat;
  private final Browser browser;
  private final Screen screen;
  private final Sound sound;
  private final Controls controls;
  private final Notices notices;

  /** The frame that has been picked on the timeline, while the game plays on. */
  private int mark = NO_MARK;

  private double nextViewAt;

  public SharedSession(
      LobbyConnection lobby,
      SharedRecording recording,
      SeatKeeping seat,
      Browser browser,
      Screen screen,
      Sound sound,
      Controls controls,
      Notices notices) {
    this.lobby = lobby;
    this.recording = recording;
    this.seat = seat;
    this.browser = browser;
    this.screen = screen;
    this.sound = sound;
    this.controls = controls;
    this.notices = notices;
    client = lobby.client();
  }

  public LobbyConnection lobby() {
    return lobby;
  }

  /** Whether the lobby was opened in this tab, also before a reload. */
  public boolean wasHostedHere() {
    return seat.hosted();
  }

  /** The line that holds the shared game; empty if that has never started. */
  public String lineId() {
    return recording.lineId();
  }

  /** Where this lobby has left a game. */
  public Optional<SaveEntry> entryOf(Game game) {
    return recording.entryOf(game);
  }

  /** Stores the game for the last time. */
  public void close() {
    store(true);
    recording.leave();
  }

  /** Also gives up the seat. */
  public void leave() {
    close();
    seat.giveUp(lobby, recording.lineIds());
  }

  @Override
  public double runUntil(double time) {
    lobby.localPlayers().run();
    Machine machine = client.tick() ? client.machine() : null;
    if (machine != null) {
      screen.draw(machine);
      recording.index(browser);
    }
    boolean changed = lobby.player().takeAnchored();
    if (changed) {
      store(true);
    }
    double now = browser.now();
    if (now >= nextViewAt) {
      nextViewAt = now + VIEW_MILLIS;
      changed |= lobby.refresh();
      if (lobby.hasScreen() && lobby.view().stage() != Stage.PLAYING) {
        sound.rest();
      }
    }
    if (changed) {
      lobby.player().listener().changed();
    }
    return now + client.untilNextFrame();
  }

  @Override
  public void store(boolean always) {
    notices.attempt(() -> recording.catchUp(client));
    recording.store(lobby.friends(), client.seat(), screen::thumbnail);
    seat.store(lobby, recording.lineIds());
  }

  @Override
  public Optional<Line> line() {
    return recording.line();
  }

  @Override
  public Timeline timeline() throws BadInputException {
    recording.catchUp(client);
    if (line().isEmpty()) {
      throw new BadInputException("The shared game has not started yet.");
    }
    return line().get().timeline();
  }

  @Override
  public Movie movie() throws BadInputException {
    Timeline timeline = timeline();
    if (timeline.frame() == timeline.firstFrame()) {
      throw new BadInputException("The shared game has no frames yet.");
    }
    return timeline.movie(timeline.firstFrame());
  }

  @Override
  public int localPlayers() {
    return lobby.localPlayers().players();
  }

  @Override
  public boolean isLive() {
    return true;
  }

  private boolean isPaused() {
    return lobby.view().stage() == Stage.PAUSED;
  }

  @Override
  public Model playback() {
    if (line().isEmpty()) {
      return PlaybackModel.withoutGame();
    }
    Timeline timeline = line().get().timeline();
    boolean marked = mark != NO_MARK;
    int frame = marked ? Math.min(mark, timeline.lastFrame()) : timeline.lastFrame();
    return PlaybackModel.of(timeline, frame, isPaused())
        .put(Key.LOOKING, marked)
        .put(Key.MARKED, marked);
  }

  @Override
  public Model diagnostics() {
    return new Model()
        .put(Key.STAGE, lobby.view().stage().name())
        .put(Key.FRAME, client.frame())
        .put(Key.CONFIRMED_FRAME, client.confirmedFrame())
        .put(Key.SEAT, client.seat())
        .put(Key.ROLLBACKS, client.rollbacks())
        .put(Key.DESYNCS, client.desyncs())
        .put(Key.PATH, WireName.of(client.path()))
        .put(Key.INPUT_DELAY, client.view().delay())
        .put(Key.GUESSED_FRAMES, client.guessedFrames())
        .put(Key.STALLED_FRAMES, client.stalledFrames())
        .put(Key.HASHES, PlaybackModel.hashes(client.recentHashes()));
  }

  @Override
  public void togglePause() {
    lobby.command(isPaused() ? Command.Kind.RESUME : Command.Kind.PAUSE);
  }

  /** Each press jumps back. */
  @Override
  public void rewind(boolean held) {
    if (held && line().isPresent()) {
      int frames = (int) (REWIND_SECONDS * line().get().game().framesPerSecond());
      notices.attempt(() -> rewindTo(timeline().frame() - frames));
    }
  }

  @Override
  public void scrub(int frame) {
    mark = frame;
  }

  @Override
  public void unmark() {
    mark = NO_MARK;
  }

  @Override
  public void playFromHere() throws BadInputException {
    rewindTo(mark == NO_MARK ? Integer.MAX_VALUE : mark);
  }

  private void rewindTo(int frame) throws BadInputException {
    Timeline timeline = timeline();
    unmark();
    if (Indexing.reaches(timeline, frame)) {
      store(true);
      timeline.seek(frame);
      client.rewind(timeline.machine());
      recording.catchUp(client);
    } else {
      notices.news("That part of the game is still being indexed. Try again shortly.");
    }
  }

  @Override
  public void press(Function<Buttons, Integer> button) {
    if (client.seat() < 0 || line().isEmpty()) {
      notices.news("You are only watching.");
    } else {
      Buttons buttons = line().get().game().buttons();
      int pressed = button.apply(buttons);
      controls.pressOnConsole(pressed);
      if (pressed == buttons.reset() || pressed == buttons.power()) {
        lobby.command(Command.Kind.RESET);
      }
    }
  }

  @Override
  public String quickSaveName() {
    return "Shared save";
  }

  @Override
  public void quickSave(Runnable saveHere) {
    lobby.command(Command.Kind.SAVE);
  }
}

package twinpad.web.nes.workshop;

import static twinpad.web.nes.workshop.WorkshopKey.RATE;
import static twinpad.web.nes.workshop.WorkshopKey.SAMPLES;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.nes.debug.Spelling;
import twinpad.web.output.FrameClock;
import twinpad.web.viewmodel.Model;

/** Plays the movie at the console's pace, up to a breakpoint, and can record a pad over it. */
public final class Transport {
  private static final int SAMPLE_RATE = 48_000;
  private static final int NO_SEAT = -1;

  private final Workspace workspace;
  private final Moves moves;
  private final FrameClock clock = new FrameClock();
  private boolean playing;
  private boolean underWay;
  private int seat = NO_SEAT;
  private int held;

  /** A tap that is over before the next frame still counts for that frame. */
  private int tapped;

  Transport(Workspace workspace, Moves moves) {
    this.workspace = workspace;
    this.moves = moves;
  }

  @JSExport
  public void togglePlay() {
    if (playing) {
      pause();
      return;
    }
    moves.stop();
    if (seat == NO_SEAT && workspace.frame() >= workspace.timeline().lastFrame()) {
      workspace.news =
          "The movie goes on past its end, with nothing held. To play a pad, choose it under Record.";
    }
    workspace.timeline().setUpMachinesWith(machine -> machine.setSampleRate(SAMPLE_RATE));
    workspace.project.editor.joinEdits(true);
    playing = true;
    underWay = false;
    tapped = 0;
    clock.stop();
  }

  /** Which pad the keys overwrite during play, counted from 0; -1 for none. */
  @JSExport
  public void record(String chosen) {
    seat = Spelling.number(chosen, 10);
  }

  /** A button of the pad, by its bit. */
  @JSExport
  public void hold(int button, boolean down) {
    held = down ? held | (1 << button) : held & ~(1 << button);
    tapped |= held;
  }

  @JSExport
  public void letGo() {
    held = 0;
  }

  void pause() {
    if (playing) {
      playing = false;
      workspace.project.editor.joinEdits(false);
      workspace.changed = true;
    }
  }

  boolean playing() {
    return playing;
  }

  int seat() {
    return seat;
  }

  /** Runs the frames that are due, and says when the next one is. */
  double runUntil(double time) throws BadInputException {
    int due = clock.due(time, workspace.project.game.framesPerSecond());
    // A machine that is too slow plays slowly, and still shows its frames.
    for (int left = Math.min(due, 2); left > 0 && playing; left--) {
      advance();
    }
    return clock.nextFrameAt();
  }

  private void advance() throws BadInputException {
    Game game = workspace.project.game;
    int frame = workspace.frame();
    // The frame that is under way has read some of its input already.
    if (seat != NO_SEAT && workspace.debugger().position().step() == 0) {
      workspace.project.editor.set(
          frame,
          frame + 1,
          game.addControls(0, seat, 0xFF),
          game.addControls(0, seat, held | tapped));
      workspace.edited();
      tapped = 0;
    }
    boolean ends = seat == NO_SEAT && frame + 1 == workspace.timeline().lastFrame();
    workspace.debugger().runFrame(underWay);
    underWay = true;
    workspace.moves++;
    workspace.changed = true;
    if (moves.reportHit()) {
      pause();
      return;
    }
    workspace.debugger().frameStart();
    sound(workspace.timeline().lastRun());
    if (ends) {
      workspace.news = "This is the movie's end.";
      pause();
    }
  }

  private void sound(Machine machine) {
    byte[] pcm = new byte[2 * machine.sampleCount()];
    for (int i = 0; i < machine.sampleCount(); i++) {
      int level = (int) (Math.max(-1, Math.min(1, machine.samples()[i])) * Short.MAX_VALUE);
      pcm[2 * i] = (byte) level;
      pcm[2 * i + 1] = (byte) (level >> 8);
    }
    workspace.show(Pane.AUDIO, new Model().put(SAMPLES, pcm).put(RATE, SAMPLE_RATE));
  }
}

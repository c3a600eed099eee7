package twinpad.web.nes.workshop;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.nes.debug.Breakpoint;
import twinpad.nes.debug.LastChange;
import twinpad.nes.debug.Symbols;
import twinpad.timeline.Timeline;

/**
 * The commands that move through the game. One that needs frames which have not been run waits for
 * them, and a search is done in slices, so that either can be stopped.
 */
public final class Moves {
  private static final int SLICE_FRAMES = 4;

  /** Something to do once the frames that it needs have been run. */
  interface Job {
    void run() throws BadInputException;
  }

  private final Workspace workspace;
  private @Nullable Job waiting;

  /** The frame up to which all must have been run, for what is waiting. */
  private int needed;

  private @Nullable LastChange question;

  Moves(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Each of these goes backwards if its direction is negative. */
  @JSExport
  public void step(int direction) throws BadInputException {
    move(
        () -> {
          if (direction < 0) {
            workspace.debugger().stepBack();
          } else {
            workspace.debugger().step();
          }
        });
  }

  @JSExport
  public void over(int direction) throws BadInputException {
    move(() -> workspace.debugger().stepOver(direction < 0));
  }

  @JSExport
  public void out(int direction) throws BadInputException {
    move(
        () -> {
          if (!workspace.debugger().stepOut(direction < 0)) {
            throw new BadInputException("The CPU is in no call or interrupt that it could leave.");
          }
        });
  }

  @JSExport
  public void run(int direction) throws BadInputException {
    boolean looksBack = direction < 0 && !workspace.debugger().breakpoints().isEmpty();
    after(looksBack ? workspace.frame() : 0, moving(() -> workspace.debugger().run(direction < 0)));
  }

  @JSExport
  public void toScanline(String typed, int direction) throws BadInputException {
    int scanline = Workspace.number(typed, "the scanline");
    move(() -> workspace.debugger().runToScanline(scanline, direction < 0));
  }

  /** From within a frame, back is to that frame's start. */
  @JSExport
  public void frame(int direction) {
    boolean within = workspace.debugger().position().step() > 0;
    stop();
    int frame = workspace.frame() + (direction < 0 && within ? 0 : direction);
    if (frame > workspace.timeline().lastFrame()) {
      workspace.timeline().recording().append(0);
    }
    workspace.goTo(frame);
  }

  @JSExport
  public void scrub(int frame) {
    stop();
    workspace.goTo(frame);
  }

  @JSExport
  public void toFrame(String typed) throws BadInputException {
    int frame = Workspace.number(typed, "the frame");
    Timeline timeline = workspace.timeline();
    if (frame < timeline.firstFrame() || frame > timeline.lastFrame()) {
      throw new BadInputException(
          "The movie goes from frame "
              + timeline.firstFrame()
              + " to "
              + timeline.lastFrame()
              + ".");
    }
    scrub(frame);
  }

  @JSExport
  public void whoWrote(String typed) throws BadInputException {
    Symbols.Label label = workspace.symbols().find(typed);
    after(workspace.frame(), () -> question = workspace.debugger().whoWrote(label));
  }

  /** Gives up what is waiting, and ends a search. */
  @JSExport
  public void stop() {
    if (workspace.debugger().searching()) {
      workspace.debugger().stop();
      workspace.moves++;
    }
    waiting = null;
    question = null;
  }

  /**
   * Does a job once the position can be reached and all frames before {@code frame} have been run.
   */
  void after(int frame, Job job) throws BadInputException {
    stop();
    waiting = job;
    needed = frame;
    if (!replaying()) {
      work();
    }
  }

  boolean busy() {
    return waiting != null || workspace.debugger().searching() || !workspace.reachable();
  }

  /** Whether there is something that {@link #stop} would end. */
  boolean stoppable() {
    return waiting != null || workspace.debugger().searching();
  }

  /** What is being done while it is {@link #busy}. */
  String activity() {
    if (workspace.debugger().searching()) {
      return "Searching, at frame " + workspace.debugger().searchedTo() + "…";
    }
    return "Replaying, at frame "
        + workspace.timeline().indexedTo()
        + " of "
        + Math.max(workspace.frame(), waiting == null ? 0 : needed)
        + "…";
  }

  /** Does a little of what makes it {@link #busy}. */
  void work() throws BadInputException {
    Job job = waiting;
    if (replaying()) {
      workspace.timeline().index(SLICE_FRAMES);
    } else if (job != null) {
      waiting = null;
      job.run();
    } else if (workspace.debugger().searching() && !workspace.debugger().work()) {
      report();
    }
  }

  private boolean replaying() {
    return !workspace.debugger().searching()
        && (!workspace.reachable()
            || (waiting != null
                && workspace.timeline().indexedTo()
                    < Math.min(needed, workspace.timeline().lastFrame())));
  }

  private void move(Job job) throws BadInputException {
    after(0, moving(job));
  }

  private Job moving(Job job) {
    return () -> {
      workspace.moves++;
      job.run();
    };
  }

  private void report() {
    LastChange answer = question;
    question = null;
    workspace.moves++;
    if (answer != null) {
      workspace.news = answer.sentence(workspace.symbols());
      workspace.tab = answer.found() ? Workspace.Tab.CODE : workspace.tab;
    } else if (!reportHit() && workspace.debugger().position().step() == 0) {
      boolean atStart = workspace.frame() == workspace.timeline().firstFrame();
      workspace.news =
          atStart
              ? "This is the movie's start."
              : workspace.frame() == workspace.timeline().lastFrame()
                  ? "This is the movie's end."
                  : "";
    }
  }

  /** Says which breakpoint has ended the last move, and whether one has. */
  boolean reportHit() {
    Breakpoint hit = workspace.debugger().hit();
    if (hit != null) {
      workspace.news = "Stopped at the breakpoint: " + hit + ".";
    }
    return hit != null;
  }
}

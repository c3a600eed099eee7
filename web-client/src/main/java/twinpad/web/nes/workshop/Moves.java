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

  private final Bench bench;
  private @Nullable Job waiting;

  /** The frame up to which all must have been run, for what is waiting. */
  private int needed;

  private @Nullable LastChange question;

  Moves(Bench bench) {
    this.bench = bench;
  }

  /** Each of these goes backwards if its direction is negative. */
  @JSExport
  public void step(int direction) throws BadInputException {
    move(
        () -> {
          if (direction < 0) {
            bench.debugger().stepBack();
          } else {
            bench.debugger().step();
          }
        });
  }

  @JSExport
  public void over(int direction) throws BadInputException {
    move(() -> bench.debugger().stepOver(direction < 0));
  }

  @JSExport
  public void out(int direction) throws BadInputException {
    move(
        () -> {
          if (!bench.debugger().stepOut(direction < 0)) {
            throw new BadInputException("The CPU is in no call or interrupt that it could leave.");
          }
        });
  }

  @JSExport
  public void run(int direction) throws BadInputException {
    boolean looksBack = direction < 0 && !bench.debugger().breakpoints().isEmpty();
    after(looksBack ? bench.frame() : 0, moving(() -> bench.debugger().run(direction < 0)));
  }

  @JSExport
  public void toScanline(String typed, int direction) throws BadInputException {
    int scanline = Bench.number(typed, "the scanline");
    move(() -> bench.debugger().runToScanline(scanline, direction < 0));
  }

  /** From within a frame, back is to that frame's start. */
  @JSExport
  public void frame(int direction) {
    boolean within = bench.debugger().position().step() > 0;
    stop();
    int frame = bench.frame() + (direction < 0 && within ? 0 : direction);
    if (frame > bench.timeline().lastFrame()) {
      bench.timeline().recording().append(0);
    }
    bench.goTo(frame);
  }

  @JSExport
  public void scrub(int frame) {
    stop();
    bench.goTo(frame);
  }

  @JSExport
  public void toFrame(String typed) throws BadInputException {
    int frame = Bench.number(typed, "the frame");
    Timeline timeline = bench.timeline();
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
    Symbols.Label label = bench.symbols().find(typed);
    after(bench.frame(), () -> question = bench.debugger().whoWrote(label));
  }

  /** Gives up what is waiting, and ends a search. */
  @JSExport
  public void stop() {
    if (bench.debugger().searching()) {
      bench.debugger().stop();
      bench.moves++;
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
    return waiting != null || bench.debugger().searching() || !bench.reachable();
  }

  /** Whether there is something that {@link #stop} would end. */
  boolean stoppable() {
    return waiting != null || bench.debugger().searching();
  }

  /** What is being done while it is {@link #busy}. */
  String activity() {
    if (bench.debugger().searching()) {
      return "Searching, at frame " + bench.debugger().searchedTo() + "…";
    }
    return "Replaying, at frame "
        + bench.timeline().indexedTo()
        + " of "
        + Math.max(bench.frame(), waiting == null ? 0 : needed)
        + "…";
  }

  /** Does a little of what makes it {@link #busy}. */
  void work() throws BadInputException {
    Job job = waiting;
    if (replaying()) {
      bench.timeline().index(SLICE_FRAMES);
    } else if (job != null) {
      waiting = null;
      job.run();
    } else if (bench.debugger().searching() && !bench.debugger().work()) {
      report();
    }
  }

  private boolean replaying() {
    return !bench.debugger().searching()
        && (!bench.reachable()
            || (waiting != null
                && bench.timeline().indexedTo() < Math.min(needed, bench.timeline().lastFrame())));
  }

  private void move(Job job) throws BadInputException {
    after(0, moving(job));
  }

  private Job moving(Job job) {
    return () -> {
      bench.moves++;
      job.run();
    };
  }

  private void report() {
    LastChange answer = question;
    question = null;
    bench.moves++;
    if (answer != null) {
      bench.news = answer.sentence(bench.symbols());
      bench.tab = answer.found() ? Bench.Tab.CODE : bench.tab;
    } else if (!reportHit() && bench.debugger().position().step() == 0) {
      boolean atStart = bench.frame() == bench.timeline().firstFrame();
      bench.news =
          atStart
              ? "This is the movie's start."
              : bench.frame() == bench.timeline().lastFrame() ? "This is the movie's end." : "";
    }
  }

  /** Says which breakpoint has ended the last move, and whether one has. */
  boolean reportHit() {
    Breakpoint hit = bench.debugger().hit();
    if (hit != null) {
      bench.news = "Stopped at the breakpoint: " + hit + ".";
    }
    return hit != null;
  }
}

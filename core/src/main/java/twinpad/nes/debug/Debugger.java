package twinpad.nes.debug;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;
import twinpad.nes.BusCycles;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.NesProbe;
import twinpad.nes.Setting;
import twinpad.nes.WatchedConsole;
import twinpad.nes.ppu.Ppu;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;

/**
 * Stands between two instructions of a timeline, and moves in either direction. It runs copies of
 * the timeline's states on a console of its own, so looking changes nothing. Going back is running
 * the frame again, less far.
 *
 * <p>A move that may take long only starts a search. Call {@link #work} until that is over. The
 * search for a byte's writer passes over the frames that the game's {@link ChangeIndex} clears.
 */
public final class Debugger {
  private final Timeline timeline;
  private final WatchedConsole console;
  private final WatchedConsole scout;
  private final CallStack callStack = new CallStack();
  private final List<Breakpoint> breakpoints = new ArrayList<>();
  private CodePosition position;

  /** Whether the console stands at the position. It is brought there only when it is asked for. */
  private boolean arrived;

  private @Nullable Scan scan;

  /** Whether a search that finds nothing leads to where it gave up. */
  private boolean travels;

  private @Nullable Breakpoint hit;

  /** A write to a register of the PPU, the APU or the board, with the beam at its cycle's end. */
  public record RegisterWrite(
      CodePosition position,
      int scanline,
      int dot,
      int address,
      int value,
      int code,
      int codePlace) {}

  /** Stands where the timeline does. From now on, move the timeline only through the debugger. */
  public Debugger(Timeline timeline) {
    this.timeline = timeline;
    console = new WatchedConsole(timeline.machine());
    scout = new WatchedConsole(timeline.machine());
    position = new CodePosition(timeline.frame(), 0);
  }

  public CodePosition position() {
    return position;
  }

  /** To be changed in place. */
  public List<Breakpoint> breakpoints() {
    return breakpoints;
  }

  /** The breakpoint that ended the last move, if one did. */
  public @Nullable Breakpoint hit() {
    return hit;
  }

  /** The console at the position. Its picture is drawn up to the beam, over the one before. */
  public WatchedConsole console() {
    if (!arrived) {
      arrive();
    }
    return console;
  }

  /** The timeline's own machine at the start of the position's frame, which costs far less. */
  public Machine frameStart() {
    return Scan.stateAt(timeline, position.frame());
  }

  public List<CallStack.Call> calls() {
    return callStack.calls(console().probe());
  }

  /**
   * Goes to a position, and ends any search. Call it too when the timeline's inputs have changed.
   */
  public void goTo(CodePosition target) {
    position =
        target.frame() < timeline.firstFrame()
            ? new CodePosition(timeline.firstFrame(), 0)
            : target;
    arrived = false;
    scan = null;
    hit = null;
  }

  public void step() {
    WatchedConsole standing = console();
    scan = null;
    hit = null;
    if (advance(standing)) {
      position = new CodePosition(position.frame() + 1, 0);
      enter(position.frame());
    } else {
      position = new CodePosition(position.frame(), position.step() + 1);
    }
  }

  /** At the timeline's start, it stays there. */
  public void stepBack() {
    if (position.step() > 0 || position.frame() == timeline.firstFrame()) {
      goTo(new CodePosition(position.frame(), Math.max(0, position.step() - 1)));
      return;
    }
    int frame = position.frame() - 1;
    scout.letChipsSleep(true);
    scout.load(Scan.stateAt(timeline, frame), timeline.input(frame), false);
    int last = 0;
    while (!scout.step()) {
      last++;
    }
    goTo(new CodePosition(frame, last));
  }

  /** A step that takes a whole call or interrupt as one, unless a breakpoint lies in it. */
  public void stepOver(boolean backwards) {
    int depth = console().probe().cpu().stackPointer();
    if (backwards) {
      stepBack();
    }
    WatchedConsole.Step next = console().next();
    NesProbe probe = console.probe();
    int opcode =
        next == WatchedConsole.Step.INSTRUCTION ? probe.peek(probe.cpu().programCounter()) : -1;
    boolean calls =
        opcode == Opcodes.JSR
            || opcode == Opcodes.BRK
            || next == WatchedConsole.Step.NMI
            || next == WatchedConsole.Step.IRQ;
    if (backwards ? Opcodes.isReturn(opcode) : calls) {
      search(stackAtLeast(depth), backwards);
    } else if (!backwards) {
      step();
    }
  }

  /** Runs until the innermost call has returned, or back to that call. False if there is none. */
  public boolean stepOut(boolean backwards) {
    List<CallStack.Call> calls = calls();
    if (!calls.isEmpty()) {
      search(stackAtLeast(calls.get(0).stackPointer()), backwards);
    }
    return !calls.isEmpty();
  }

  /** Runs to the first instruction that starts on a scanline, or after it if DMA fills it. */
  public void runToScanline(int scanline, boolean backwards) throws BadInputException {
    NesGame game = console().probe().machine().game();
    int lines = game.region().lines() + game.setting(Setting.EXTRA_LINES);
    if (scanline < 0 || scanline >= lines) {
      throw new BadInputException("The scanlines go from 0 to " + (lines - 1) + ".");
    }
    search(
        new Goal() {
          private int from;

          @Override
          public boolean isAt(WatchedConsole watched) {
            from = watched.probe().ppu().line();
            return false;
          }

          @Override
          public boolean isAfter(WatchedConsole watched) {
            return Math.floorMod(scanline - from - 1, lines)
                < Math.floorMod(watched.probe().ppu().line() - from, lines);
          }
        },
        backwards);
  }

  /**
   * Runs to the nearest breakpoint, or else to the movie's start or end. From its end, it runs on
   * until one is met.
   */
  public void run(boolean backwards) {
    if (breakpoints.isEmpty()) {
      goTo(new CodePosition(backwards ? timeline.firstFrame() : timeline.lastFrame(), 0));
    } else {
      search(new Goal() {}, backwards);
    }
  }

  /**
   * Runs to the next frame, or to a breakpoint before it. Only if it is {@code underWay} can it
   * stop on the frame's first instruction without having moved.
   */
  public void runFrame(boolean underWay) {
    CodePosition from =
        underWay && position.step() == 0 ? new CodePosition(position.frame(), -1) : position;
    if (breakpoints.isEmpty()) {
      goTo(new CodePosition(from.frame() + 1, 0));
    } else {
      scan = new Scan(timeline, scout, new ArrayList<>(breakpoints), from, false, from.frame() + 1);
      travels = true;
      finish();
    }
  }

  /** Searches for the instruction that last changed a byte. If there is none, it stays. */
  public LastChange whoWrote(Symbols.Label label) {
    LastChange question =
        new LastChange(
            label, position.step() == 0 ? new NesProbe((Nes) frameStart()) : console().probe());
    scan = new Scan(timeline, scout, List.of(question), position, true, 0);
    travels = false;
    hit = null;
    return question;
  }

  public boolean searching() {
    return scan != null;
  }

  /** The frame that a search has come to. */
  public int searchedTo() {
    return scan == null ? position.frame() : scan.frame();
  }

  /** Does a frame's worth of a search, and says whether more is to do. */
  public boolean work() {
    Scan running = scan;
    if (running == null || !running.work()) {
      return running != null;
    }
    CodePosition found = running.found();
    if (found == null) {
      stop();
    } else {
      goTo(found);
      hit = running.met() instanceof Breakpoint breakpoint ? breakpoint : null;
    }
    return false;
  }

  /** Does all the rest of a search. */
  public void finish() {
    while (searching()) {
      work();
    }
  }

  /** Ends a search. A run stops where it has come to. */
  public void stop() {
    if (scan != null && travels) {
      CodePosition reached = new CodePosition(scan.frame(), 0);
      goTo(scan.backwards() || position.isBefore(reached) ? reached : position);
    }
    scan = null;
  }

  /** All the writes to registers in the position's frame, also those that are still to come. */
  public List<RegisterWrite> registerWrites() {
    List<RegisterWrite> writes = new ArrayList<>();
    scout.letChipsSleep(true);
    scout.load(frameStart(), timeline.input(position.frame()), false);
    boolean ended = false;
    for (int step = 0; !ended; step++) {
      ended = scout.step();
      BusCycles cycles = scout.cycles();
      int last = cycles.count() - 1;
      if (cycles.isWrite(last) && cycles.formerValue(last) < 0) {
        Ppu ppu = scout.probe().ppu();
        writes.add(
            new RegisterWrite(
                new CodePosition(position.frame(), step),
                ppu.line(),
                ppu.dot(),
                cycles.address(last),
                cycles.value(last),
                cycles.address(0),
                cycles.place(0)));
      }
    }
    return writes;
  }

  private static Goal stackAtLeast(int depth) {
    return new Goal() {
      @Override
      public boolean isAt(WatchedConsole watched) {
        return watched.probe().cpu().stackPointer() >= depth;
      }
    };
  }

  private void search(Goal goal, boolean backwards) {
    List<Goal> goals = new ArrayList<>(breakpoints);
    goals.add(goal);
    // A step must be able to finish in the frames just past the end.
    boolean nearEnd = position.frame() + 1 >= timeline.lastFrame();
    scan =
        new Scan(
            timeline,
            scout,
            goals,
            position,
            backwards,
            nearEnd ? timeline.firstFrame() + Movie.MAX_LENGTH : timeline.lastFrame());
    travels = true;
    hit = null;
  }

  /** Runs the frame before as well, for its picture and its calls. */
  private void arrive() {
    callStack.clear();
    int frame = position.frame();
    if (frame > timeline.firstFrame()) {
      console.letChipsSleep(true);
      enter(frame - 1);
      boolean ended = false;
      while (!ended) {
        ended = advance(console);
      }
    }
    console.letChipsSleep(false);
    enter(frame);
    for (int step = 0; step < position.step(); step++) {
      if (advance(console)) {
        // An edit has made the frame shorter.
        position = new CodePosition(frame + 1, 0);
        enter(frame + 1);
      }
    }
    arrived = true;
  }

  private void enter(int frame) {
    console.load(Scan.stateAt(timeline, frame), timeline.input(frame), true);
  }

  private boolean advance(WatchedConsole watched) {
    boolean ended = watched.step();
    callStack.follow(watched);
    return ended;
  }
}

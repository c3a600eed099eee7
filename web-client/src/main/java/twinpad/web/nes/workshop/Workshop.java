package twinpad.web.nes.workshop;

import static twinpad.web.nes.workshop.WorkshopKey.ACTIVITY;
import static twinpad.web.nes.workshop.WorkshopKey.FIRST;
import static twinpad.web.nes.workshop.WorkshopKey.FRAME;
import static twinpad.web.nes.workshop.WorkshopKey.HAS_STRAY;
import static twinpad.web.nes.workshop.WorkshopKey.HINT;
import static twinpad.web.nes.workshop.WorkshopKey.IN_CODE;
import static twinpad.web.nes.workshop.WorkshopKey.IN_GRAPHICS;
import static twinpad.web.nes.workshop.WorkshopKey.IN_MEMORY;
import static twinpad.web.nes.workshop.WorkshopKey.IN_ROLL;
import static twinpad.web.nes.workshop.WorkshopKey.LAST;
import static twinpad.web.nes.workshop.WorkshopKey.MOMENT;
import static twinpad.web.nes.workshop.WorkshopKey.NEWS;
import static twinpad.web.nes.workshop.WorkshopKey.PICTURE;
import static twinpad.web.nes.workshop.WorkshopKey.PLAYING;
import static twinpad.web.nes.workshop.WorkshopKey.PLAY_LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.PROBLEM;
import static twinpad.web.nes.workshop.WorkshopKey.RECORDING;
import static twinpad.web.nes.workshop.WorkshopKey.SEAT;
import static twinpad.web.nes.workshop.WorkshopKey.SEATS;
import static twinpad.web.nes.workshop.WorkshopKey.STATE;
import static twinpad.web.nes.workshop.WorkshopKey.STOPPABLE;
import static twinpad.web.nes.workshop.WorkshopKey.TEXT;
import static twinpad.web.nes.workshop.WorkshopKey.TIME;
import static twinpad.web.nes.workshop.WorkshopKey.TITLE;
import static twinpad.web.nes.workshop.WorkshopKey.UNKEPT;
import static twinpad.web.nes.workshop.WorkshopKey.VERDICT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleSupplier;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.nes.NesProbe;
import twinpad.nes.debug.CodePosition;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;
import twinpad.web.console.Console;
import twinpad.web.session.PlaybackModel;
import twinpad.web.viewmodel.Model;

/**
 * The workshop page's logic. A command names one of its parts and a method of that part, and only
 * changes something. {@link #work} does what takes long, and shows the result.
 */
public final class Workshop {
  private static final int IDLE = -1;

  /** How long commands may have to wait, and how often a long job tells of its progress. */
  private static final double SLICE_MILLIS = 20;

  private static final double PROGRESS_MILLIS = 120;

  private final Workspace workspace;
  private final DoubleSupplier clock;
  private final Moves moves;
  private final Transport transport;
  private final Watches watches;
  private final CodePane code;
  private final MemoryPane memory;
  private final SearchPane search;
  private final GraphicsPane graphics;
  private final PianoRoll roll;
  private final WorkshopFiles files;
  private double progressAt;
  private boolean scrolled;

  /** It starts with the built-in game. The clock counts milliseconds. */
  public Workshop(BiConsumer<Pane, Model> page, DoubleSupplier clock, Console console, Game builtIn)
      throws BadInputException {
    this.clock = clock;
    workspace = new Workspace(page, Project.atPowerOn(NesGame.from(builtIn)));
    moves = new Moves(workspace);
    transport = new Transport(workspace, moves);
    watches = new Watches(workspace, moves);
    code = new CodePane(workspace);
    memory = new MemoryPane(workspace, moves, code, watches);
    search = new SearchPane(workspace, moves, watches);
    graphics = new GraphicsPane(workspace);
    roll = new PianoRoll(workspace);
    files = new WorkshopFiles(workspace, moves, console);
  }

  /**
   * Comes before each command. One that only looks leaves the last message, and the game playing.
   */
  @JSExport
  public void begin(String command) {
    boolean scrolls = command.equals("roll.look");
    boolean keys = command.equals("transport.hold") || command.equals("transport.letGo");
    boolean quiet =
        scrolls
            || keys
            || command.equals("files.keep")
            || command.equals("roll.release")
            || command.equals("workshop.showTab");
    workspace.changed |= !keys && !command.equals("files.keep") && !scrolls;
    scrolled |= scrolls;
    if (!quiet) {
      workspace.unkept = true;
      workspace.news = "";
      workspace.problem = "";
    }
    if (!quiet && !command.startsWith("transport.")) {
      transport.pause();
    }
  }

  /** Shows why a command was refused. */
  @JSExport
  public void refuse(String cause) {
    workspace.problem = cause;
    workspace.changed = true;
    transport.pause();
  }

  @JSExport
  public void showTab(String tab) {
    workspace.tab = Workspace.Tab.valueOf(tab);
  }

  /** Does what is due, and returns how many milliseconds to sleep, or -1 until the next command. */
  @JSExport
  public int work() throws BadInputException {
    if (scrolled) {
      scrolled = false;
      workspace.show(Pane.ROLL, roll.model());
    }
    double end = clock.getAsDouble() + SLICE_MILLIS;
    boolean wasBusy = moves.busy();
    while (moves.busy() && clock.getAsDouble() < end) {
      moves.work();
    }
    if (moves.busy()) {
      drawProgress();
      return 0;
    }
    workspace.changed |= wasBusy;
    workspace.unkept |= wasBusy || transport.playing();
    double next = transport.playing() ? transport.runUntil(clock.getAsDouble()) : IDLE;
    if (workspace.changed) {
      draw();
    }
    if (transport.playing()) {
      return (int) Math.max(0, Math.ceil(next - clock.getAsDouble()));
    }
    if (!wantsIndex()) {
      return IDLE;
    }
    while (wantsIndex() && clock.getAsDouble() < end) {
      workspace.timeline().index(4);
    }
    progressAt = wantsIndex() ? progressAt : 0;
    drawProgress();
    return 0;
  }

  /** Each edit would start the rest of a long movie over, so then only what is in sight is run. */
  private boolean wantsIndex() {
    Timeline timeline = workspace.timeline();
    int wanted =
        workspace.project.hasOwnWork
            ? Math.max(workspace.frame(), roll.lookedTo())
            : Integer.MAX_VALUE;
    return timeline.indexedTo() < Math.min(wanted, timeline.lastFrame());
  }

  private void drawProgress() throws BadInputException {
    if (workspace.changed || clock.getAsDouble() >= progressAt) {
      progressAt = clock.getAsDouble() + PROGRESS_MILLIS;
      workspace.changed = false;
      drawFrames();
    }
  }

  /** What needs no console, and so is quick. */
  private void drawFrames() throws BadInputException {
    workspace.show(Pane.STATUS, status());
    if (workspace.tab == Workspace.Tab.ROLL) {
      workspace.show(Pane.ROLL, roll.model());
      workspace.show(Pane.TAKES, roll.takes());
    }
  }

  private void draw() throws BadInputException {
    workspace.changed = false;
    drawFrames();
    CodePosition position = workspace.debugger().position();
    boolean playing = transport.playing();
    NesProbe probe =
        playing ? new NesProbe((Nes) workspace.debugger().frameStart()) : workspace.probe();
    int[] pixels = playing ? workspace.timeline().lastRun().pixels() : probe.machine().pixels();
    // No frame has been drawn yet, and the console still has that of another position.
    boolean blank = position.frame() == workspace.timeline().firstFrame() && position.step() == 0;
    workspace.show(
        Pane.SCREEN,
        new Model().put(PICTURE, Workspace.rgba(blank ? new int[pixels.length] : pixels)));
    workspace.show(Pane.WATCHES, watches.model(probe));
    if (playing) {
      return;
    }
    switch (workspace.tab) {
      case CODE -> workspace.show(Pane.CODE, code.model());
      case MEMORY -> {
        workspace.show(Pane.MEMORY, memory.model());
        workspace.show(Pane.SEARCH, search.model());
      }
      case GRAPHICS -> workspace.show(Pane.GRAPHICS, graphics.model());
      case ROLL -> {}
    }
  }

  private Model status() {
    Timeline timeline = workspace.timeline();
    CodePosition position = workspace.debugger().position();
    Verdict verdict = timeline.verdict();
    List<Model> seats = new ArrayList<>(List.of(Workspace.row(-1).put(TEXT, "Nothing")));
    for (int seat = 0; seat < timeline.machine().game().buttons().padsPluggedIn(); seat++) {
      seats.add(Workspace.row(seat).put(TEXT, "Pad " + (seat + 1)));
    }
    return new Model()
        .put(TITLE, workspace.project.game.title())
        .put(
            MOMENT,
            "Frame " + position.frame() + (position.step() > 0 ? ", step " + position.step() : ""))
        .put(
            TIME,
            PlaybackModel.time(position.frame(), timeline)
                + " / "
                + PlaybackModel.time(timeline.lastFrame(), timeline))
        .put(FIRST, timeline.firstFrame())
        .put(LAST, timeline.lastFrame())
        .put(FRAME, position.frame())
        .put(PLAYING, transport.playing())
        .put(PLAY_LABEL, transport.playing() ? "Pause" : "Play")
        .put(SEATS, seats)
        .put(SEAT, transport.seat())
        .put(RECORDING, transport.seat() >= 0)
        .put(ACTIVITY, moves.busy() ? moves.activity() : "")
        .put(STOPPABLE, moves.stoppable())
        .put(STATE, moves.busy() || transport.playing() ? "behind" : "")
        .put(NEWS, workspace.news)
        .put(PROBLEM, workspace.problem)
        .put(UNKEPT, workspace.unkept && workspace.project.hasOwnWork)
        .put(HAS_STRAY, files.hasStray())
        .put(HINT, workspace.projects == 0 && !workspace.project.hasOwnWork)
        .put(VERDICT, verdict.kind() == Verdict.Kind.DIFFERS ? verdict.sentence() : "")
        .put(IN_CODE, workspace.tab == Workspace.Tab.CODE)
        .put(IN_MEMORY, workspace.tab == Workspace.Tab.MEMORY)
        .put(IN_GRAPHICS, workspace.tab == Workspace.Tab.GRAPHICS)
        .put(IN_ROLL, workspace.tab == Workspace.Tab.ROLL);
  }

  @JSExport
  public Moves moves() {
    return moves;
  }

  @JSExport
  public Transport transport() {
    return transport;
  }

  @JSExport
  public Watches watches() {
    return watches;
  }

  @JSExport
  public CodePane code() {
    return code;
  }

  @JSExport
  public MemoryPane memory() {
    return memory;
  }

  @JSExport
  public SearchPane search() {
    return search;
  }

  @JSExport
  public GraphicsPane graphics() {
    return graphics;
  }

  @JSExport
  public PianoRoll roll() {
    return roll;
  }

  @JSExport
  public WorkshopFiles files() {
    return files;
  }
}

package twinpad.web.nes.workshop;

import static twinpad.web.nes.workshop.WorkshopKey.AIMS;
import static twinpad.web.nes.workshop.WorkshopKey.CAN_DELETE;
import static twinpad.web.nes.workshop.WorkshopKey.CAN_REDO;
import static twinpad.web.nes.workshop.WorkshopKey.CAN_UNDO;
import static twinpad.web.nes.workshop.WorkshopKey.CELLS;
import static twinpad.web.nes.workshop.WorkshopKey.CHOSEN;
import static twinpad.web.nes.workshop.WorkshopKey.COLUMN;
import static twinpad.web.nes.workshop.WorkshopKey.COLUMNS;
import static twinpad.web.nes.workshop.WorkshopKey.CURSOR;
import static twinpad.web.nes.workshop.WorkshopKey.END;
import static twinpad.web.nes.workshop.WorkshopKey.FIRST;
import static twinpad.web.nes.workshop.WorkshopKey.FRAME;
import static twinpad.web.nes.workshop.WorkshopKey.FROM;
import static twinpad.web.nes.workshop.WorkshopKey.GROUP;
import static twinpad.web.nes.workshop.WorkshopKey.LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.LAST;
import static twinpad.web.nes.workshop.WorkshopKey.MARKERS;
import static twinpad.web.nes.workshop.WorkshopKey.REMOVE_LABEL;
import static twinpad.web.nes.workshop.WorkshopKey.REVEALED;
import static twinpad.web.nes.workshop.WorkshopKey.REVEALS;
import static twinpad.web.nes.workshop.WorkshopKey.ROWS;
import static twinpad.web.nes.workshop.WorkshopKey.START;
import static twinpad.web.nes.workshop.WorkshopKey.TEXT;
import static twinpad.web.nes.workshop.WorkshopKey.TO;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Buttons;
import twinpad.machine.Game;
import twinpad.nes.debug.CodePosition;
import twinpad.nes.debug.Spelling;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieEditor;
import twinpad.timeline.Take;
import twinpad.timeline.Timeline;
import twinpad.web.viewmodel.Model;

/**
 * A row for each frame and a column for each button. Row N is what is held from frame N to the
 * next. The page draws a window of rows, and says what is pointed at and pressed.
 */
public final class PianoRoll {
  /** The window is several screens tall, so that scrolling seldom has to wait for it. */
  private static final int WINDOW = 600;

  /** The rows past the movie's end, which painting adds to it. */
  private static final int SPARE_ROWS = 600;

  private static final int LAGGED = 1;
  private static final int RUN = 2;

  private final Workspace workspace;
  private int windowStart;

  /** The selection goes from the anchor to the cursor, both included. */
  private int anchor;

  private int cursor;
  private int column;
  private boolean paints;
  private int seenProjects = -1;
  private int seenMoves;

  /** The row that the page is to scroll to, and a count that tells it of each new one. */
  private int revealed;

  private int reveals;

  PianoRoll(Workspace workspace) {
    this.workspace = workspace;
  }

  /** The page has scrolled near to the edge of its window. */
  @JSExport
  public void look(int frame) {
    windowStart = frame - WINDOW / 2;
  }

  /** A stroke begins. Outside the buttons' columns it selects, and takes the picture along. */
  @JSExport
  public void press(int frame, int at, boolean extending) throws BadInputException {
    cursor = clamp(frame);
    anchor = extending ? anchor : cursor;
    if (at < 0 || at >= columns().size()) {
      if (!extending) {
        workspace.goTo(cursor);
        seenMoves = workspace.moves;
      }
      return;
    }
    column = at;
    paints =
        !chosen().isHeldIn(workspace.timeline().input(extending ? anchor : cursor)) || extending;
    editor().joinEdits(true);
    paint();
  }

  @JSExport
  public void drag(int frame, int at) throws BadInputException {
    cursor = clamp(frame);
    if (at >= 0) {
      paint();
    }
  }

  @JSExport
  public void release() {
    editor().joinEdits(false);
  }

  /** Moves the cursor. Far enough is to the movie's start or end. */
  @JSExport
  public void move(int rows, int columns, boolean extending) throws BadInputException {
    boolean toEnd = Math.abs(rows) >= Movie.MAX_LENGTH;
    cursor = clamp(toEnd && rows > 0 ? workspace.timeline().lastFrame() - 1 : cursor + rows);
    anchor = extending || rows == 0 ? anchor : cursor;
    column = Math.max(0, Math.min(columns().size() - 1, column + columns));
    reveal(cursor);
  }

  @JSExport
  public void selectAll() {
    anchor = workspace.timeline().firstFrame();
    cursor = clamp(workspace.timeline().lastFrame() - 1);
  }

  /** Presses the cursor's button in all selected rows, or lets it go if it is held in all. */
  @JSExport
  public void toggle() throws BadInputException {
    paints = false;
    RollColumn button = chosen();
    for (int frame = from(); frame < to() && !paints; frame++) {
      paints = !button.isHeldIn(workspace.timeline().input(frame));
    }
    paint();
  }

  /** Shows the picture at the cursor. */
  @JSExport
  public void goThere() {
    workspace.goTo(cursor);
  }

  @JSExport
  public void clear() throws BadInputException {
    editor().set(from(), Math.min(to(), workspace.timeline().lastFrame()), -1, 0);
    edited();
  }

  /** As many empty rows as are selected, before those. */
  @JSExport
  public void insert() throws BadInputException {
    editor().insert(from(), to() - from());
    edited();
  }

  @JSExport
  public void delete() throws BadInputException {
    editor().delete(from(), to());
    anchor = from();
    cursor = anchor;
    workspace.edited();
  }

  @JSExport
  public void copy() {
    editor().copy(from(), to());
    workspace.news =
        to() - from() == 1 ? "Copied 1 frame." : "Copied " + (to() - from()) + " frames.";
  }

  @JSExport
  public void cut() throws BadInputException {
    copy();
    delete();
  }

  /** Over the rows from the selection on, or with 1 before them. */
  @JSExport
  public void paste(int inserting) throws BadInputException {
    if (editor().copied() == 0) {
      throw new BadInputException("There is nothing to paste. Select frames, and copy them first.");
    }
    editor().paste(from(), inserting != 0);
    anchor = from();
    cursor = anchor + editor().copied() - 1;
    edited();
  }

  /** Points the Zapper or the paddle at a pixel in the selected rows. */
  @JSExport
  public void aim(int x, int y) throws BadInputException {
    Game game = game();
    Buttons buttons = game.buttons();
    if (workspace.tab == Workspace.Tab.ROLL && aims()) {
      boolean gun = buttons.lightGunPluggedIn();
      int all =
          gun
              ? buttons.lightGun(255, 127, false) | buttons.lightGun(255, 128, false)
              : buttons.paddle(255, false);
      editor()
          .set(
              from(),
              to(),
              game.addControls(0, 0, all),
              game.addControls(
                  0, 0, gun ? buttons.lightGun(x, y, false) : buttons.paddle(x, false)));
      workspace.news = "Aimed at " + x + ", " + y + " in the selected frames.";
      edited();
    }
  }

  @JSExport
  public void undo() throws BadInputException {
    editor().undo();
    workspace.edited();
  }

  @JSExport
  public void redo() throws BadInputException {
    editor().redo();
    workspace.edited();
  }

  /** Marks the cursor's row. */
  @JSExport
  public void mark(String text) throws BadInputException {
    editor().mark(cursor, text.trim().isEmpty() ? "Marker" : text);
    workspace.project.hasOwnWork = true;
  }

  @JSExport
  public void unmark(String frame) throws BadInputException {
    editor().mark(Spelling.number(frame, 10), "");
  }

  @JSExport
  public void goToMarker(String frame) {
    cursor = clamp(Spelling.number(frame, 10));
    anchor = cursor;
    workspace.goTo(cursor);
  }

  @JSExport
  public void branch() throws BadInputException {
    editor().branch();
    workspace.edited();
  }

  @JSExport
  public void chooseTake(String index) throws BadInputException {
    if (Spelling.number(index, 10) < editor().takes().size()) {
      editor().choose(editor().takes().get(Spelling.number(index, 10)));
    }
    workspace
        .debugger()
        .goTo(new CodePosition(Math.min(workspace.frame(), workspace.timeline().lastFrame()), 0));
  }

  @JSExport
  public void renameTake(String name) throws BadInputException {
    editor().rename(name);
  }

  @JSExport
  public void deleteTake() throws BadInputException {
    editor().deleteTake();
    workspace.edited();
  }

  /** The last row of the window, up to which the lag frames are worth finding. */
  int lookedTo() {
    return windowStart + WINDOW;
  }

  Model model() throws BadInputException {
    follow();
    Timeline timeline = workspace.timeline();
    List<RollColumn> columns = columns();
    windowStart = Math.max(timeline.firstFrame(), windowStart);
    int stride = columns.size() + 1;
    byte[] cells = new byte[WINDOW * stride];
    for (int row = 0; row < WINDOW; row++) {
      int frame = windowStart + row;
      long input = timeline.input(frame);
      cells[row * stride] =
          (byte) ((timeline.lagged(frame) ? LAGGED : 0) | (frame < timeline.indexedTo() ? RUN : 0));
      for (int i = 0; i < columns.size() && input != 0; i++) {
        cells[row * stride + 1 + i] = (byte) (columns.get(i).isHeldIn(input) ? 1 : 0);
      }
    }
    List<Model> heads = new ArrayList<>();
    for (RollColumn each : columns) {
      heads.add(
          new Model().put(GROUP, each.group()).put(TEXT, each.letter()).put(LABEL, each.name()));
    }
    return new Model()
        .put(COLUMNS, heads)
        .put(CELLS, cells)
        .put(START, windowStart)
        .put(FIRST, timeline.firstFrame())
        .put(LAST, timeline.lastFrame())
        .put(END, clamp(Integer.MAX_VALUE) + 1)
        .put(FRAME, workspace.frame())
        .put(FROM, from())
        .put(TO, to())
        .put(CURSOR, cursor)
        .put(COLUMN, column)
        .put(REVEALED, revealed)
        .put(REVEALS, reveals)
        .put(MARKERS, markers())
        .put(TEXT, spoken())
        .put(AIMS, aims())
        .put(CAN_UNDO, editor().canUndo())
        .put(CAN_REDO, editor().canRedo());
  }

  Model takes() {
    List<Model> rows = new ArrayList<>();
    for (Take take : editor().takes()) {
      rows.add(
          Workspace.row(rows.size())
              .put(LABEL, take.name())
              .put(TEXT, take.length() + " frames")
              .put(CHOSEN, take.equals(editor().take())));
    }
    return new Model()
        .put(ROWS, rows)
        .put(MARKERS, markers())
        .put(CAN_DELETE, rows.size() > 1)
        .put(LABEL, editor().take().name());
  }

  private List<Model> markers() {
    List<Model> rows = new ArrayList<>();
    editor()
        .markers()
        .forEach(
            (frame, text) ->
                rows.add(
                    Workspace.row(frame)
                        .put(TEXT, text)
                        .put(REMOVE_LABEL, "Remove the marker " + text)));
    return rows;
  }

  private String spoken() throws BadInputException {
    String rows = to() - from() == 1 ? "Frame " + cursor : "Frames " + from() + " to " + (to() - 1);
    return rows
        + ", "
        + chosen().name()
        + (chosen().isHeldIn(workspace.timeline().input(cursor)) ? ": held" : ": not held")
        + (workspace.timeline().lagged(cursor) ? ", lag" : "");
  }

  /** Keeps the position in sight, and starts there in a new project. */
  private void follow() throws BadInputException {
    if (seenProjects != workspace.projects) {
      anchor = workspace.frame();
      cursor = anchor;
    }
    if (seenProjects != workspace.projects || seenMoves != workspace.moves) {
      reveal(workspace.frame());
    }
    seenProjects = workspace.projects;
    seenMoves = workspace.moves;
    anchor = clamp(anchor);
    cursor = clamp(cursor);
    column = Math.min(column, columns().size() - 1);
  }

  private void reveal(int frame) {
    revealed = frame;
    reveals++;
    if (Math.abs(frame - windowStart - WINDOW / 2) > WINDOW / 4) {
      look(frame);
    }
  }

  private void paint() throws BadInputException {
    RollColumn button = chosen();
    editor().set(from(), to(), button.mask(), paints ? button.value() : 0);
    edited();
  }

  /** A picture from before the edit could not show it, so that moves to just after it. */
  private void edited() {
    workspace.edited();
    if (workspace.frame() < to()) {
      workspace.goTo(to());
      seenMoves = workspace.moves;
    }
  }

  private boolean aims() throws BadInputException {
    return game().buttons().lightGunPluggedIn() || game().buttons().paddlePluggedIn();
  }

  private MovieEditor editor() {
    return workspace.project.editor;
  }

  /**
   * As it is set up at the end, so that a controller which is plugged in on the way has its
   * columns.
   */
  private Game game() throws BadInputException {
    return editor().gameAt(workspace.timeline().lastFrame());
  }

  private List<RollColumn> columns() throws BadInputException {
    return RollColumn.of(game());
  }

  private RollColumn chosen() throws BadInputException {
    return columns().get(Math.min(column, columns().size() - 1));
  }

  private int from() {
    return Math.min(anchor, cursor);
  }

  private int to() {
    return Math.max(anchor, cursor) + 1;
  }

  private int clamp(int frame) {
    return Math.max(
        workspace.timeline().firstFrame(),
        Math.min(frame, workspace.timeline().lastFrame() + SPARE_ROWS));
  }
}

package twinpad.web.nes.workshop;

import static twinpad.web.nes.workshop.WorkshopKey.ID;

import java.util.function.BiConsumer;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesProbe;
import twinpad.nes.debug.CodePosition;
import twinpad.nes.debug.Debugger;
import twinpad.nes.debug.Spelling;
import twinpad.nes.debug.Symbols;
import twinpad.timeline.Timeline;
import twinpad.web.viewmodel.Model;

/** What the workshop's parts share: the open project, the page, and what is to be said on it. */
final class Workspace {
  /** The part of the page that is in front. */
  enum Tab {
    CODE,
    MEMORY,
    GRAPHICS,
    ROLL
  }

  /** A move that would run more frames than this waits for the index, so as not to freeze. */
  private static final int LONGEST_SEEK = 300;

  private final BiConsumer<Pane, Model> page;
  Project project;
  Tab tab = Tab.CODE;
  String news = "";
  String problem = "";

  /** Counts the projects that have been open, and the moves within them. */
  int projects;

  int moves;

  /** Whether the page is behind. */
  boolean changed = true;

  /** Whether the stored project may be. */
  boolean unkept;

  Workspace(BiConsumer<Pane, Model> page, Project project) {
    this.page = page;
    this.project = project;
  }

  void show(Pane pane, Model model) {
    page.accept(pane, model);
  }

  Timeline timeline() {
    return project.editor.timeline();
  }

  Debugger debugger() {
    return project.debugger;
  }

  Symbols symbols() {
    return project.sources.symbols();
  }

  int frame() {
    return debugger().position().frame();
  }

  /** The console at the position. It is for when that is {@linkplain #reachable reachable}. */
  NesProbe probe() {
    return debugger().console().probe();
  }

  boolean reachable() {
    return timeline().indexedTo() >= frame() || timeline().seekCost(frame() - 1) <= LONGEST_SEEK;
  }

  void open(Project other) {
    project = other;
    projects++;
    moves++;
  }

  /** Goes to the start of a frame, or to the nearer end of the movie. */
  void goTo(int frame) {
    goTo(new CodePosition(Math.min(frame, timeline().lastFrame()), 0));
  }

  void goTo(CodePosition position) {
    debugger().goTo(position);
    moves++;
  }

  /** The movie has changed under the position. */
  void edited() {
    project.hasOwnWork = true;
    boolean beyond = frame() > timeline().lastFrame();
    debugger().goTo(beyond ? new CodePosition(timeline().lastFrame(), 0) : debugger().position());
  }

  static Model row(Object id) {
    return new Model().put(ID, id.toString());
  }

  static byte[] rgba(int[] pixels) {
    byte[] bytes = new byte[4 * pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      bytes[4 * i] = (byte) pixels[i];
      bytes[4 * i + 1] = (byte) (pixels[i] >> 8);
      bytes[4 * i + 2] = (byte) (pixels[i] >> 16);
      bytes[4 * i + 3] = (byte) (pixels[i] >> 24);
    }
    return bytes;
  }

  /** A number as a user types it: decimal, or hex after a {@code $}. */
  static int number(String typed, String what) throws BadInputException {
    String text = typed.trim();
    int number =
        text.startsWith("$") || text.startsWith("0x")
            ? Spelling.hexNumber(text)
            : Spelling.number(text, 10);
    if (number < 0) {
      throw new BadInputException("Give " + what + " as a number, such as 12 or $0C.");
    }
    return number;
  }
}

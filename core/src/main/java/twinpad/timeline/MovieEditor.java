package twinpad.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.machine.Game;
import twinpad.machine.Machine;

/**
 * Edits the input of a timeline, in takes that can each be undone step by step. An edit drops the
 * keyframes after it, and no others. Frames count as the timeline's do, and a range of them goes
 * from {@code from} up to {@code to}.
 */
public final class MovieEditor {
  public static final int MOST_TAKES = 100;
  public static final int LONGEST_NAME = 80;

  /** Gives a game other settings. */
  public interface Adjustment {
    Game of(Game game) throws BadInputException;
  }

  private final Timeline timeline;
  private final List<Take> takes;
  private Take take;
  private InputLog clipboard = new InputLog();
  private boolean joining;
  private boolean joined;

  /** The movie as it is now stays a take of its own. From now on, edit the timeline only here. */
  public MovieEditor(Timeline timeline) {
    this.timeline = timeline;
    boolean empty = timeline.recording().length() == 0;
    take =
        new Take(
            empty ? "Take 1" : "As opened",
            !empty,
            new Take.Version(timeline.recording(), new TreeMap<>()));
    takes = new ArrayList<>(List.of(take));
  }

  private MovieEditor(List<Take> takes, int current, Game game) throws BadInputException {
    this.takes = takes;
    take = takes.get(current);
    timeline = Timeline.viewing(movie(), game);
  }

  /** What {@link #write} wrote. Its timeline stands at the start. */
  public static MovieEditor read(ByteReader in, Game game) throws BadInputException {
    List<Take> takes = new ArrayList<>();
    for (int left = 1 + in.varint(MOST_TAKES - 1); left > 0; left--) {
      takes.add(Take.read(in));
    }
    MovieEditor editor = new MovieEditor(takes, in.varint(takes.size() - 1), game);
    for (Take each : takes) {
      Movie movie = each.version.movie();
      if (!movie.game().equals(editor.movie().game())
          || !Arrays.equals(movie.anchor, editor.movie().anchor)) {
        throw in.damaged("its takes start differently");
      }
      editor.timeline.switchTo(movie);
    }
    editor.timeline.switchTo(editor.movie());
    return editor;
  }

  /** All but the steps to undo. */
  public void write(ByteWriter out) {
    out.varint(takes.size() - 1);
    takes.forEach(each -> each.write(out));
    out.varint(takes.indexOf(take));
  }

  /**
   * The same takes from another start, such as the power-on of a new build.
   *
   * @param settings gives the later spans' settings their form for that start
   */
  public MovieEditor from(Machine start, Adjustment settings) throws BadInputException {
    List<Take> carried = new ArrayList<>();
    for (Take each : takes) {
      Movie old = each.version.movie();
      Movie movie = Movie.startingAt(start, old.inputs.slice(0, old.length()));
      for (int frame : old.laterSpans.keySet()) {
        movie.laterSpans.put(frame, Movie.Span.unsettled(settings.of(gameAt(old, frame)).id()));
      }
      carried.add(
          new Take(each.name, each.locked, new Take.Version(movie, each.version.markers())));
    }
    MovieEditor editor = new MovieEditor(carried, takes.indexOf(take), start.game());
    editor.timeline.switchTo(editor.movie());
    return editor;
  }

  public Timeline timeline() {
    return timeline;
  }

  /** The game with the settings that it goes on with from a frame. */
  public Game gameAt(int frame) throws BadInputException {
    return gameAt(movie(), frame - timeline.firstFrame());
  }

  /** While this is on, all edits are undone as one, such as those of a stroke. */
  public void joinEdits(boolean on) {
    joining = on;
    joined = false;
  }

  /** Gives the bits of a mask a value. The movie grows if the range goes past its end. */
  public void set(int from, int to, long mask, long value) throws BadInputException {
    requireRoom(to);
    InputLog painted = new InputLog();
    boolean changes = to > timeline.lastFrame();
    for (int frame = from; frame < to; frame++) {
      long before = timeline.input(frame);
      painted.hold((before & ~mask) | value, 1);
      changes |= (before & mask) != value;
    }
    if (changes) {
      splice(from, to - from, painted);
    }
  }

  /** Puts in so many frames with nothing held. */
  public void insert(int at, int count) throws BadInputException {
    InputLog blank = new InputLog();
    blank.hold(0, count);
    splice(at, 0, blank);
  }

  public void delete(int from, int to) throws BadInputException {
    if (from < timeline.lastFrame()) {
      splice(from, to - from, new InputLog());
    }
  }

  public void copy(int from, int to) {
    int end = Math.min(to, timeline.lastFrame());
    clipboard =
        from < end
            ? movie().inputs.slice(from - timeline.firstFrame(), end - timeline.firstFrame())
            : new InputLog();
    clipboard.hold(0, to - from - clipboard.length());
  }

  /** How many frames were copied. */
  public int copied() {
    return clipboard.length();
  }

  /** Puts the copied frames over those that are there, or before them. */
  public void paste(int at, boolean inserting) throws BadInputException {
    if (copied() > 0) {
      splice(at, inserting ? 0 : copied(), clipboard);
    }
  }

  /** Changes the settings, such as the cheats, from a frame on. The first frame keeps its own. */
  public void adjust(int frame, Adjustment adjustment) throws BadInputException {
    int start = Math.max(1, frame - timeline.firstFrame());
    Movie edited = movie().spliced(start, 0, new InputLog());
    edited.laterSpans.put(start, Movie.Span.unsettled(movie().gameAt(start)));
    for (int each : new ArrayList<>(edited.laterSpans.tailMap(start, true).keySet())) {
      edited.laterSpans.put(each, Movie.Span.unsettled(adjustment.of(gameAt(edited, each)).id()));
    }
    edit(edited, take.version.markers());
  }

  /** By frame. It is a copy. */
  public NavigableMap<Integer, String> markers() {
    NavigableMap<Integer, String> markers = new TreeMap<>();
    take.version
        .markers()
        .forEach((frame, text) -> markers.put(timeline.firstFrame() + frame, text));
    return markers;
  }

  /** An empty text takes the marker away. */
  public void mark(int frame, String text) throws BadInputException {
    NavigableMap<Integer, String> markers = new TreeMap<>(take.version.markers());
    if (checked(text).isEmpty()) {
      markers.remove(frame - timeline.firstFrame());
    } else {
      markers.put(frame - timeline.firstFrame(), text.trim());
    }
    take.remember();
    take.version = new Take.Version(movie(), markers);
  }

  public boolean canUndo() {
    return !take.earlier.isEmpty();
  }

  public boolean canRedo() {
    return !take.undone.isEmpty();
  }

  public void undo() throws BadInputException {
    shift(take.earlier, take.undone);
  }

  public void redo() throws BadInputException {
    shift(take.undone, take.earlier);
  }

  /** The oldest first. It is a copy. */
  public List<Take> takes() {
    return new ArrayList<>(takes);
  }

  public Take take() {
    return take;
  }

  /** Goes on in a copy of the present take, which stays as it is. */
  public void branch() throws BadInputException {
    if (takes.size() == MOST_TAKES) {
      throw new BadInputException("A project can have " + MOST_TAKES + " takes. Delete one first.");
    }
    int number = takes.size() + (takes.get(0).locked ? 0 : 1);
    while (hasTake("Take " + number)) {
      number++;
    }
    Take branch =
        new Take("Take " + number, false, new Take.Version(movie().copy(), take.version.markers()));
    takes.add(branch);
    choose(branch);
  }

  public void choose(Take other) throws BadInputException {
    take = other;
    joined = false;
    timeline.switchTo(movie());
  }

  public void rename(String name) throws BadInputException {
    take.name = checked(name).isEmpty() ? take.name : name.trim();
  }

  /** Deletes the present take for good, and goes to the one before it. */
  public void deleteTake() throws BadInputException {
    if (takes.size() == 1) {
      throw new BadInputException("The only take cannot be deleted.");
    }
    int index = takes.indexOf(take);
    takes.remove(index);
    choose(takes.get(Math.max(0, index - 1)));
  }

  private boolean hasTake(String name) {
    for (Take each : takes) {
      if (each.name.equals(name)) {
        return true;
      }
    }
    return false;
  }

  private Movie movie() {
    return take.version.movie();
  }

  private Game gameAt(Movie movie, int frame) throws BadInputException {
    return timeline.machine().game().withSetup(movie.gameAt(frame).setup());
  }

  private void splice(int frame, int removed, InputLog inserted) throws BadInputException {
    requireRoom(Math.max(frame, timeline.lastFrame() - removed) + inserted.length());
    int at = frame - timeline.firstFrame();
    NavigableMap<Integer, String> markers = new TreeMap<>();
    take.version
        .markers()
        .forEach(
            (marked, text) ->
                markers.put(Movie.moved(marked, at, removed, inserted.length()), text));
    edit(movie().spliced(at, removed, inserted), markers);
  }

  private void edit(Movie edited, NavigableMap<Integer, String> markers) throws BadInputException {
    if (take.locked) {
      branch();
    }
    if (!joined) {
      take.remember();
    }
    joined = joining;
    take.version = new Take.Version(edited, markers);
    timeline.switchTo(edited);
  }

  private void shift(Deque<Take.Version> from, Deque<Take.Version> to) throws BadInputException {
    if (!from.isEmpty()) {
      to.push(take.version);
      take.version = from.pop();
      choose(take);
    }
  }

  private void requireRoom(int lastFrame) throws BadInputException {
    if (lastFrame - timeline.firstFrame() > Movie.MAX_LENGTH) {
      throw new BadInputException("A movie can have at most " + Movie.MAX_LENGTH + " frames.");
    }
  }

  private static String checked(String name) throws BadInputException {
    if (name.trim().length() > LONGEST_NAME) {
      throw new BadInputException("A name can have at most " + LONGEST_NAME + " characters.");
    }
    return name.trim();
  }
}

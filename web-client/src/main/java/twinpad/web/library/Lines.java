package twinpad.web.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.bytes.Sha256;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.saves.Reply;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.timeline.Timeline;
import twinpad.web.platform.Browser;
import twinpad.web.store.Replies;

/**
 * The lines of play of every game. Nothing here replaces progress: a load, an import or a lobby
 * starts a line or switches to one, and the line that is left stays.
 */
public final class Lines {
  private static final int LONGEST_WAY_BACK = 20;
  private static final int FILE_NAME_DIGITS = 12;

  private final Saves saves;
  private final Catalog catalog;
  private final LineWriter writer;
  private final Browser browser;
  private long lastOrder;

  public Lines(Saves saves, Catalog catalog, LineWriter writer, Browser browser) {
    this.saves = saves;
    this.catalog = catalog;
    this.writer = writer;
    this.browser = browser;
  }

  /** All that can be loaded, newest first, with the lines that are so far only in memory. */
  public List<SaveEntry> entries() {
    Map<String, SaveEntry> byId = new LinkedHashMap<>();
    for (SaveEntry entry : Catalog.entriesOf(catalog.slots())) {
      byId.put(entry.id(), entry);
    }
    for (Line line : writer.held()) {
      byId.put(line.id(), new SaveEntry(line));
    }
    List<SaveEntry> entries = new ArrayList<>(byId.values());
    entries.sort(SaveEntry.NEWEST_FIRST);
    return entries;
  }

  /** A game's entries, without the short lines that are only kept for Undo. */
  public List<SaveEntry> listed(Bytes game) {
    List<SaveEntry> all = entries();
    all.removeIf(entry -> !entry.game().equals(game));
    List<SaveEntry> latest = Retention.latest(all);
    List<SaveEntry> listed = new ArrayList<>(all);
    listed.removeIf(
        entry -> Retention.isShort(entry, all) && !latest.contains(entry) && !isOpen(entry));
    return listed;
  }

  /** For each game, where it was last left alone and where together. The last played is first. */
  public List<SaveEntry> latest() {
    return Retention.latest(entries());
  }

  public Optional<SaveEntry> find(String id) {
    return first(entries(), entry -> entry.id().equals(id));
  }

  /** Where a game was last left alone. */
  public Optional<SaveEntry> latestAlone(Bytes game) {
    return first(
        entries(),
        entry -> entry.game().equals(game) && entry.isContinuable() && !entry.isShared());
  }

  /** What this tab was playing alone before it was reloaded. */
  public Optional<SaveEntry> leftOpen() {
    return first(
        entries(), entry -> entry.note.tab.equals(browser.site().tabId()) && !entry.isShared());
  }

  /** Where Undo leads from this line. */
  public Optional<SaveEntry> before(Line line) {
    List<SaveEntry> entries = entries();
    for (String id : line.note.wayBack) {
      Optional<SaveEntry> found = first(entries, entry -> entry.id().equals(id));
      if (found.isPresent() && !id.equals(line.id())) {
        return found;
      }
    }
    return Optional.empty();
  }

  private static Optional<SaveEntry> first(List<SaveEntry> entries, Predicate<SaveEntry> test) {
    for (SaveEntry entry : entries) {
      if (test.test(entry)) {
        return Optional.of(entry);
      }
    }
    return Optional.empty();
  }

  /** Whether it is being played, and is neither a movie nor a shared game. */
  public boolean isOwnPlay(Line line) {
    return line.open && !line.isShared();
  }

  /** The same as whether {@link #before} finds something, but quick enough for every picture. */
  public boolean hasWayBack(Line line) {
    for (String id : line.note.wayBack) {
      if (!id.equals(line.id()) && (catalog.has(id) || writer.find(id) != null)) {
        return true;
      }
    }
    return false;
  }

  public boolean isOpen(SaveEntry entry) {
    Line line = writer.find(entry.id());
    return line != null && line.open;
  }

  /** A game that has not been played before. */
  public Line powerOn(Game game) {
    return begin(Timeline.startingAt(game.powerOn()), LineNote.MINE);
  }

  /** A new line whose past, if any, came from a file. Nothing is stored until it is entered. */
  public Line begin(Timeline timeline, String origin) {
    return begin(writer.newSlot(timeline.machine().game()), timeline, origin);
  }

  private Line begin(Slot slot, Timeline timeline, String origin) {
    LineNote note = new LineNote(origin);
    note.ownFrom = timeline.lastFrame();
    return new Line(saves, slot, note, timeline);
  }

  /** A new line for a lobby's game. It counts its whole past as its own. */
  public Line beginShared(Timeline timeline) {
    Line line = begin(timeline, LineNote.WITH_A_FRIEND);
    line.note.shared = true;
    line.wentBackTo(timeline.firstFrame());
    return line;
  }

  /** A copy of a line to play alone, which leaves the original as it is. */
  public Line branch(Line from) throws BadInputException {
    Timeline copy = Timeline.resuming(from.timeline.recording(), from.timeline.machine());
    Line line = begin(copy, from.note.origin + (from.isShared() ? ", then alone" : ""));
    line.note.parent = from.id();
    line.picture = from.picture;
    return line;
  }

  /** Makes Undo lead from one line to another, and on from there. */
  public void leadBack(Line from, Line to) {
    List<String> way = new ArrayList<>(to.note.wayBack);
    to.measure();
    // A double click loads twice, and Undo is to lead to what came before both.
    boolean passing =
        !way.isEmpty() && to.note.ownFrames() < to.note.framesPerSecond && !to.note.kept;
    if (to.open && !passing) {
      way.add(0, to.id());
    }
    setWayBack(from, way.subList(0, Math.min(way.size(), LONGEST_WAY_BACK)));
  }

  /** Undo has led from one line to another, which takes over the rest of the way. */
  public void stepBack(Line from, Line to) {
    List<String> way = from.note.wayBack;
    setWayBack(to, new ArrayList<>(way.subList(way.indexOf(to.id()) + 1, way.size())));
  }

  private static void setWayBack(Line line, List<String> way) {
    line.note.wayBack.clear();
    line.note.wayBack.addAll(way);
  }

  /** From now on the line is stored as it is played, and is the one that its game continues. */
  public void enter(Line line) {
    line.open = true;
    line.note.whyLeft = "";
    line.note.tab = browser.site().tabId();
    line.markEdited();
    writer.hold(line);
    catchUp();
  }

  /** Whatever is played from now on comes after all that is here, however the clocks stand. */
  public void catchUp() {
    for (SaveEntry entry : entries()) {
      lastOrder = Math.max(lastOrder, entry.note.order);
    }
  }

  /**
   * Enters a movie where it stands. The frames before that are the file's, and not the line's own.
   */
  public void takeOver(Line movie) {
    movie.note.ownFrom = movie.timeline.frame();
    enter(movie);
  }

  /**
   * Stores an open line if its battery RAM has changed or, when {@code always}, if it has moved.
   */
  public void keep(Line line, Supplier<Bytes> picture, boolean always) {
    if (line.open && line.needsStoring(always)) {
      line.capture(picture.get(), browser.date());
      line.note.order = nextOrder();
      writer.write(line);
    }
  }

  long nextOrder() {
    lastOrder = Math.max(lastOrder + 1, browser.date());
    return lastOrder;
  }

  /** Stores a line for the last time. {@code why} becomes its title, unless it is empty. */
  public void leave(Line line, String why) {
    if (line.open) {
      line.open = false;
      line.note.tab = "";
      line.note.whyLeft = why;
      writer.write(line);
    }
  }

  /** Stores a line that nobody is playing. Its game continues with it only if it has no other. */
  public void setAside(Line line, String why) {
    line.note.whyLeft = why;
    line.note.kept = true;
    line.savedAt = browser.date();
    writer.write(line);
  }

  /** Sets a save from a file aside, and says whether that file is new here. */
  public boolean setAside(Machine machine, String origin, byte[] file) {
    String name = Sha256.of(file).hex().substring(0, FILE_NAME_DIGITS);
    Line line =
        begin(
            Saves.unused(machine.game(), Slot.Kind.LINE, name),
            Timeline.startingAt(machine),
            origin);
    boolean isNew = find(line.id()).isEmpty();
    if (isNew) {
      setAside(line, "");
    }
    return isNew;
  }

  public void retryFailedWrites() {
    writer.retry();
  }

  /** Waits until storage has answered every write. */
  public void afterWrites(Runnable then) {
    writer.afterWrites(then);
  }

  /** Deletes an entry with its earlier versions, unless it is being played. */
  public void delete(SaveEntry entry, Reply<Slot> reply) {
    afterWrites(
        () -> {
          if (isOpen(entry)) {
            reply.failed("This game is being played, so it was not deleted.");
            return;
          }
          Line line = writer.find(entry.id());
          if (line != null) {
            writer.forget(line);
          }
          writer.delete(entry.slot, reply);
        });
  }

  /** Drops the short lines that nothing leads to, and thins the oldest recordings. */
  public void collect() {
    afterWrites(
        () -> {
          List<SaveEntry> all = entries();
          for (SaveEntry entry : Retention.expendable(all, browser.date())) {
            delete(entry, Replies.orElse(entry.slot, emptied -> {}));
          }
          for (SaveEntry entry : Retention.overBudget(Catalog.entriesOf(catalog.slots()))) {
            entry.note.firstFrame = entry.note.lastFrame;
            entry.note.kept = true;
            writer.amend(entry, false, () -> {});
          }
        });
  }
}

package twinpad.web.inspector;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.forensics.Comparison;
import twinpad.forensics.Divergence;
import twinpad.forensics.Evidence;
import twinpad.forensics.Inspection;
import twinpad.forensics.Moment;
import twinpad.forensics.Row;
import twinpad.forensics.TraceSummary;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.machine.GameOpener;
import twinpad.state.Container;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.View;

/** The Inspector page's logic. Commands only change it; {@link #draw} shows the result. */
public final class Inspector {
  private static final int MAX_MEBIBYTES = 128;
  private static final int MAX_TRACES = 8;
  private static final int STRETCHES = 600;
  private static final int TABLE_ROWS = 9;

  private final BiConsumer<View, Model> page;
  private final GameOpener opener;
  private final List<Game> games = new ArrayList<>();
  private final List<Feed> feeds = new ArrayList<>();
  private final Map<Integer, Feed> streams = new HashMap<>();
  private Detail detail = new Detail();
  private Inspection inspection = new Inspection(List.of());
  private List<String> peers = List.of();
  private boolean hasGame;
  private String error = "";

  /** What the view follows, unless a moment is chosen: a stream's end, or the first difference. */
  private boolean following;

  private @Nullable Moment chosen;
  private @Nullable Moment shown;
  private @Nullable Evidence evidence;

  public Inspector(BiConsumer<View, Model> page, GameOpener opener, Game builtIn) {
    this.opener = opener;
    this.page = page;
    games.add(builtIn);
  }

  /**
   * Files are about to be opened together. A good one must not hide what was wrong with another.
   */
  @JSExport
  public void forgetErrors() {
    error = "";
  }

  /** Asked before a file is read. */
  @JSExport
  public boolean accepts(String name, double size) {
    if (size > MAX_MEBIBYTES << 20) {
      report(name + " is larger than " + MAX_MEBIBYTES + " MiB. Use twinpad compare.");
      return false;
    }
    return true;
  }

  /** Takes a trace or a game, whichever the content is. */
  @JSExport
  public void open(String name, byte[] file) {

    try {
      if (file.length == 0) {
        throw new BadInputException(name + " is empty.");
      }
      if (Container.hasSignature(file)) {
        Feed feed = new Feed(distinct(name), Feed.State.FILE);
        feed.add(file);
        add(feed);
      } else {
        openGame(name, file);
      }
    } catch (BadInputException refusal) {
      report(refusal.getMessage());
    }
  }

  @JSExport
  public void report(String problem) {
    error = error.contains(problem) ? error : (error + " " + problem).trim();
  }

  /** Takes a stream's next bytes. False if the stream is no longer wanted. */
  @JSExport
  public boolean receive(int stream, String label, byte[] bytes) {
    Feed feed = streams.get(stream);
    if (feed == null) {
      feed = new Feed(distinct(label), Feed.State.LIVE);
      streams.put(stream, feed);
      feed.add(bytes);
      error = "";
      try {
        add(feed);
        follow();
      } catch (BadInputException refusal) {
        error = refusal.getMessage();
      }
    } else if (feeds.contains(feed)) {
      feed.add(bytes);
    }
    return feeds.contains(feed) && accepts(label, feed.size());
  }

  /** What a stream has brought stays. */
  @JSExport
  public void ended(int stream) {
    Feed feed = streams.get(stream);
    if (feed != null) {
      feed.state = Feed.State.ENDED;
    }
  }

  @JSExport
  public void remove(int trace) {
    if (trace < feeds.size()) {
      feeds.remove(trace);
      startOver();
    }
  }

  @JSExport
  public void scrub(int place) {
    List<Row> rows = inspection.rows(place, place + 1);
    if (!rows.isEmpty()) {
      chosen = rows.get(0).moment();
      following = false;
    }
  }

  /** Goes to the next frame with a kept state, forwards or backwards. */
  @JSExport
  public void skip(int direction) {
    if (shown != null) {
      scrub(inspection.placeOf(inspection.keptBeside(shown, direction > 0)));
    }
  }

  @JSExport
  public void follow() {
    chosen = null;
    following = true;
  }

  @JSExport
  public void goToDifference() {
    chosen = null;
    following = false;
    detail = new Detail();
  }

  @JSExport
  public void choose(String what, String choice) {
    chosen = shown;
    switch (what) {
      case "left" -> detail.left = Integer.parseInt(choice);
      case "right" -> detail.right = Integer.parseInt(choice);
      case "chip" -> detail.drillDown.chooseChip(choice);
      case "field" -> detail.drillDown.chooseField(choice);
      default -> detail.drillDown.choosePage(Integer.parseInt(choice));
    }
  }

  /** Shows the verdict and the timeline, which is quick. */
  @JSExport
  public void draw() {
    Model model = new Model();
    try {
      if (!feeds.isEmpty()) {
        inspection.update();
        findGame();
        Comparison comparison = inspection.comparison();
        peers = comparison.peers();
        model = Overview.verdict(comparison, feeds);
        fillTimeline(model, comparison.divergence());
      }
    } catch (BadInputException refusal) {
      error = refusal.getMessage();
    }

    page.accept(View.INSPECTOR, model.put(Key.HAS_TRACES, !feeds.isEmpty()).put(Key.ERROR, error));
  }

  /** Shows the states and pictures, which may take a replay. */
  @JSExport
  public void drawDetail() {
    Moment moment = shown;
    if (moment == null || following) {
      page.accept(View.DETAIL, new Model().put(Key.HINT, "Choose a frame to see its states."));
      return;
    }
    try {
      if (evidence == null || !evidence.row().moment().equals(moment)) {
        evidence = inspection.evidence(moment);
      }
      page.accept(View.DETAIL, detail.model(evidence, peers, hasGame));
    } catch (BadInputException refusal) {
      page.accept(View.DETAIL, new Model().put(Key.HINT, refusal.getMessage()));
    }
  }

  /** Every player's desync report is downloaded under the same name. */
  private String distinct(String name) {
    List<String> taken = new ArrayList<>();
    for (Feed feed : feeds) {
      taken.add(feed.label());
    }
    String label = name;
    for (int copy = 2; taken.contains(label); copy++) {
      label = name + " #" + copy;
    }
    return label;
  }

  private void add(Feed feed) throws BadInputException {
    if (feeds.size() == MAX_TRACES) {
      throw new BadInputException("At most " + MAX_TRACES + " traces can be open.");
    }
    Inspection.requireTrace(feed);
    feeds.add(feed);
    startOver();
  }

  private void openGame(String name, byte[] file) throws BadInputException {
    Game game;
    try {
      game = opener.open(name, file);
    } catch (BadInputException refusal) {
      throw new BadInputException(name + " is not a trace. " + refusal.getMessage());
    }
    games.add(game);
    inspection.update();
    inspection.requireGame(game);
  }

  private void startOver() {
    inspection = new Inspection(new ArrayList<>(feeds));
    hasGame = false;
    shown = null;
    evidence = null;
    goToDifference();
  }

  private void findGame() {
    for (TraceSummary trace : inspection.traces()) {
      GameId id = trace.game();
      for (Game game : games) {
        if (!hasGame && id != null && id.digest().equals(game.id().digest())) {
          inspection.useGame(game);
          hasGame = true;
          evidence = null;
        }
      }
    }
  }

  private void fillTimeline(Model model, @Nullable Divergence found) {
    int length = inspection.length();
    int place = chosen != null ? inspection.placeOf(chosen) : length - 1;
    if (chosen == null && !following && found != null) {
      place = inspection.placeOf(found.row().moment());
      detail.left = found.left();
      detail.right = found.right();
    }
    int first = Math.max(0, Math.min(place - TABLE_ROWS / 2, length - TABLE_ROWS));
    List<Row> rows = inspection.rows(first, first + TABLE_ROWS);
    shown = rows.isEmpty() ? null : rows.get(place - first).moment();
    List<String> headings = new ArrayList<>(List.of("Frame"));
    headings.addAll(peers);
    boolean live = false;
    for (Feed feed : feeds) {
      live |= feed.state == Feed.State.LIVE;
    }
    model
        .put(Key.MARKS, inspection.marks(STRETCHES))
        .put(Key.LAST, length - 1)
        .put(Key.PLACE, place)
        .put(Key.MOMENT, shown == null ? "" : Overview.name(shown))
        .put(Key.LIVE, live)
        .put(Key.FOLLOWING, following)
        .put(Key.HEADINGS, Overview.texts(headings))
        .put(Key.HASHES, Overview.hashes(rows, first, place, peers.size()));
  }
}

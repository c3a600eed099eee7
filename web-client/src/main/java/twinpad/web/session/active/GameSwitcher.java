package twinpad.web.session.active;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.web.library.Catalog;
import twinpad.web.library.Library;
import twinpad.web.library.Line;
import twinpad.web.library.LineReader;
import twinpad.web.library.Lines;
import twinpad.web.library.SaveEntry;
import twinpad.web.session.shared.SharedSession;
import twinpad.web.session.solo.SoloSession;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;

/**
 * Puts another line on the screen. The one that is left stays stored, and Undo switches back to it.
 * Call these methods from a job of {@link Turns}.
 */
public final class GameSwitcher {
  private final ActiveSession active;
  private final Turns turns;
  private final Lines lines;
  private final LineReader reader;
  private final Library library;
  private final Catalog catalog;
  private final Notices notices;
  private final Page page;
  private final Function<Line, SoloSession> sessions;

  public GameSwitcher(
      ActiveSession active,
      Turns turns,
      Lines lines,
      LineReader reader,
      Library library,
      Catalog catalog,
      Notices notices,
      Page page,
      Function<Line, SoloSession> sessions) {
    this.active = active;
    this.turns = turns;
    this.lines = lines;
    this.reader = reader;
    this.library = library;
    this.catalog = catalog;
    this.notices = notices;
    this.page = page;
    this.sessions = sessions;
  }

  /** Goes on where the game was last left alone, or powers it on if it is new. */
  public void continueGame(Game game, Notices.Refusable then) throws BadInputException {
    SoloSession solo = active.solo();
    if (lines.isOwnPlay(solo.ownLine()) && solo.game().id().digest().equals(game.id().digest())) {
      active.setBrowsing(false);
      then.run();
    } else {
      catalog.refresh(
          turns.after(() -> continueFrom(lines.latestAlone(game.id().digest()), game, then)));
    }
  }

  /** A save that cannot be read stays as it is, and the game starts beside it. */
  public void continueFrom(Optional<SaveEntry> entry, Game game, Notices.Refusable then)
      throws BadInputException {
    Turns.Step<Line> play =
        line -> {
          play(line, "");
          then.run();
        };
    if (entry.isEmpty()) {
      play.take(lines.powerOn(game));
      return;
    }
    Turns.Step<String> recover =
        cause -> {
          if (lines.find(entry.get().id()).isEmpty()) {
            // Another tab has moved on from a short line, and has collected it.
            continueFrom(lines.latestAlone(game.id().digest()), game, then);
          } else {
            play.take(lines.powerOn(game));
            notices.problem(
                cause
                    + " "
                    + game.title()
                    + " starts from the beginning. Saves still lists the rest.");
          }
        };
    reader.read(
        entry.get(),
        game,
        turns.await(play, cause -> catalog.refresh(turns.after(() -> recover.take(cause)))));
  }

  /** Finds an entry's game and reads the entry. */
  public void read(SaveEntry entry, Turns.Step<Line> next) {
    withGame(entry.game(), entry.gameTitle(), game -> reader.read(entry, game, turns.await(next)));
  }

  /** The game on the screen can be used even if the library has lost it. */
  public void withGame(Bytes digest, String title, Turns.Step<Game> next) {
    Game shown = active.game().orElse(active.solo().game());
    library.find(
        digest,
        turns.await(
            found -> {
              if (found.isEmpty() && !shown.id().digest().equals(digest)) {
                throw new BadInputException(title + " is not stored here. Open its file first.");
              }
              next.take(found.orElse(shown));
            }));
  }

  /** Loads an entry. A shared game is copied, so that it can still be continued together. */
  public void load(SaveEntry entry) {
    read(
        entry,
        line -> load(line.isShared() ? lines.branch(line) : line, "“" + entry.title() + "”"));
  }

  /** Loads a line: alone, or for everyone in a shared game. {@code what} names it to the player. */
  public void load(Line line, String what) throws BadInputException {
    Machine machine = line.timeline().machine();
    requireLobbysGame(machine.game());
    Optional<SharedSession> shared = active.shared();
    // A lobby's settings are fixed until a state with others is loaded into it.
    if (shared.isPresent()
        && !(active.isAlone() && sameSettings(machine.game(), active.solo().game()))) {
      active.store(true);
      shared.get().lobby().client().load(machine);
    } else {
      switchTo(line, "Before loading " + what, "Loaded " + what + ".");
    }
  }

  /** Plays a line in place of the solo game, and says so with a way back. */
  public void switchTo(Line line, String whyLeft, String news) {
    if (line != active.solo().ownLine()) {
      lines.leadBack(line, active.solo().ownLine());
      play(line, whyLeft);
      offerUndo(news);
    }
  }

  /** Powers on a game with other settings, and takes the battery RAM of the present one along. */
  public void restartAs(Game game, String origin, String whyLeft, String news)
      throws BadInputException {
    Machine machine = restarted(active.solo().timeline().machine(), game);
    switchTo(lines.begin(Timeline.startingAt(machine), origin), whyLeft, news);
  }

  /** A game at power-on, with the battery RAM of a machine that ran it with other settings. */
  public static Machine restarted(Machine before, Game game) throws BadInputException {
    Machine machine = game.powerOn();
    byte[] battery = before.battery();
    if (battery.length > 0 && machine.battery().length > 0) {
      machine.loadBattery(Arrays.copyOf(battery, machine.battery().length));
    }
    return machine;
  }

  /** Shows a movie. In a shared game the others wait for no movie, so it is refused there. */
  public void watch(Timeline movie) throws BadInputException {
    if (!active.isAlone()) {
      throw new BadInputException("Leave the shared game to watch a movie.");
    }
    if (movie.firstFrame() == movie.lastFrame()) {
      throw new BadInputException("This movie has no frames.");
    }
    requireLobbysGame(movie.machine().game());
    Line line = lines.begin(movie, "From a movie");
    lines.leadBack(line, active.solo().ownLine());
    replace(line, "", SoloSession::watch);
  }

  /** The player has taken the movie over. */
  public void tookOver() {
    active.store(true);
    catalog.refresh();
    offerUndo(
        "You play on from the movie, with its battery save. Your own game is kept, under Saves.");
  }

  private void offerUndo(String news) {
    if (canUndo()) {
      notices.offer(news, new Choice("Undo", () -> turns.add(this::undo)));
    } else {
      notices.news(news);
    }
  }

  /** A lobby's game is changed by loading, which everyone follows. */
  public boolean canUndo() {
    return active.shared().isEmpty() && lines.hasWayBack(active.solo().ownLine());
  }

  /** Goes back to the line that the last load or movie left. */
  public void undo() {
    SoloSession solo = active.solo();
    if (active.shared().isPresent() && !(solo.isWatching() && active.isAlone())) {
      return;
    }
    catalog.refresh(
        turns.after(
            () -> {
              Optional<SaveEntry> before = lines.before(solo.ownLine());
              if (before.isPresent()) {
                read(
                    before.get(),
                    line -> {
                      requireLobbysGame(line.game());
                      lines.stepBack(solo.ownLine(), line);
                      play(line, "Before going back");
                    });
              } else if (solo.isWatching()) {
                continueGame(solo.game(), () -> {});
              } else {
                notices.news("There is nothing to go back to.");
              }
            }));
  }

  private void requireLobbysGame(Game game) throws BadInputException {
    if (active.shared().isPresent()) {
      Game played = active.current().timeline().machine().game();
      if (!played.id().digest().equals(game.id().digest())) {
        throw new BadInputException(
            "This is for " + game.title() + ", but the lobby plays " + played.title() + ".");
      }
    }
  }

  private static boolean sameSettings(Game one, Game other) {
    return one.withLatestRevision().id().equals(other.withLatestRevision().id());
  }

  /** Plays a line in place of the solo game, without a word. */
  public void play(Line line, String whyLeft) {
    if (line != active.solo().ownLine()) {
      replace(line, whyLeft, SoloSession::play);
    }
  }

  private void replace(Line line, String whyLeft, Consumer<SoloSession> start) {
    SoloSession before = active.solo();
    active.store(true);
    notices.withdrawOffers();
    lines.leave(before.ownLine(), whyLeft);
    SoloSession next = sessions.apply(line);
    start.accept(next);
    active.play(next);
    if (before.isTaking()) {
      endTake(before, next);
    }
    lines.collect();
    catalog.refresh();
  }

  /** A movie cannot jump, so a take ends at a switch. In the same game the next one starts. */
  private void endTake(SoloSession before, SoloSession next) {
    if (next.game().id().digest().equals(before.game().id().digest())) {
      next.startTake();
    }
    String news = next.isTaking() ? "The take starts again here." : "The take has ended.";
    try {
      byte[] file = MovieFile.write(before.endTake());
      notices.offer(
          news,
          new Choice(
              "Download it so far", () -> page.download(before.game().title() + ".tpmovie", file)));
    } catch (BadInputException noFrames) {
      notices.news(news);
    }
  }
}

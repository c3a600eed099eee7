package twinpad.web.player;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.saves.Autosave;
import twinpad.saves.Slot;
import twinpad.timeline.Timeline;
import twinpad.web.store.Keeper;
import twinpad.web.store.Replies;
import twinpad.web.view.Choice;

/**
 * Replaces the solo game. What takes its place is made ready beside it and then put in whole, and
 * the last replacement can be undone.
 */
final class Loader {
  /** One replacement. It has the keeper of its game, and says when it is over. */
  private interface Job {
    void run(Keeper keeper, Runnable over);
  }

  private record Waiting(Game game, Job job) {}

  private final Services services;
  private final Session session;

  /** Files that are dropped together take effect in their order. */
  private final Deque<Waiting> queue = new ArrayDeque<>();

  private @Nullable Solo replaced;

  Loader(Services services, Session session) {
    this.services = services;
    this.session = session;
  }

  /** The solo game, or the one that is about to replace it. */
  Game latestGame() {
    return queue.isEmpty() ? session.solo().game() : queue.getLast().game;
  }

  /** Powers a game on with its battery save, and offers the place where it was last left. */
  void insert(Game game, Runnable then) {
    enqueue(
        game,
        (keeper, over) ->
            readAutosave(
                game,
                earlier -> {
                  install(Timeline.startingAt(keeper.powerOn(game)), keeper, Solo.Mode.LIVE);
                  offerToContinue(earlier);
                  over.run();
                  then.run();
                }));
  }

  /** Goes on where the game was last left, unless its battery save has changed since. */
  void resume(Game game, Runnable then) {
    enqueue(
        game,
        (keeper, over) ->
            readAutosave(
                game,
                earlier -> {
                  if (earlier != null && keeper.agreesWith(earlier.machine())) {
                    install(earlier, keeper, Solo.Mode.LIVE);
                  } else {
                    install(Timeline.startingAt(keeper.powerOn(game)), keeper, Solo.Mode.LIVE);
                    offerToContinue(earlier);
                  }
                  over.run();
                  then.run();
                }));
  }

  private void readAutosave(Game game, Consumer<@Nullable Timeline> read) {
    Consumer<Slot> found =
        slot ->
            Autosave.resume(
                services.saves, slot, game, Replies.<Timeline>of(read, cause -> read.accept(null)));
    services.saves.find(
        game, Slot.Kind.AUTOMATIC, "", Replies.of(found, cause -> read.accept(null)));
  }

  private void offerToContinue(@Nullable Timeline earlier) {
    if (earlier != null && !session.invited()) {
      services.notices.offer(
          "You have played this game before.",
          new Choice("Go on from there", () -> services.attempt(() -> load(earlier, () -> {}))));
    }
  }

  /** Loads a save: alone, or for everyone in a shared game. */
  void load(Timeline timeline, Runnable then) throws BadInputException {
    Machine machine = timeline.machine();
    Lobby lobby = session.lobby();
    requireLobbysGame(machine);
    if (lobby != null
        && (lobby.hasScreen() || !sameSettings(machine.game(), session.solo().game()))) {
      lobby.client().load(machine);
      then.run();
    } else {
      replace(timeline, Solo.Mode.LIVE, "Loaded.", then);
    }
  }

  /** Shows a movie. In a shared game the others wait for no movie, so it is refused there. */
  void watch(Timeline movie) throws BadInputException {
    if (session.shared() != null) {
      throw new BadInputException("Leave the shared game to watch a movie.");
    }
    requireLobbysGame(movie.machine());
    replace(movie, Solo.Mode.MOVIE, "", () -> {});
  }

  private void requireLobbysGame(Machine machine) throws BadInputException {
    Game game = session.requireTimeline().machine().game();
    if (session.lobby() != null && !game.id().digest().equals(machine.game().id().digest())) {
      throw new BadInputException(
          "This is for " + machine.game().title() + ", but the lobby plays " + game.title() + ".");
    }
  }

  /** Puts another timeline in the solo game's place. News, if any, comes with a way back. */
  void replace(Timeline timeline, Solo.Mode mode, String news, Runnable then) {
    enqueue(
        timeline.machine().game(),
        (keeper, over) -> {
          Solo before = session.solo();
          boolean watchingOn = mode == Solo.Mode.MOVIE && before.mode == Solo.Mode.MOVIE;
          Solo back = watchingOn ? replaced : before;
          install(timeline, keeper, mode);
          replaced = back;
          if (before.taking && mode == Solo.Mode.LIVE) {
            timeline.startTake();
            session.solo().taking = true;
          }
          if (!news.isEmpty()) {
            services.notices.offer(news, new Choice("Undo", this::undo));
          }
          over.run();
          then.run();
        });
  }

  boolean canUndo() {
    return replaced != null && session.lobby() == null;
  }

  /** Goes back to the game that the last load or movie replaced. */
  void undo() {
    Solo back = replaced;
    if (back != null && canUndo()) {

      enqueue(
          back.game(),
          (keeper, over) -> {
            install(back.timeline, keeper, back.mode);
            over.run();
          });
    }
  }

  private void install(Timeline timeline, Keeper keeper, Solo.Mode mode) {
    Game game = timeline.machine().game();
    if (mode != Solo.Mode.MOVIE && !sameSettings(game, services.library.newest())) {
      services.keep(game);
    }
    replaced = null;
    session.play(new Solo(services, timeline, keeper, mode));
  }

  private static boolean sameSettings(Game one, Game other) {
    return one.withLatestRevision().id().equals(other.withLatestRevision().id());
  }

  private void enqueue(Game game, Job job) {
    queue.add(new Waiting(game, job));
    if (queue.size() == 1) {
      runFirst();
    }
  }

  private void runFirst() {
    Waiting first = queue.element();
    Runnable over =
        () -> {
          queue.remove();
          if (!queue.isEmpty()) {
            runFirst();
          }
        };
    session.store(true);
    Keeper keeper = new Keeper(services.saves, services.storageTrouble);
    keeper.openSolo(first.game, () -> first.job.run(keeper, over));
  }
}

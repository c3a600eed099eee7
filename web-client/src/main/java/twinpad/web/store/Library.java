package twinpad.web.store;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.GameOpener;
import twinpad.saves.Draft;
import twinpad.saves.Saves;
import twinpad.saves.Slot;

/**
 * The games that were opened in this browser, each with its settings, and the built-in one. They
 * are always under this release's rules.
 */
public final class Library {
  private static final int VERSION = 1;

  private final Saves saves;
  private final GameOpener opener;
  private final Game builtIn;

  /** Stays at hand even when storage is blocked. */
  private Game newest;

  public Library(Saves saves, GameOpener opener, Game builtIn) {
    this.opener = opener;
    this.saves = saves;
    this.builtIn = builtIn;
    newest = builtIn;
  }

  public Game builtIn() {
    return builtIn;
  }

  /** The game that the next visit opens. */
  public Game newest() {
    return newest;
  }

  public void keep(Game game, long now, Runnable kept) {
    newest = game.withLatestRevision();
    ByteWriter entry = new ByteWriter().u8(VERSION).text(game.title());
    entry.block(game.id().setup().toArray()).block(game.file());
    Draft draft = Draft.of(entry.toArray(), now, 0, Bytes.copyOf(Notes.NOTHING));
    Consumer<Slot> save = slot -> saves.save(slot, draft, Replies.orElse(slot, done -> kept.run()));
    saves.find(game, Slot.Kind.GAME, "", Replies.of(save, cause -> {}));
  }

  public void find(Bytes digest, Consumer<@Nullable Game> found) {
    search(slot -> slot.game().equals(digest), game -> game.id().digest().equals(digest), found);
  }

  /** Opens game after game, the last played first, until one passes the test. */
  public void findFirst(Predicate<Game> test, Consumer<@Nullable Game> found) {
    search(slot -> true, test, found);
  }

  /** The game of the last visit, or else the built-in one. */
  public void findLast(Consumer<Game> found) {
    searchStored(
        slot -> true,
        game -> true,
        game -> {
          newest = game == null ? builtIn : game;
          found.accept(newest);
        });
  }

  private void search(
      Predicate<Slot> worthOpening, Predicate<Game> test, Consumer<@Nullable Game> found) {
    if (test.test(newest)) {
      found.accept(newest);
    } else {
      searchStored(
          worthOpening,
          test,
          game -> found.accept(game == null && test.test(builtIn) ? builtIn : game));
    }
  }

  private void searchStored(
      Predicate<Slot> worthOpening, Predicate<Game> test, Consumer<@Nullable Game> found) {
    saves.list(
        Replies.orElse(
            List.of(),
            slots -> {
              List<Slot> games = new ArrayList<>(slots);
              games.removeIf(slot -> slot.kind() != Slot.Kind.GAME || !worthOpening.test(slot));
              tryNext(games.iterator(), test, found);
            }));
  }

  private void tryNext(Iterator<Slot> slots, Predicate<Game> test, Consumer<@Nullable Game> found) {
    if (!slots.hasNext()) {
      found.accept(null);
      return;
    }
    Slot slot = slots.next();
    saves.load(
        slot,
        slot.versions().get(0),
        Replies.orElse(
            Notes.NOTHING,
            entry -> {
              Game game = decode(entry);
              if (game != null && test.test(game)) {
                found.accept(game);
              } else {
                tryNext(slots, test, found);
              }
            }));
  }

  private @Nullable Game decode(byte[] entry) {
    try {
      ByteReader in = new ByteReader(entry, "A stored game");
      if (in.u8() != VERSION) {
        return null;
      }
      String title = in.text();
      Bytes setup = Bytes.copyOf(in.block());
      return opener.open(title + ".rom", in.block()).withSetup(setup).withLatestRevision();
    } catch (BadInputException missingOrDamaged) {
      return null;
    }
  }
}

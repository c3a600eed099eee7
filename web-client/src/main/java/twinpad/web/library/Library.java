package twinpad.web.library;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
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
import twinpad.saves.Reply;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.web.platform.Browser;
import twinpad.web.store.Replies;

/**
 * The files of the games that were opened in this browser, and the built-in one. A game is found
 * with the settings that its file gives, under this release's rules. Its lines have their own.
 */
public final class Library {
  private static final int VERSION = 1;
  private static final Bytes NOTHING = Bytes.copyOf(new byte[0]);

  private record Arrival(Game game, Bytes original) {}

  private final Saves saves;
  private final Catalog catalog;
  private final GameOpener opener;
  private final Browser browser;
  private final Game builtIn;

  /** The games that storage has not yet taken. They can be played meanwhile. */
  private final Map<Bytes, Arrival> unstored = new LinkedHashMap<>();

  private boolean retrying;

  public Library(Saves saves, Catalog catalog, GameOpener opener, Browser browser, Game builtIn) {
    this.saves = saves;
    this.catalog = catalog;
    this.opener = opener;
    this.browser = browser;
    this.builtIn = builtIn;
  }

  public Game builtIn() {
    return builtIn;
  }

  /** The title of each game by its digest, with the built-in one last. */
  public Map<Bytes, String> titles() {
    Map<Bytes, String> titles = new LinkedHashMap<>();
    unstored.forEach((digest, arrival) -> titles.put(digest, arrival.game.title()));
    for (Slot slot : slots()) {
      titles.put(slot.game(), slot.title());
    }
    titles.remove(builtIn.id().digest());
    titles.put(builtIn.id().digest(), builtIn.title());
    return titles;
  }

  private List<Slot> slots() {
    List<Slot> slots = catalog.slots();
    slots.removeIf(slot -> slot.kind() != Slot.Kind.GAME);
    return slots;
  }

  /** The game that this one was patched from, or else the game itself. */
  public Bytes originalOf(Bytes digest) {
    Arrival arrival = unstored.get(digest);
    Bytes original = arrival == null ? NOTHING : arrival.original;
    for (Slot slot : slots()) {
      original = slot.game().equals(digest) ? slot.note() : original;
    }
    return original.length() == 0 ? digest : original;
  }

  /** Stores a game's file in place of any other copy. If that fails, it is tried again later. */
  public void add(Game game, Reply<Slot> reply) {
    add(new Arrival(game.withLatestRevision(), NOTHING), reply);
  }

  public void addPatched(Game game, Game from, Reply<Slot> reply) {
    add(new Arrival(game, originalOf(from.id().digest())), reply);
  }

  private void add(Arrival arrival, Reply<Slot> reply) {
    Game game = arrival.game;
    unstored.put(game.id().digest(), arrival);
    ByteWriter entry = new ByteWriter().u8(VERSION).text(game.title());
    entry.block(game.id().setup().toArray()).block(game.file());
    Draft draft = Draft.of(entry.toArray(), browser.date(), 0, NOTHING).withNote(arrival.original);
    Consumer<Slot> stored =
        slot -> {
          unstored.remove(slot.game());
          catalog.note(slot);
          reply.done(slot);
        };
    Consumer<Slot> save =
        seen ->
            saves.save(
                seen,
                draft,
                Replies.of(
                    stored,
                    cause ->
                        saves.reread(
                            seen,
                            Replies.orElse(
                                seen,
                                present -> {
                                  // A retry or another tab may have stored the same game a moment
                                  // earlier.
                                  if (present.isEmpty() || present.isUnchangedSince(seen)) {
                                    reply.failed(cause);
                                  } else {
                                    stored.accept(present);
                                  }
                                }))));
    saves.find(game, Slot.Kind.GAME, "", Replies.of(save, reply::failed));
  }

  /** Tries one more time to store one of the games that storage has refused. */
  public void retryFailedWrite() {
    if (!retrying && !unstored.isEmpty()) {
      retrying = true;
      add(
          unstored.values().iterator().next(),
          Replies.of(slot -> retrying = false, cause -> retrying = false));
    }
  }

  /** Takes the file out. The game's saves stay. */
  public void remove(Bytes digest, Reply<Bytes> reply) {
    unstored.remove(digest);
    for (Slot slot : slots()) {
      if (slot.game().equals(digest)) {
        saves.delete(
            slot,
            Replies.of(
                emptied -> {
                  catalog.note(emptied);
                  reply.done(digest);
                },
                reply::failed));
        return;
      }
    }
    reply.done(digest);
  }

  public void find(Bytes digest, Reply<Optional<Game>> reply) {
    Runnable search = () -> findFirst((game, title) -> game.equals(digest), game -> true, reply);
    if (titles().containsKey(digest)) {
      search.run();
    } else {
      catalog.refresh(search); // Another tab may have added it.
    }
  }

  /** Opens each game whose digest and title are worth it, until one passes the test. */
  public void findFirst(
      BiPredicate<Bytes, String> worthOpening, Predicate<Game> test, Reply<Optional<Game>> reply) {
    List<Game> atHand = new ArrayList<>();
    unstored.forEach((digest, arrival) -> atHand.add(arrival.game));
    atHand.add(builtIn);
    for (Game game : atHand) {
      if (worthOpening.test(game.id().digest(), game.title()) && test.test(game)) {
        reply.done(Optional.of(game));
        return;
      }
    }
    List<Slot> slots = slots();
    slots.removeIf(slot -> !worthOpening.test(slot.game(), slot.title()));
    tryNext(slots.iterator(), test, reply);
  }

  private void tryNext(Iterator<Slot> slots, Predicate<Game> test, Reply<Optional<Game>> reply) {
    if (!slots.hasNext()) {
      reply.done(Optional.empty());
      return;
    }
    Slot slot = slots.next();
    saves.load(
        slot,
        slot.versions().get(0),
        Replies.orElse(
            new byte[0],
            entry -> {
              Game game = decode(entry);
              if (game != null && test.test(game)) {
                reply.done(Optional.of(game));
              } else {
                tryNext(slots, test, reply);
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

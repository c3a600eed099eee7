package twinpad.web.library;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.bytes.ByteReader;
import twinpad.bytes.ByteWriter;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.saves.Draft;
import twinpad.saves.Reply;
import twinpad.saves.Saves;
import twinpad.saves.Slot;
import twinpad.web.console.Console;
import twinpad.web.platform.Browser;
import twinpad.web.store.Replies;

/**
 * The files of the games that were opened in this browser, and the built-in one. A game is found
 * with the settings that its file gives, under this release's rules. Its lines have their own.
 */
public final class Library {
  private static final int VERSION = 1;
  private static final Bytes NOTHING = Bytes.copyOf(new byte[0]);

  private static final int LONGEST_NAME = 120;

  private record Arrival(Game game, Bytes original) {}

  private final Saves saves;
  private final Catalog catalog;
  private final Console console;
  private final Browser browser;
  private final Game builtIn;

  /** The games that storage has not yet taken. They can be played meanwhile. */
  private final Map<Bytes, Arrival> unstored = new LinkedHashMap<>();

  private boolean retrying;

  public Library(Saves saves, Catalog catalog, Console console, Browser browser, Game builtIn) {
    this.saves = saves;
    this.catalog = catalog;
    this.console = console;
    this.browser = browser;
    this.builtIn = builtIn;
  }

  public Game builtIn() {
    return builtIn;
  }

  /** Every game's digest, with the built-in one last. */
  public Set<Bytes> digests() {
    Set<Bytes> digests = new LinkedHashSet<>(unstored.keySet());
    slots().forEach(slot -> digests.add(slot.game()));
    digests.remove(builtIn.id().digest());
    digests.add(builtIn.id().digest());
    return digests;
  }

  public boolean has(Bytes digest) {
    return unstored.containsKey(digest)
        || catalog.fileOf(digest) != null
        || digest.equals(builtIn.id().digest());
  }

  /** {@code title} stands in for a game that the library lacks. */
  public GameNote noteOf(Bytes digest, String title) {
    Slot slot = catalog.fileOf(digest);
    Arrival arrival = unstored.get(digest);
    GameNote note =
        slot != null
            ? GameNote.of(slot)
            : new GameNote(digest.equals(builtIn.id().digest()) ? builtIn.title() : title);
    return arrival == null ? note : updated(note, arrival);
  }

  /** A patch that leaves the checksum alone still makes another game than the cartridge's. */
  private GameNote updated(GameNote note, Arrival arrival) {
    note.original = arrival.original.length() > 0 ? arrival.original : note.original;
    note.file = arrival.game.title();
    note.cartridge = note.isPatched() ? "" : console.cartridge(arrival.game);
    return note;
  }

  /** Whether the library has not seen this game under the titles that its file now gives. */
  public boolean knowsByOtherTitles(Game opened) {
    Bytes digest = opened.id().digest();
    Bytes known = noteOf(digest, "").encode();
    return catalog.fileOf(digest) != null
        && !known.equals(updated(noteOf(digest, ""), new Arrival(opened, NOTHING)).encode());
  }

  /** An empty name gives the game its own title back. */
  public void rename(Bytes digest, String name, Reply<Slot> reply) {
    if (name.length() > LONGEST_NAME) {
      reply.failed("A game's name can have at most " + LONGEST_NAME + " characters.");
    } else {
      amend(digest, note -> note.name = name, reply);
    }
  }

  public void toggleFavourite(Bytes digest, Reply<Slot> reply) {
    amend(digest, note -> note.favourite = !note.favourite, reply);
  }

  private void amend(Bytes digest, Consumer<GameNote> change, Reply<Slot> reply) {
    Slot slot = catalog.fileOf(digest);
    if (slot == null) {
      reply.failed("This game is not stored here. Open its file first.");
      return;
    }
    GameNote note = GameNote.of(slot);
    change.accept(note);
    saves.annotate(slot, note.encode(), noting(reply));
  }

  private Reply<Slot> noting(Reply<Slot> reply) {
    return Replies.of(
        slot -> {
          catalog.note(slot);
          reply.done(slot);
        },
        reply::failed);
  }

  private List<Slot> slots() {
    List<Slot> slots = catalog.slots();
    slots.removeIf(slot -> slot.kind() != Slot.Kind.GAME);
    return slots;
  }

  /** The game that this one was patched from, or else the game itself. */
  public Bytes originalOf(Bytes digest) {
    GameNote note = noteOf(digest, "");
    return note.isPatched() ? note.original : digest;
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
    Draft draft = Draft.of(entry.toArray(), browser.date(), 0, NOTHING);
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
                draft.withNote(updated(GameNote.of(seen), arrival).encode()),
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
    forget(digest);
    Slot slot = catalog.fileOf(digest);
    if (slot == null) {
      reply.done(digest);
    } else {
      saves.delete(slot, noting(Replies.of(emptied -> reply.done(digest), reply::failed)));
    }
  }

  /** Gives up a game that storage has refused. */
  public void forget(Bytes digest) {
    unstored.remove(digest);
  }

  public void find(Bytes digest, Reply<Optional<Game>> reply) {
    Runnable search = () -> findFirst((game, title) -> game.equals(digest), game -> true, reply);
    if (has(digest)) {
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
    slots.removeIf(slot -> !worthOpening.test(slot.game(), GameNote.of(slot).file));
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
      return console.open(title + ".rom", in.block()).withSetup(setup).withLatestRevision();
    } catch (BadInputException missingOrDamaged) {
      return null;
    }
  }
}

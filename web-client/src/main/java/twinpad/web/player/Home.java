package twinpad.web.player;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSExport;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.saves.Slot;
import twinpad.web.view.Model;

/** The library of games, and the cards that go on where the player left off. */
public final class Home {
  static final String BUILT_IN = "built-in";
  private static final int MOST_CARDS = 4;

  private final Services services;
  private final Session session;

  Home(Services services, Session session) {
    this.services = services;
    this.session = session;
  }

  @JSExport
  public void toggle() {
    if (!session.browsing()) {
      session.store(true);
      session.keepCover();
      services.shelf.refresh();
    }
    session.setBrowsing(!session.browsing());
  }

  @JSExport
  public void close() {
    session.setBrowsing(false);
  }

  void publish() {
    if (session.browsing()) {
      services.covers.read(covers -> services.page.show("home", model(covers)));
    }
  }

  private Model model(Map<String, byte[]> covers) {
    Game builtIn = services.library.builtIn();
    Bytes builtInDigest = builtIn.id().digest();
    Map<Bytes, Model> games = new LinkedHashMap<>();
    List<Shelf.Entry> entries = services.shelf.entries();
    for (Shelf.Entry entry : entries) {
      Bytes game = entry.slot().game();
      if (entry.slot().kind() == Slot.Kind.GAME && !game.equals(builtInDigest)) {
        games.putIfAbsent(game, ShelfModel.row(entry, entry.slot().title()));
      }
    }
    games.put(builtInDigest, new Model().put("id", BUILT_IN).put("title", builtIn.title()));

    Map<String, Model> cards = new LinkedHashMap<>();
    for (Shelf.Entry entry : entries) {
      Slot slot = entry.slot();
      Model game = games.get(slot.game());
      boolean shared = slot.kind() == Slot.Kind.SHARED;
      if (game != null && (shared || slot.kind() == Slot.Kind.AUTOMATIC)) {
        game.values().putIfAbsent("picture", entry.version().picture().toArray());
        String how = shared ? " together" : " alone";
        if (cards.size() < MOST_CARDS) {
          cards.putIfAbsent(
              slot.game().hex() + how,
              ShelfModel.row(entry, slot.title())
                  .put("shared", shared)
                  .put("continueLabel", "Continue " + slot.title() + how));
        }
      }
    }
    games.forEach(
        (digest, game) -> {
          byte[] cover = covers.get(digest.hex());
          if (cover != null) {
            game.put("picture", cover);
          }
        });
    return new Model()
        .put("cards", new ArrayList<>(cards.values()))
        .put("hasCards", !cards.isEmpty())
        .put("games", new ArrayList<>(games.values()));
  }
}

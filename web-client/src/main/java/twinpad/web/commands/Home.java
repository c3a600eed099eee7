package twinpad.web.commands;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.teavm.jso.JSExport;
import twinpad.bytes.Bytes;
import twinpad.web.library.Catalog;
import twinpad.web.library.Library;
import twinpad.web.library.Lines;
import twinpad.web.library.SaveEntry;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.Turns;
import twinpad.web.store.Covers;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.Questions;
import twinpad.web.viewmodel.View;

/** The library of games, and the cards that go on where the player left off. */
public final class Home {
  private static final int MOST_CARDS = 4;

  private final ActiveSession active;
  private final GameOpening opening;
  private final Turns turns;
  private final Library library;
  private final Lines lines;
  private final Catalog catalog;
  private final Covers covers;
  private final Questions questions;
  private final Page page;

  public Home(
      ActiveSession active,
      GameOpening opening,
      Turns turns,
      Library library,
      Lines lines,
      Catalog catalog,
      Covers covers,
      Questions questions,
      Page page) {
    this.active = active;
    this.opening = opening;
    this.turns = turns;
    this.library = library;
    this.lines = lines;
    this.catalog = catalog;
    this.covers = covers;
    this.questions = questions;
    this.page = page;
  }

  @JSExport
  public void toggle() {
    if (!active.isBrowsing()) {
      active.store(true);
      active.keepCover();
      catalog.refresh();
    }
    active.setBrowsing(!active.isBrowsing());
  }

  @JSExport
  public void close() {
    active.setBrowsing(false);
  }

  /** Plays a game, from where it was last left. */
  @JSExport
  public void play(String id) {
    withGame(id, (digest, title) -> turns.add(() -> opening.playStored(digest, title)));
  }

  @JSExport
  public void remove(String id) {
    withGame(
        id,
        (digest, title) -> {
          Runnable remove =
              () ->
                  turns.add(
                      () ->
                          library.remove(
                              digest,
                              turns.await(
                                  removed -> {
                                    covers.remove(removed);
                                    catalog.refresh();
                                  })));
          questions.ask(
              "Remove " + title + " from this browser? Its saves stay.",
              List.of(new Choice("Delete", remove)));
        });
  }

  private void withGame(String id, BiConsumer<Bytes, String> action) {
    library
        .titles()
        .forEach(
            (digest, title) -> {
              if (digest.hex().equals(id)) {
                action.accept(digest, title);
              }
            });
  }

  public void publish() {
    if (active.isBrowsing()) {
      covers.read(pictures -> page.show(View.HOME, model(pictures)));
    }
  }

  private Model model(Map<String, byte[]> pictures) {
    Map<Bytes, String> titles = library.titles();
    Map<Bytes, Model> games = new LinkedHashMap<>();
    List<Model> cards = new ArrayList<>();
    for (SaveEntry entry : lines.latest()) {
      String title = titles.get(entry.game());
      if (title != null) {
        games.putIfAbsent(entry.game(), new Model().put(Key.PICTURE, entry.picture().toArray()));
        if (cards.size() < MOST_CARDS) {
          cards.add(
              SavesModel.card(entry)
                  .put(Key.ID, entry.isShared() ? entry.id() : entry.game().hex())
                  .put(Key.SHARED, entry.isShared())
                  .put(
                      Key.CONTINUE_LABEL,
                      "Continue " + title + (entry.isShared() ? " together" : " alone")));
        }
      }
    }
    titles.forEach(
        (digest, title) -> {
          Model game =
              games
                  .computeIfAbsent(digest, unplayed -> new Model())
                  .put(Key.ID, digest.hex())
                  .put(Key.TITLE, title);
          byte[] cover = pictures.get(digest.hex());
          if (cover != null) {
            game.put(Key.PICTURE, cover);
          }
          if (!digest.equals(library.builtIn().id().digest())) {
            game.put(Key.DELETE_LABEL, "Delete " + title);
          }
        });
    return new Model()
        .put(Key.CARDS, cards)
        .put(Key.HAS_CARDS, !cards.isEmpty())
        .put(Key.GAMES, new ArrayList<>(games.values()));
  }
}

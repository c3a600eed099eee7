package twinpad.web.commands;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.JSExport;
import twinpad.bytes.Bytes;
import twinpad.saves.Reply;
import twinpad.saves.Slot;
import twinpad.web.library.Catalog;
import twinpad.web.library.GameNote;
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
    withGame(id, digest -> turns.add(() -> opening.playStored(digest, titleOf(digest))));
  }

  /** Goes back to the game that the one on the screen was patched from. The patched one stays. */
  @JSExport
  public void playOriginal() {
    active
        .game()
        .ifPresent(
            game ->
                turns.add(
                    () ->
                        opening.playStored(
                            library.originalOf(game.id().digest()), "The game without the patch")));
  }

  @JSExport
  public void rename(String id, String name) {
    withGame(id, digest -> turns.add(() -> library.rename(digest, name.trim(), republishing())));
  }

  @JSExport
  public void toggleFavourite(String id) {
    withGame(id, digest -> turns.add(() -> library.toggleFavourite(digest, republishing())));
  }

  private Reply<Slot> republishing() {
    return turns.await(
        slot -> {
          active.publish();
          publish();
        });
  }

  @JSExport
  public void remove(String id) {
    withGame(
        id,
        digest -> {
          questions.ask(
              "Remove " + titleOf(digest) + " from your library? Its saves stay.",
              List.of(new Choice("Delete", () -> discard(id))));
        });
  }

  /** Takes a game out of the library without asking, as a build that a newer one has replaced. */
  @JSExport
  public void discard(String id) {
    withGame(
        id,
        digest ->
            turns.add(
                () ->
                    library.remove(
                        digest,
                        turns.await(
                            removed -> {
                              covers.remove(removed);
                              catalog.refresh();
                            }))));
  }

  /**
   * The pictures of a large library would take many megabytes, so the page asks for those it shows.
   */
  @JSExport
  public void showCover(String id) {
    withGame(
        id,
        digest ->
            covers.read(
                digest,
                cover -> {
                  byte[] picture =
                      cover.length > 0
                          ? cover
                          : lines
                              .latestAlone(digest)
                              .map(entry -> entry.picture().toArray())
                              .orElse(cover);
                  page.show(View.COVER, new Model().put(Key.ID, id).put(Key.PICTURE, picture));
                }));
  }

  private void withGame(String id, Consumer<Bytes> action) {
    for (Bytes digest : library.digests()) {
      if (digest.hex().equals(id)) {
        action.accept(digest);
      }
    }
  }

  private String titleOf(Bytes digest) {
    return library.noteOf(digest, "").title();
  }

  public void publish() {
    if (!active.isBrowsing()) {
      return;
    }
    Map<Bytes, Long> playedAt = new HashMap<>();
    List<Model> cards = new ArrayList<>();
    for (SaveEntry entry : lines.latest()) {
      playedAt.putIfAbsent(entry.game(), entry.savedAt());
      if (cards.size() < MOST_CARDS && library.has(entry.game())) {
        String title = titleOf(entry.game());
        cards.add(
            SavesModel.card(entry)
                .put(Key.TITLE, title)
                .put(Key.ID, entry.isShared() ? entry.id() : entry.game().hex())
                .put(Key.SHARED, entry.isShared())
                .put(
                    Key.CONTINUE_LABEL,
                    "Continue " + title + (entry.isShared() ? " together" : " alone")));
      }
    }
    List<Model> games = new ArrayList<>();
    for (Bytes digest : library.digests()) {
      GameNote note = library.noteOf(digest, "");
      String id = digest.hex();

      games.add(
          new Model()
              .put(Key.ID, id)
              .put(Key.TITLE, note.title())
              .put(Key.TEXT, note.allTitles())
              .put(Key.FAVOURITE, note.isFavourite())
              .put(Key.PLAYED_AT, (double) playedAt.getOrDefault(digest, 0L))
              .put(Key.DATE, (double) note.addedAt())
              .put(Key.CAN_DELETE, !digest.equals(library.builtIn().id().digest())));
    }
    page.show(View.HOME, new Model().put(Key.CARDS, cards).put(Key.GAMES, games));
  }
}

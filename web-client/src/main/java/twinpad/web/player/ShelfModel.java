package twinpad.web.player;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.nes.NesGame;
import twinpad.saves.Slot;
import twinpad.web.view.Model;

/** The stored games and saves, as the page lists them. */
final class ShelfModel {
  static final String BUILT_IN = "built-in";
  private static final int MOST_CARDS = 3;

  private ShelfModel() {}

  static Model of(Shelf shelf, @Nullable NesGame game, NesGame builtIn) {
    List<Model> games = new ArrayList<>();
    games.add(new Model().put("id", BUILT_IN).put("title", builtIn.title() + " (built in)"));
    List<Model> states = new ArrayList<>();
    List<Model> history = new ArrayList<>();
    List<Model> cards = new ArrayList<>();
    Set<Bytes> carded = new HashSet<>();
    for (Shelf.Entry entry : shelf.entries()) {
      Slot slot = entry.slot();
      if (slot.kind() == Slot.Kind.GAME) {
        if (!slot.game().equals(builtIn.id().digest())) {
          games.add(row(entry, slot.title()));
        }
      } else if (game != null && slot.game().equals(game.id().digest())) {
        if (slot.kind() != Slot.Kind.STATE) {
          history.add(row(entry, historyTitle(slot.kind())));
        } else if (entry.isNewest()) {
          states.add(row(entry, slot.name()));
        }
      }
      if (slot.kind() == Slot.Kind.SHARED && cards.size() < MOST_CARDS && carded.add(slot.game())) {
        cards.add(row(entry, slot.title()));
      }
    }
    return new Model()
        .put("games", games)
        .put("states", states)
        .put("hasStates", !states.isEmpty())
        .put("history", history)
        .put("cards", cards);
  }

  private static String historyTitle(Slot.Kind kind) {
    return switch (kind) {
      case BATTERY -> "Battery save";
      case SHARED -> "Shared game";
      default -> "Automatic save";
    };
  }

  private static Model row(Shelf.Entry entry, String title) {
    return new Model()
        .put("id", entry.id())
        .put("title", title)
        .put("date", (double) entry.version().savedAt())
        .put("picture", entry.version().picture().toArray())
        .put("canDelete", entry.slot().kind() == Slot.Kind.SHARED && entry.isNewest())
        .put("loadLabel", "Load " + title)
        .put("resumeLabel", "Resume from " + title)
        .put("continueLabel", "Continue " + title)
        .put("downloadLabel", "Download " + title)
        .put("deleteLabel", "Delete " + title);
  }
}

package twinpad.web.player;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.saves.Slot;
import twinpad.web.view.Model;

/** The stored saves, as the page lists them. */
final class ShelfModel {
  private static final int MOST_CARDS = 3;

  private ShelfModel() {}

  static Model of(Shelf shelf, @Nullable Game game) {
    List<Model> states = new ArrayList<>();
    List<Model> history = new ArrayList<>();
    List<Model> cards = new ArrayList<>();
    Set<Bytes> carded = new HashSet<>();
    for (Shelf.Entry entry : shelf.entries()) {
      Slot slot = entry.slot();
      if (slot.kind() != Slot.Kind.GAME && game != null && slot.game().equals(game.id().digest())) {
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

  static Model row(Shelf.Entry entry, String title) {
    Model row = new Model();
    if (entry.slot().kind() != Slot.Kind.GAME) {
      row.put("picture", entry.version().picture().toArray());
    }
    return row.put("id", entry.id())
        .put("title", title)
        .put("date", (double) entry.version().savedAt())
        .put("canDelete", entry.slot().kind() == Slot.Kind.SHARED && entry.isNewest())
        .put("loadLabel", "Load " + title)
        .put("resumeLabel", "Resume from " + title)
        .put("continueLabel", "Continue " + title)
        .put("downloadLabel", "Download " + title)
        .put("deleteLabel", "Delete " + title);
  }
}

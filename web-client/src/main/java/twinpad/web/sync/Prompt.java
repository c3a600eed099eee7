package twinpad.web.sync;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twinpad.web.library.SaveEntry;
import twinpad.web.session.PlaybackModel;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/** A question in sync's dialog. Closing that takes the way out. */
final class Prompt {
  private final Model model = new Model();
  private final List<Model> cards = new ArrayList<>();
  private final List<Model> buttons = new ArrayList<>();
  private final Map<String, Runnable> actions = new HashMap<>();
  private final Runnable wayOut;

  Prompt(String heading, String text, Choice wayOut) {
    model.put(Key.HEADING, heading).put(Key.TEXT, text).put(Key.LABEL, wayOut.label());
    this.wayOut = wayOut.action();
  }

  static Prompt confirming(String heading, String text, Choice choice) {
    Prompt prompt = new Prompt(heading, text, new Choice("Cancel", () -> {}));
    prompt.buttons.add(new Model().put(Key.ID, choice.label()).put(Key.LABEL, choice.label()));
    prompt.actions.put(choice.label(), choice.action());
    return prompt;
  }

  static Prompt telling(String heading, String text) {
    return new Prompt(heading, text, new Choice("Close", () -> {}));
  }

  /** Offers a place to go on from, with its picture and its time. */
  void addCard(SaveEntry entry, String device, Runnable chosen) {
    String title = "Continue " + entry.gameTitle() + (entry.isShared() ? " together" : "");
    cards.add(
        new Model()
            .put(Key.ID, entry.id())
            .put(Key.TITLE, title)
            .put(Key.DETAIL, device + " · " + PlaybackModel.time(entry.playedSeconds()) + " played")
            .put(Key.PICTURE, entry.picture().toArray())
            .put(Key.DATE, (double) entry.savedAt()));
    actions.put(entry.id(), chosen);
  }

  /** Null for what it does not offer. The way out has the empty id. */
  @Nullable Runnable action(String id) {
    return id.isEmpty() ? wayOut : actions.get(id);
  }

  Model model() {
    return model.put(Key.OPEN, true).put(Key.CARDS, cards).put(Key.BUTTONS, buttons);
  }
}

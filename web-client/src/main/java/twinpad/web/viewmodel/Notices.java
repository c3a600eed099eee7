package twinpad.web.viewmodel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;

/**
 * Short messages beside the game. They fade, except for a problem that lasts or offers a remedy.
 */
public final class Notices {
  private static final int MOST_AT_ONCE = 3;
  private static final double NEWS_MILLIS = 4_000;
  private static final double MILLIS_PER_LETTER = 90;
  private static final double OFFER_MILLIS = 12_000;
  private static final double PROBLEM_MILLIS = 20_000;

  /** Something that bad input can stop. */
  public interface Refusable {
    void run() throws BadInputException;
  }

  private record Shown(
      String id, String text, boolean isProblem, double until, @Nullable Choice choice) {}

  private final Page page;
  private final DoubleSupplier clock;
  private final List<Shown> shown = new ArrayList<>();
  private int nextId;

  /** The text of the problem that lasts, or nothing. */
  private String standing = "";

  public Notices(Page page, DoubleSupplier clock) {
    this.page = page;
    this.clock = clock;
  }

  @JSExport
  public void news(String text) {
    add(text, false, Math.max(NEWS_MILLIS, text.length() * MILLIS_PER_LETTER), null);
  }

  public void offer(String text, Choice choice) {
    add(text, false, OFFER_MILLIS, choice);
  }

  public void problem(String text) {
    add(text, true, PROBLEM_MILLIS + text.length() * MILLIS_PER_LETTER, null);
  }

  public void problem(String text, Choice remedy) {
    add(text, true, Double.POSITIVE_INFINITY, remedy);
  }

  /** Does something, and tells the player if it is refused. */
  public void attempt(Refusable action) {
    try {
      action.run();
    } catch (BadInputException refusal) {
      problem(refusal.getMessage());
    }
  }

  /** A problem that goes on. No other notice displaces it. */
  public void raise(String text, Choice remedy) {
    standing = text;
    problem(text, remedy);
  }

  /** The problem that went on is over. */
  public void resolve() {
    shown.removeIf(notice -> notice.text.equals(standing));
    standing = "";
    publish();
  }

  /** Takes down the offers, which were made for a place in a game that has now been left. */
  public void withdrawOffers() {
    shown.removeIf(notice -> notice.choice != null && !notice.isProblem());
    publish();
  }

  private void add(String text, boolean problem, double millis, @Nullable Choice choice) {
    shown.removeIf(notice -> notice.text.equals(text));
    if (shown.size() == MOST_AT_ONCE) {
      shown.remove(leastImportant());
    }
    shown.add(
        new Shown(Integer.toString(nextId++), text, problem, clock.getAsDouble() + millis, choice));
    publish();
  }

  private int leastImportant() {
    for (int i = 0; i < shown.size(); i++) {
      if (!shown.get(i).isProblem()) {
        return i;
      }
    }
    return shown.get(0).text.equals(standing) ? 1 : 0;
  }

  @JSExport
  public void accept(String id) {
    for (Shown notice : List.copyOf(shown)) {
      if (notice.id.equals(id) && notice.choice != null) {
        dismiss(id);
        notice.choice.action().run();
      }
    }
  }

  @JSExport
  public void dismiss(String id) {
    shown.removeIf(notice -> notice.id.equals(id));
    publish();
  }

  /** Takes down what was said about a game that is no longer the one on screen. */
  public void clear() {
    shown.removeIf(notice -> !notice.text.equals(standing));
    publish();
  }

  public void expire(double now) {
    for (int i = shown.size() - 1; i >= 0; i--) {
      if (shown.get(i).until <= now) {
        dismiss(shown.get(i).id);
      }
    }
  }

  private void publish() {
    List<Model> rows = new ArrayList<>();
    for (Shown notice : shown) {
      rows.add(
          new Model()
              .put(Key.ID, notice.id)
              .put(Key.TEXT, notice.text)
              .put(Key.TONE, notice.isProblem() ? "problem" : "news")
              .put(Key.ACTION, notice.choice == null ? "" : notice.choice.label()));
    }
    page.show(View.NOTICES, new Model().put(Key.ROWS, rows));
  }
}

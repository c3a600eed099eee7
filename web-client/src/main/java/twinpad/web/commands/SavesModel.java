package twinpad.web.commands;

import java.util.ArrayList;
import java.util.List;
import twinpad.web.library.Lines;
import twinpad.web.library.SaveEntry;
import twinpad.web.session.PlaybackModel;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** The saves of the game on the screen, as the page lists them. */
public final class SavesModel {
  private static final int MOST_CARDS = 3;
  private static final int LINES_AT_FIRST = 8;

  private final ActiveSession active;
  private final Lines lines;
  private final Page page;
  private boolean showsOlder;

  public SavesModel(ActiveSession active, Lines lines, Page page) {
    this.active = active;
    this.lines = lines;
    this.page = page;
  }

  void toggleOlder() {
    showsOlder = !showsOlder;
    publish();
  }

  public void publish() {
    List<Model> states = new ArrayList<>();
    List<Model> history = new ArrayList<>();
    List<SaveEntry> older = new ArrayList<>();
    for (SaveEntry entry :
        active.game().map(game -> lines.listed(game.id().digest())).orElse(List.of())) {
      if (entry.isNamed() && entry.isNewest()) {
        states.add(row(entry));
      } else if (entry.isContinuable() && !entry.isBattery() && history.size() < LINES_AT_FIRST) {
        history.add(row(entry));
      } else {
        older.add(entry);
      }
    }
    for (int i = 0; showsOlder && i < older.size(); i++) {
      history.add(row(older.get(i)));
    }
    List<Model> cards = new ArrayList<>();
    for (SaveEntry entry : lines.latest()) {
      if (entry.isShared() && cards.size() < MOST_CARDS) {
        cards.add(card(entry).put(Key.CONTINUE_LABEL, "Continue " + entry.gameTitle()));
      }
    }
    String olderLabel = showsOlder ? "Show fewer" : "Show " + older.size() + " more";
    page.show(
        View.SHELF,
        new Model()
            .put(Key.STATES, states)
            .put(Key.HAS_STATES, !states.isEmpty())
            .put(Key.HISTORY, history)
            .put(Key.OLDER_LABEL, older.isEmpty() ? "" : olderLabel)
            .put(Key.CARDS, cards));
  }

  /** A game to go on with. */
  static Model card(SaveEntry entry) {
    return face(entry, entry.gameTitle(), entry.isShared() ? entry.title() : "");
  }

  private Model row(SaveEntry entry) {
    boolean playing =
        active.current().line().map(line -> line.id().equals(entry.id())).orElse(false);
    String title = entry.title();
    Model row = face(entry, title, entry.remark());
    if (playing) {
      row.put(Key.DETAIL, "Playing now");
    }
    return row.put(Key.PLAYING, playing)
        .put(Key.CAN_DELETE, entry.isNewest() && !lines.isOpen(entry))
        .put(Key.LOAD_LABEL, "Load " + title)
        .put(Key.RESUME_LABEL, "Resume from " + title)
        .put(Key.DOWNLOAD_LABEL, "Download " + title)
        .put(Key.DELETE_LABEL, "Delete " + title);
  }

  private static Model face(SaveEntry entry, String title, String remark) {
    return new Model()
        .put(Key.ID, entry.id())
        .put(Key.TITLE, title)
        .put(Key.PICTURE, entry.picture().toArray())
        .put(Key.DATE, (double) entry.savedAt())
        .put(
            Key.DETAIL,
            (remark.isEmpty() ? "" : remark + " · ")
                + PlaybackModel.time(entry.playedSeconds())
                + " played");
  }
}

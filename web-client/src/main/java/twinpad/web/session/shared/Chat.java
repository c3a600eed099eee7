package twinpad.web.session.shared;

import java.util.ArrayList;
import java.util.List;
import twinpad.protocol.Notice;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** What was said and done in a lobby: shown briefly over the game, and kept in a list. */
public final class Chat {
  private static final int KEPT = 100;

  private final Page page;
  private final Notices notices;
  private final List<Model> rows = new ArrayList<>();
  private int nextId;

  public Chat(Page page, Notices notices) {
    this.page = page;
    this.notices = notices;
    page.show(View.CHAT, new Model().put(Key.ROWS, List.of()));
  }

  void add(Notice notice) {
    switch (notice.kind()) {
      case UNSTABLE, UPDATE, DECLINED -> notices.problem(notice.sentence());
      case NO_GAME, PAUSED -> {} // The curtain over the game says so.
      default -> notices.news(notice.sentence());
    }
    list(notice);
  }

  /** Only puts it in the list, as for a line from before a reload. */
  void list(Notice notice) {
    boolean spoken = notice.kind() == Notice.Kind.CHAT;
    rows.add(
        0,
        new Model()
            .put(Key.ID, Integer.toString(nextId++))
            .put(Key.TONE, spoken ? "speech" : "event")
            .put(Key.WHO, spoken ? notice.who() : "")
            .put(Key.TEXT, spoken ? notice.text() : notice.sentence()));
    if (rows.size() > KEPT) {
      rows.remove(KEPT);
    }
    page.show(View.CHAT, new Model().put(Key.ANY, true).put(Key.ROWS, List.copyOf(rows)));
  }
}

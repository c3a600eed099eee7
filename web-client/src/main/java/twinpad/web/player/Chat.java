package twinpad.web.player;

import java.util.ArrayList;
import java.util.List;
import twinpad.protocol.Notice;
import twinpad.web.view.Model;
import twinpad.web.view.Notices;
import twinpad.web.view.Page;

/** What was said and done in a lobby: shown briefly over the game, and kept in a list. */
final class Chat {
  private static final int KEPT = 100;

  private final Page page;
  private final Notices notices;
  private final List<Model> rows = new ArrayList<>();
  private int nextId;

  Chat(Page page, Notices notices) {
    this.page = page;
    this.notices = notices;
    page.show("chat", new Model().put("rows", List.of()));
  }

  void add(Notice notice) {
    switch (notice.kind()) {
      case UNSTABLE, UPDATE, DECLINED -> notices.problem(notice.sentence());
      case NO_GAME, PAUSED -> {} // The curtain over the game says so.
      default -> notices.news(notice.sentence());
    }
    boolean spoken = notice.kind() == Notice.Kind.CHAT;
    rows.add(
        0,
        new Model()
            .put("id", Integer.toString(nextId++))
            .put("tone", spoken ? "speech" : "event")
            .put("who", spoken ? notice.who() : "")
            .put("text", spoken ? notice.text() : notice.sentence()));
    if (rows.size() > KEPT) {
      rows.remove(KEPT);
    }
    page.show("chat", new Model().put("any", true).put("rows", List.copyOf(rows)));
  }
}

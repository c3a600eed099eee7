package twinpad.netplay;

import java.util.ArrayList;
import java.util.List;
import twinpad.protocol.Command;
import twinpad.protocol.Notice;

/** The lobby's chat, of which no line is lost or doubled when a connection breaks. */
final class Conversation {
  private static final int KEPT = 100;

  /** Own lines that may wait for a connection. */
  private static final int MOST_UNSENT = 10;

  /** The last lines, oldest first. */
  final List<Notice> lines = new ArrayList<>();

  /** Own lines that have not come back from the relay. */
  private final List<String> unsent = new ArrayList<>();

  /** While the relay repeats the recent lines to a new connection: those that it may repeat. */
  private final List<Notice> known = new ArrayList<>();

  void said(String text) {
    if (unsent.size() < MOST_UNSENT) {
      unsent.add(text);
    }
  }

  void connecting() {
    known.clear();
    known.addAll(lines);
  }

  /** The relay has let the client in, and so has repeated all that it will. */
  void connected(RelayLink link) {
    known.clear();
    for (String text : unsent) {
      link.send(Command.chat(text));
    }
  }

  /** Takes a line from the relay, and says whether it is new. */
  boolean hear(Notice line) {
    if (known.remove(line)) {
      return false;
    }
    unsent.remove(line.text());
    lines.add(line);
    if (lines.size() > KEPT) {
      lines.remove(0);
    }
    return true;
  }
}

package twinpad.relay.lobby.control;

import java.util.ArrayDeque;
import twinpad.protocol.Notice;
import twinpad.relay.lobby.membership.Member;

/** The last lines of chat, for those who were cut off while they were said. */
final class ChatLog {
  private static final int KEPT = 50;

  private final ArrayDeque<Notice> lines = new ArrayDeque<>();
  private long count;

  long count() {
    return count;
  }

  void add(Notice line) {
    count++;
    lines.addLast(line);
    if (lines.size() > KEPT) {
      lines.removeFirst();
    }
  }

  /** Sends what was said since the member first came. Its client drops the lines that it has. */
  void repeatTo(Member member) {
    lines.stream()
        .skip(Math.max(0, member.firstChatLine - (count - lines.size())))
        .forEach(member::send);
  }
}

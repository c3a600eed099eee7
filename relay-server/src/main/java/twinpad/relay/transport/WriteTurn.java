package twinpad.relay.transport;

import java.util.ArrayList;
import java.util.List;

/**
 * While a thread handles what it has read from one socket, it holds back the last message for each
 * other socket. Several messages for one socket then leave in one write.
 */
final class WriteTurn {
  private static final ThreadLocal<WriteTurn> OF_THREAD = ThreadLocal.withInitial(WriteTurn::new);

  private final List<SocketLink> links = new ArrayList<>();
  private boolean open;

  private WriteTurn() {}

  static void run(Runnable reading) {
    WriteTurn turn = OF_THREAD.get();
    turn.open = true;
    try {
      reading.run();
    } finally {
      turn.open = false;
      turn.links.forEach(SocketLink::release);
      turn.links.clear();
    }
  }

  /** Says whether this thread is in a turn, at whose end it then releases the link. */
  static boolean hold(SocketLink link) {
    WriteTurn turn = OF_THREAD.get();
    return turn.open && turn.links.add(link);
  }
}

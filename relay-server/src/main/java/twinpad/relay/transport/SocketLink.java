package twinpad.relay.transport;

import java.nio.ByteBuffer;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import twinpad.relay.lobby.connection.Link;

/** A Jetty WebSocket as a {@link Link}. Jetty would queue without bound, so this counts. */
final class SocketLink implements Link {
  /** Roughly what Jetty keeps for a queued message, besides its bytes. */
  private static final int QUEUE_ENTRY_BYTES = 128;

  private static final int CLOSE_GRACE_SECONDS = 2;

  private final Session session;
  private final String address;
  private final int queueLimit;
  private final ScheduledExecutorService later;
  private final AtomicInteger queued = new AtomicInteger();
  private final AtomicBoolean dropped = new AtomicBoolean();

  SocketLink(Session session, String address, int queueLimit, ScheduledExecutorService later) {
    this.session = session;
    this.address = address;
    this.queueLimit = queueLimit;
    this.later = later;
  }

  @Override
  public String address() {
    return address;
  }

  @Override
  public void send(byte[] message) {
    int size = message.length + QUEUE_ENTRY_BYTES;
    if (dropped.get() || queued.addAndGet(size) > queueLimit) {
      dropAfter(0);
    } else {
      session.sendBinary(
          ByteBuffer.wrap(message),
          Callback.from(() -> queued.addAndGet(-size), failure -> dropAfter(0)));
    }
  }

  @Override
  public void close() {
    session.close(StatusCode.NORMAL, "", Callback.NOOP);
    dropAfter(CLOSE_GRACE_SECONDS);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Disconnecting cannot fail.
  private void dropAfter(int seconds) {
    if (!dropped.getAndSet(true)) {
      later.schedule(session::disconnect, seconds, TimeUnit.SECONDS);
    }
  }
}

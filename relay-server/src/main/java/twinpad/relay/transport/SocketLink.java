package twinpad.relay.transport;

import java.nio.ByteBuffer;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;
import twinpad.relay.lobby.connection.Link;

/** A Jetty WebSocket as a {@link Link}. Jetty would queue without bound, so this counts. */
final class SocketLink implements Link {
  /** Roughly what Jetty keeps for a queued message, besides its bytes. */
  private static final int QUEUE_ENTRY_BYTES = 128;

  private static final int CLOSE_GRACE_SECONDS = 2;

  private final CoreSession session;
  private final String address;
  private final int queueLimit;
  private final ScheduledExecutorService later;
  private final AtomicInteger queued = new AtomicInteger();
  private final AtomicBoolean dropped = new AtomicBoolean();

  private final Runnable tooSlow;
  private byte @Nullable [] held;

  /** {@code tooSlow} hears, once, that the reader is dropped for its queue. */
  SocketLink(
      CoreSession session,
      String address,
      int queueLimit,
      ScheduledExecutorService later,
      Runnable tooSlow) {
    this.tooSlow = tooSlow;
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
  public synchronized void send(byte[] message) {
    if (dropped.get()) {
      return;
    }
    if (queued.addAndGet(message.length + QUEUE_ENTRY_BYTES) > queueLimit) {
      tooSlow.run();
      dropAfter(0);
      return;
    }
    byte[] earlier = held;
    held = message;
    if (earlier != null) {
      write(earlier, true);
    }
    if (!WriteTurn.hold(this)) {
      release();
    }
  }

  /** Writes the message that is held back, and with it those that Jetty has gathered. */
  synchronized void release() {
    byte[] message = held;
    held = null;
    if (message != null) {
      write(message, false);
    }
  }

  @Override
  public void close() {
    release();
    session.close(CloseStatus.NORMAL, "", Callback.NOOP);
    dropAfter(CLOSE_GRACE_SECONDS);
  }

  private void write(byte[] message, boolean moreFollow) {
    int size = message.length + QUEUE_ENTRY_BYTES;
    session.sendFrame(
        new Frame(OpCode.BINARY, ByteBuffer.wrap(message)),
        Callback.from(() -> queued.addAndGet(-size), failure -> dropAfter(0)),
        moreFollow);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Disconnecting cannot fail.
  private void dropAfter(int seconds) {
    if (!dropped.getAndSet(true)) {
      later.schedule(session::abort, seconds, TimeUnit.SECONDS);
    }
  }
}

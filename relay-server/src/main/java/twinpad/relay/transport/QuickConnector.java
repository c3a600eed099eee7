package twinpad.relay.transport;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.io.ssl.SslConnection;
import org.eclipse.jetty.server.AbstractConnectionFactory;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.jspecify.annotations.Nullable;

/**
 * Handles a trickle of inputs on the selector's own thread. Jetty would wake another thread for
 * each, which costs more than forwarding it. A socket that sends anything larger, such as a hello,
 * a chunk or a flood, goes back to the pool, so that it cannot hold up the others.
 */
public final class QuickConnector extends ServerConnector {
  /** A batch of inputs and a ping, in their records of TLS. */
  private static final int TRICKLE_BYTES = 512;

  private static final int TRICKLES_TO_QUALIFY = 16;

  private static final int ACCEPTORS = 1;

  /** The selectors do the forwarding, so each core gets one. Jetty would use half of the cores. */
  private static final int SELECTORS = Math.min(8, Runtime.getRuntime().availableProcessors());

  public QuickConnector(
      Server server, SslContextFactory.@Nullable Server tls, ConnectionFactory http) {
    super(server, ACCEPTORS, SELECTORS, AbstractConnectionFactory.getFactories(tls, http));
  }

  @Override
  protected SocketChannelEndPoint newEndPoint(
      SocketChannel channel, ManagedSelector selector, SelectionKey key) {
    SocketChannelEndPoint endPoint = new QuickEndPoint(channel, selector, key, getScheduler());
    endPoint.setIdleTimeout(getIdleTimeout());
    return endPoint;
  }

  private static final class QuickEndPoint extends SocketChannelEndPoint {
    private volatile int trickles;

    /** The thread that is handling this socket between two selects, and whether it has read. */
    private volatile @Nullable Thread borrowed;

    private boolean hasRead;

    QuickEndPoint(
        SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
      super(channel, selector, key, scheduler);
    }

    @Override
    public @Nullable Runnable onSelected() {
      Runnable task = super.onSelected();
      if (task == null || trickles < TRICKLES_TO_QUALIFY || !isWebSocket()) {
        return task;
      }
      return Invocable.from(Invocable.InvocationType.NON_BLOCKING, () -> runBorrowed(task));
    }

    /** The selector's thread reads once. It finds what is left at its next select. */
    @Override
    public int fill(ByteBuffer buffer) throws IOException {
      if (Thread.currentThread().equals(borrowed)) {
        if (hasRead) {
          return 0;
        }
        hasRead = true;
      }
      int count = super.fill(buffer);
      if (count > 0) {
        trickles = count > TRICKLE_BYTES ? 0 : Math.min(trickles + 1, TRICKLES_TO_QUALIFY);
      }
      return count;
    }

    private boolean isWebSocket() {
      Connection carried =
          getConnection() instanceof SslConnection tls
              ? tls.getSslEndPoint().getConnection()
              : getConnection();
      return carried instanceof WebSocketConnection;
    }

    private void runBorrowed(Runnable task) {
      hasRead = false;
      borrowed = Thread.currentThread();
      try {
        WriteTurn.run(task);
      } finally {
        borrowed = null;
      }
    }
  }
}

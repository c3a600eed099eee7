package twinpad.relay.transport;

import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.common.WebSocketSession;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Protocol;
import twinpad.protocol.Refusal;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.connection.Inbox;
import twinpad.relay.lobby.connection.Link;

/** The WebSocket route: checks where a socket comes from, and joins it to the lobbies. */
public final class SocketEndpoint {
  public static final String FOREIGN_ORIGIN =
      "The relay does not know this page's address as its own. A proxy in front of it must pass on the Host header, or the relay needs --public-url. Another site needs --allow-origin.";

  private static final String ADDRESS = "twinpad.address";

  private final Function<Link, Inbox> lobbies;
  private final Visitors visitors;
  private final int queueLimit;
  private final ScheduledExecutorService later;
  private final Consumer<String> refusals;

  /** {@code refusals} hears the reason of each socket that is refused here, outside the lobbies. */
  public SocketEndpoint(
      Function<Link, Inbox> lobbies,
      Visitors visitors,
      Policy policy,
      ScheduledExecutorService later,
      Consumer<String> refusals) {
    this.refusals = refusals;
    this.lobbies = lobbies;
    this.visitors = visitors;
    this.queueLimit = policy.limit(Limit.QUEUE_KIB) * 1024;
    this.later = later;
  }

  /**
   * Javalin routes the upgrade, and Jetty then calls a listener directly. Javalin's own would look
   * up the route again for every message.
   */
  public void addTo(JavalinConfig config, List<String> paths) {
    config.routes.wsBeforeUpgrade(this::beforeUpgrade);
    for (String path : paths) {
      config.routes.ws(path, unused -> {});
      config.jetty.modifyWebSocketServletFactory(
          sockets ->
              sockets.addMapping(
                  path,
                  (request, response) ->
                      new Listener((String) request.getServletAttribute(ADDRESS))));
    }
  }

  private void beforeUpgrade(Context request) {
    if (visitors.welcomesOrigin(request, request.header(Header.ORIGIN))) {
      request.attribute(ADDRESS, visitors.address(request));
    }
  }

  /** One socket's events. Jetty needs the class to be public. */
  public final class Listener implements Session.Listener.AutoDemanding {
    private final @Nullable String address;
    private volatile @Nullable Inbox inbox;

    private Listener(@Nullable String address) {
      this.address = address;
    }

    @Override
    public void onWebSocketOpen(Session session) {
      Link link =
          new SocketLink(
              ((WebSocketSession) session).getCoreSession(),
              String.valueOf(address),
              queueLimit,
              later,
              () -> refusals.accept("slow_reader"));
      if (address == null) {
        // A browser hides why an upgrade failed, so the refusal comes as a message.
        refusals.accept("origin");
        link.send(Protocol.encode(new Refusal(Refusal.Reason.ORIGIN, FOREIGN_ORIGIN)));
        link.close();
      } else {
        inbox = lobbies.apply(link);
      }
    }

    @Override
    public void onWebSocketBinary(ByteBuffer data, Callback done) {
      byte[] message = new byte[data.remaining()];
      data.get(message);
      deliver(message);
      done.succeed();
    }

    /** No message is text, and no message is empty: the sender is told that it is malformed. */
    @Override
    public void onWebSocketText(String text) {
      deliver(new byte[0]);
    }

    @Override
    public void onWebSocketError(Throwable cause) {
      closed();
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback done) {
      closed();
      done.succeed();
    }

    private void deliver(byte[] message) {
      Inbox open = inbox;
      if (open != null) {
        open.receive(message);
      }
    }

    /** Jetty may report a close from inside a send, while a lobby is in the middle of a change. */
    private void closed() {
      Inbox open = inbox;
      if (open != null) {
        later.execute(open::closed);
      }
    }
  }
}

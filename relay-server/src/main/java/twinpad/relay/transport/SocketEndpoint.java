package twinpad.relay.transport;

import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Function;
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
  private static final String INBOX = "twinpad.inbox";

  private final Function<Link, Inbox> lobbies;
  private final Visitors visitors;
  private final int queueLimit;
  private final ScheduledExecutorService later;

  public SocketEndpoint(
      Function<Link, Inbox> lobbies,
      Visitors visitors,
      Policy policy,
      ScheduledExecutorService later) {
    this.lobbies = lobbies;
    this.visitors = visitors;
    this.queueLimit = policy.limit(Limit.QUEUE_KIB) * 1024;
    this.later = later;
  }

  public void beforeUpgrade(Context request) {
    if (visitors.welcomesOrigin(request, request.header(Header.ORIGIN))) {
      request.attribute(ADDRESS, visitors.address(request));
    }
  }

  public void configure(WsConfig socket) {
    socket.onConnect(this::connect);
    socket.onBinaryMessage(
        context -> {
          // Jetty uses the buffer again as soon as this returns.
          byte[] message = new byte[context.data().remaining()];
          context.data().get(message);
          deliver(context, message);
        });
    // No message is text, and no message is empty: the sender is told that it is malformed.
    socket.onMessage(context -> deliver(context, new byte[0]));
    socket.onClose(this::closed);
    socket.onError(this::closed);
  }

  private void connect(WsContext context) {
    String address = context.attribute(ADDRESS);
    Link link = new SocketLink(context.session, String.valueOf(address), queueLimit, later);
    if (address == null) {
      // A browser hides why an upgrade failed, so the refusal comes as a message.
      link.send(Protocol.encode(new Refusal(Refusal.Reason.ORIGIN, FOREIGN_ORIGIN)));
      link.close();
    } else {
      context.attribute(INBOX, lobbies.apply(link));
    }
  }

  private static void deliver(WsContext context, byte[] message) {
    Inbox inbox = context.attribute(INBOX);
    if (inbox != null) {
      inbox.receive(message);
    }
  }

  /** Jetty may report a close from inside a send, while a lobby is in the middle of a change. */
  private void closed(WsContext context) {
    Inbox inbox = context.attribute(INBOX);
    if (inbox != null) {
      later.execute(inbox::closed);
    }
  }
}

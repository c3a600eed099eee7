package twinpad.cli.trace;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.java_websocket.WebSocket;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.forensics.Backlog;

/**
 * {@code --live}: streams a trace's bytes on loopback. The game only adds to a backlog; another
 * thread feeds each viewer from there, as fast as that viewer reads.
 */
final class LiveServer extends WebSocketServer {
  private static final int BACKLOG_BYTES = 16 << 20;
  private static final int MAX_VIEWERS = 16;
  private static final int MAX_MESSAGE_BYTES = 1024;
  private static final int FEED_MILLIS = 50;

  /** How long the end of a run waits for viewers to take the rest. */
  private static final int PARTING_MILLIS = 2000;

  private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

  private final Backlog backlog = new Backlog(BACKLOG_BYTES);
  private final List<String> origins;
  private final CompletableFuture<Optional<Exception>> listening = new CompletableFuture<>();
  private final Thread feeder = new Thread(this::feedViewers, "live-trace");
  private volatile boolean finishing;

  private LiveServer(int port, List<String> origins) {
    super(
        new InetSocketAddress(InetAddress.getLoopbackAddress(), port),
        1,
        List.of(new Draft_6455(List.of(), MAX_MESSAGE_BYTES)));
    this.origins = origins;
    setReuseAddr(true);
    setDaemon(true);
    feeder.setDaemon(true);
  }

  /** Pages may connect from this machine's own origins and from those of {@code sites}. */
  static LiveServer start(int port, List<String> sites) throws BadInputException, IOException {
    List<String> origins = new ArrayList<>();
    for (String site : sites) {
      URI address = address(site);
      if (address == null) {
        throw new BadInputException("'" + site + "' is not an address like https://example.org.");
      }
      origins.add(origin(address));
    }
    LiveServer server = new LiveServer(port, origins);
    server.start();
    Optional<Exception> failure = server.listening.join();
    if (failure.isPresent()) {
      throw new IOException(
          "--live cannot listen on port " + port + ": " + failure.get().getMessage());
    }
    server.feeder.start();
    return server;
  }

  void add(byte[] piece) {
    synchronized (backlog) {
      backlog.add(piece);
    }
  }

  void finish() {
    finishing = true;
    try {
      feeder.join(PARTING_MILLIS);
      feeder.interrupt();
      stop(PARTING_MILLIS / 4);
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  /** A browser always names its page's origin, and any page may try a socket to loopback. */
  @Override
  public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
      WebSocket viewer, Draft draft, ClientHandshake request) throws InvalidDataException {
    URI page = address(request.getFieldValue("Origin"));
    boolean known =
        page != null && (LOOPBACK.contains(page.getHost()) || origins.contains(origin(page)));
    if ((request.hasFieldValue("Origin") && !known) || getConnections().size() >= MAX_VIEWERS) {
      throw new InvalidDataException(CloseFrame.POLICY_VALIDATION);
    }
    return super.onWebsocketHandshakeReceivedAsServer(viewer, draft, request);
  }

  @Override
  public void onStart() {
    listening.complete(Optional.empty());
  }

  /** One viewer's failure closes that viewer. Only the server's own, at the start, matters. */
  @Override
  public void onError(@Nullable WebSocket viewer, Exception error) {
    listening.complete(Optional.of(error));
  }

  @Override
  public void onOpen(WebSocket viewer, ClientHandshake request) {}

  @Override
  public void onMessage(WebSocket viewer, String ignored) {}

  @Override
  public void onClose(WebSocket viewer, int code, String reason, boolean remote) {}

  private void feedViewers() {
    try {
      boolean done = false;
      while (!done) {
        done = finishing;
        for (WebSocket viewer : getConnections()) {
          done &= feed(viewer);
        }
        Thread.sleep(done ? 0 : FEED_MILLIS);
      }
    } catch (InterruptedException givenUp) {
      Thread.currentThread().interrupt();
    }
  }

  /** Sends a viewer what is new, unless it is still busy. True if it has had everything. */
  private boolean feed(WebSocket viewer) {
    Long sent = viewer.getAttachment();
    boolean busy = viewer.hasBufferedData();
    byte[] news = new byte[0];
    synchronized (backlog) {
      if (sent != null && !backlog.reachesBackTo(sent)) {
        viewer.closeConnection(CloseFrame.TRY_AGAIN_LATER, "Too slow");
      } else if (!busy) {
        news = sent == null ? backlog.toFile() : backlog.since(sent);
        viewer.setAttachment(backlog.count());
      }
    }
    try {
      if (news.length > 0) {
        viewer.send(news);
      }
      return !busy && news.length == 0;
    } catch (WebsocketNotConnectedException gone) {
      return true;
    }
  }

  private static @Nullable URI address(String text) {
    try {
      URI address = new URI(text.toLowerCase(Locale.ROOT));
      return address.getScheme() == null || address.getHost() == null ? null : address;
    } catch (URISyntaxException malformed) {
      return null;
    }
  }

  private static String origin(URI address) {
    int usual = address.getScheme().equals("https") ? 443 : 80;
    int port = address.getPort() < 0 ? usual : address.getPort();
    return address.getScheme() + "://" + address.getHost() + ":" + port;
  }
}

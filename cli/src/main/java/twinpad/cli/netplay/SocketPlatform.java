package twinpad.cli.netplay;

import static java.util.Objects.requireNonNull;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ServerHandshake;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.ProxySettings;
import twinpad.machine.Game;
import twinpad.netplay.InviteLink;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Platform;

/** Netplay over Java-WebSocket. Its threads only queue events, which {@link #pump} delivers. */
public final class SocketPlatform implements Platform {
  private static final int CLOSE_MILLIS = 1000;

  private final URI address;
  private final Proxy proxy;
  private final SecureRandom random = new SecureRandom();
  private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
  private @Nullable RelaySocket socket;
  private CountDownLatch lastClosed = new CountDownLatch(0);
  private volatile String failure = "";
  private volatile boolean answered;

  private record Event(@Nullable RelaySocket source, Consumer<NetplayClient> delivery) {}

  SocketPlatform(String pageUrl) throws BadInputException {
    address = addressOf(pageUrl);
    proxy = new ProxySettings(System.getenv()).prepare(address);
  }

  /** The socket beside a relay's page, or beside an invite link. */
  public static URI addressOf(String pageUrl) throws BadInputException {
    try {
      URI address = pageUrl.matches("https?://.+") ? new URI(InviteLink.socketOf(pageUrl)) : null;
      if (address != null && address.getHost() != null && address.getPort() <= 0xFFFF) {
        return address;
      }
    } catch (URISyntaxException malformed) {
      throw new BadInputException(
          "The relay's address is malformed: " + malformed.getReason() + ".");
    }
    throw new BadInputException("A relay's address looks like http://localhost:8080/.");
  }

  /** Waits up to this long for something to arrive, then hands the client all that has. */
  void pump(NetplayClient client, double millis) throws InterruptedException {
    Event event = events.poll((long) (millis * 1000), TimeUnit.MICROSECONDS);
    for (; event != null; event = events.poll()) {
      if (Objects.equals(event.source(), socket)) {
        event.delivery().accept(client);
      }
    }
  }

  /** Ends the wait of {@link #pump}, from any thread. */
  void wake() {
    events.add(new Event(null, client -> {}));
  }

  /** What went wrong with the last socket. */
  String failure() {
    String detail = failure.isEmpty() ? "" : " (" + failure + ")";
    // A proxy answers with 5xx for a relay that is down.
    return !answered || failure.matches(".*received: 5\\d\\d.*")
        ? "No relay answers at "
            + address.getAuthority()
            + (proxy.address() instanceof InetSocketAddress via
                ? " through the proxy " + via.getHostString() + ":" + via.getPort()
                : "")
            + ": it is down, or the address is wrong."
            + detail
        : "Check the address. A proxy in front of the relay must pass WebSocket upgrades: its check.html page tests that."
            + detail;
  }

  /** Closes the socket, and lets the last messages leave before the process does. */
  boolean finish() throws InterruptedException {
    disconnect();
    return lastClosed.await(CLOSE_MILLIS, TimeUnit.MILLISECONDS);
  }

  @Override
  public double now() {
    return System.nanoTime() / 1e6;
  }

  @Override
  public byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    random.nextBytes(bytes);
    return bytes;
  }

  @Override
  public int oldestCoreVersion() {
    return Game.FIRST_REVISION;
  }

  @Override
  public void connect() {
    socket = new RelaySocket();
    answered = false;
    lastClosed = socket.closed;
    socket.connect();
  }

  @Override
  public void send(byte[] message) {
    try {
      requireNonNull(socket).send(message);
    } catch (WebsocketNotConnectedException closing) {
      // The socket's close event is on its way, and the client then reconnects.
    }
  }

  @Override
  public void disconnect() {
    RelaySocket old = socket;
    socket = null;
    if (old != null) {
      old.close();
      CompletableFuture.delayedExecutor(CLOSE_MILLIS, TimeUnit.MILLISECONDS)
          .execute(() -> old.closeConnection(CloseFrame.ABNORMAL_CLOSE, ""));
    }
  }

  private final class RelaySocket extends WebSocketClient {
    private final CountDownLatch closed = new CountDownLatch(1);

    RelaySocket() {
      super(address);
      setTcpNoDelay(true);
      setDaemon(true);
      if (proxy.type() != Proxy.Type.DIRECT) {
        setProxy(proxy);
        setDnsResolver(null); // Behind a proxy, only the proxy may know the name.
      }
      setConnectionLostTimeout(0);
    }

    @Override
    public void onOpen(ServerHandshake handshake) {
      events.add(new Event(this, NetplayClient::opened));
    }

    @Override
    public void onMessage(ByteBuffer buffer) {
      byte[] message = new byte[buffer.remaining()];
      buffer.get(message);
      events.add(new Event(this, client -> client.received(message)));
    }

    @Override
    public void onMessage(String text) {
      events.add(new Event(this, client -> client.received(new byte[0])));
    }

    @Override
    public void onClose(int code, String reason, boolean remote) {
      failure = String.valueOf(reason);
      answered = code != CloseFrame.NEVER_CONNECTED && code != CloseFrame.ABNORMAL_CLOSE;
      events.add(new Event(this, NetplayClient::closed));
      closed.countDown();
    }

    @Override
    public void onError(Exception error) {
      // A close event follows, with the same cause.
    }
  }
}

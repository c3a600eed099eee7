package twinpad.relay;

import com.google.gson.Gson;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.JettyConfig;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twinpad.relay.cluster.Cluster;
import twinpad.relay.direct.StunServer;
import twinpad.relay.library.LibraryDatabase;
import twinpad.relay.library.SyncEndpoint;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.connection.Ownership;
import twinpad.relay.lobby.connection.Relay;
import twinpad.relay.transport.QuickConnector;
import twinpad.relay.transport.SocketEndpoint;
import twinpad.relay.transport.Visitors;

/** The page and the relay, on one port. */
public final class RelayServer implements AutoCloseable {
  private static final Gson JSON = new Gson();
  private static final Logger LOG = LoggerFactory.getLogger(RelayServer.class);

  /** After a restart, every client comes back in the same second. */
  private static final int ACCEPT_QUEUE = 1024;

  private final Metrics metrics = new Metrics();
  private final ScheduledExecutorService later =
      new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
  private final @Nullable Cluster cluster;
  private final Relay relay;
  private final @Nullable SyncEndpoint sync;
  private final @Nullable TlsRenewal tls;
  private final @Nullable WatchedGame watched;
  private final Javalin javalin;
  private volatile @Nullable StunServer stun;

  private RelayServer(Settings settings, LongSupplier clock, @Nullable WatchedGame watched)
      throws IOException {
    this.watched = watched;
    tls = settings.tls() == null ? null : new TlsRenewal(settings.tls());
    sync = openSync(settings, clock);
    cluster = settings.cluster() == null ? null : new Cluster(settings.cluster());
    relay =
        new Relay(
            settings.policy(),
            clock,
            cluster == null ? Ownership.ALONE : cluster,
            metrics::refused,
            member -> JSON.toJson(iceServers(settings.turn(), member)));
    metrics.watch(relay);
    javalin = Javalin.create(config -> configure(config, settings));
  }

  /** Starts a relay with the default policy. Port 0 takes any free one. */
  public static RelayServer start(String host, int port) throws IOException {
    return start(Settings.plain(host, port, Policy.STANDARD));
  }

  public static RelayServer start(Settings settings) throws IOException {
    return start(settings, () -> System.nanoTime() / 1_000_000);
  }

  /**
   * Starts a relay whose time limits follow {@code clock}, in milliseconds.
   *
   * @throws IllegalArgumentException if a setting cannot be used
   */
  public static RelayServer start(Settings settings, LongSupplier clock) throws IOException {
    return start(settings, clock, null);
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures.
  private static RelayServer start(
      Settings settings, LongSupplier clock, @Nullable WatchedGame watched) throws IOException {
    RelayServer server = new RelayServer(settings, clock, watched);
    if (server.cluster != null) {
      try {
        server.cluster.join(server.relay::connect);
      } catch (IOException unusable) {
        server.close();
        throw unusable;
      }
    }
    try {
      server.javalin.start();
    } catch (JavalinException error) {
      server.close();
      Throwable cause = error;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      String reason = Objects.requireNonNullElse(cause.getMessage(), "there is no such address");
      throw new IOException(
          "cannot listen on port "
              + settings.port()
              + " of "
              + settings.host()
              + ": "
              + reason
              + ". Choose another with --port or --host.",
          error);
    }
    server.startStun(Objects.requireNonNullElse(settings.stunHost(), settings.host()), clock);
    server.later.scheduleAtFixedRate(server::tick, 0, Relay.TICK_MILLIS, TimeUnit.MILLISECONDS);
    if (server.tls != null) {
      server.later.scheduleWithFixedDelay(
          server.tls, 0, TlsRenewal.INTERVAL_SECONDS, TimeUnit.SECONDS);
    }
    return server;
  }

  /** Starts a relay whose pages open this game, and follow it whenever it is built again. */
  public static RelayServer watching(Settings settings, Path rom) throws IOException {
    return start(settings, () -> System.nanoTime() / 1_000_000, new WatchedGame(rom));
  }

  public int port() {
    return javalin.port();
  }

  /** Tells every client to reconnect, and stops. */
  @Override
  public void close() {
    relay.close();
    if (cluster != null) {
      cluster.close();
    }
    StunServer answering = stun;
    if (answering != null) {
      answering.close();
    }
    javalin.stop();
    if (sync != null) {
      sync.close();
    }
    later.shutdownNow();
  }

  private @Nullable SyncEndpoint openSync(Settings settings, LongSupplier clock)
      throws IOException {
    SyncSettings kept = settings.sync();
    if (kept == null) {
      return null;
    }
    Visitors visitors = settings.visitors();
    SyncEndpoint endpoint =
        new SyncEndpoint(
            LibraryDatabase.open(kept.data()),
            settings.policy(),
            kept.takesGames(),
            visitors,
            clock,
            metrics::syncRefused);
    metrics.watch(endpoint);
    return endpoint;
  }

  private void startStun(String host, LongSupplier clock) {
    try {
      stun = new StunServer(host, port(), clock);
    } catch (IOException error) {
      LOG.warn(
          "UDP port {} of {} cannot be opened: {}. Games still work, but players on different networks may not connect directly.",
          port(),
          host,
          error.getMessage());
    }
  }

  /** The page knows the relay's name as its player reaches it, and adds the port. */
  private Map<String, Object> iceServers(@Nullable Turn turn, String memberId) {
    Map<String, Object> servers = new LinkedHashMap<>();
    StunServer answering = stun;
    if (answering != null) {
      servers.put("stunPort", answering.port());
    }
    if (turn != null) {
      servers.put("turn", turn.serverFor(memberId, Instant.now()));
    }
    return servers;
  }

  private void tick() {
    try {
      relay.tick();
    } catch (RuntimeException bug) {
      LOG.error("A tick failed.", bug);
    }
  }

  private void configure(JavalinConfig config, Settings settings) {
    config.startup.showJavalinBanner = false;
    config.startup.showOldJavalinVersionWarning = false;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    listen(config.jetty, settings);
    config.jetty.modifyWebSocketServletFactory(
        sockets -> {
          long limit = settings.policy().limit(Limit.MESSAGE_KIB) * 1024L;
          sockets.setMaxBinaryMessageSize(limit);
          sockets.setMaxTextMessageSize(limit);
          sockets.setIdleTimeout(
              Duration.ofSeconds(30L + settings.policy().limit(Limit.SILENCE_SECONDS)));
        });
    // An input is 20 bytes. Deflating it would save nothing, and cost memory for each socket.
    config.jetty.modifyServletContextHandler(
        context ->
            config.jetty.modifyWebSocketServletFactory(
                sockets ->
                    WebSocketServerComponents.getWebSocketComponents(context)
                        .getExtensionRegistry()
                        .unregister("permessage-deflate")));

    Visitors visitors = settings.visitors();
    List<String> bases = Stream.of("", settings.basePath()).distinct().toList();
    new SocketEndpoint(relay::connect, visitors, settings.policy(), later, metrics::refused)
        .addTo(config, bases.stream().map(base -> base + "/socket").toList());
    for (String base : bases) {
      if (sync != null) {
        config.routes.post(base + "/sync", sync::answer);
      }
    }
    Pages pages =
        new Pages(
            settings,
            metrics,
            new SelfCheck(settings, visitors, () -> iceServers(settings.turn(), "check")),
            watched,
            () -> cluster == null ? "" : cluster.trouble());
    config.routes.get("*", pages::answer);
    config.routes.head("*", pages::answer);
  }

  private void listen(JettyConfig jetty, Settings settings) {
    jetty.addConnector(
        (server, http) -> {
          http.addCustomizer(new SecureRequestCustomizer(false));
          ServerConnector connector =
              new QuickConnector(
                  server, tls == null ? null : tls.factory, new HttpConnectionFactory(http));
          connector.setHost(settings.host());
          connector.setPort(settings.port());
          connector.setAcceptQueueSize(ACCEPT_QUEUE);
          return connector;
        });
  }
}

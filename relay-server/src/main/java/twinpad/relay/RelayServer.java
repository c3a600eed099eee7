package twinpad.relay;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.util.JavalinException;
import java.io.IOException;

/** The page and the relay, on one port. */
public final class RelayServer implements AutoCloseable {
  private final Javalin javalin;

  private RelayServer() {
    Site site = new Site();
    javalin =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.showOldJavalinVersionWarning = false;
              config.http.compressionStrategy = CompressionStrategy.NONE;
              config.routes.get("/healthz", request -> request.result("ok\n"));
              config.routes.get("*", request -> site.serve(request, request.path().substring(1)));
            });
  }

  /** Starts listening. Port 0 takes any free one. */
  public static RelayServer start(String host, int port) throws IOException {
    RelayServer server = new RelayServer();
    try {
      server.javalin.start(host, port);
    } catch (JavalinException error) {
      Throwable cause = error;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new IOException(
          "cannot listen on port "
              + port
              + " of "
              + host
              + ": "
              + cause.getMessage()
              + ". Choose another with --port or --host.",
          error);
    }
    return server;
  }

  public int port() {
    return javalin.port();
  }

  @Override
  public void close() {
    javalin.stop();
  }
}

package twinpad.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import twinpad.relay.transport.Visitors;

/**
 * Every route that is read with GET. Each answers with the base path and without, for proxies that
 * strip it.
 */
final class Pages {
  private static final Gson JSON = new GsonBuilder().serializeNulls().create();

  private final Settings settings;
  private final Metrics metrics;
  private final SelfCheck selfCheck;
  private final BooleanSupplier healthy;
  private final Visitors visitors;
  private final Site site;
  private final GameShelf shelf;

  Pages(Settings settings, Metrics metrics, SelfCheck selfCheck, BooleanSupplier healthy) {
    this.selfCheck = selfCheck;
    this.healthy = healthy;
    this.settings = settings;
    this.metrics = metrics;
    visitors = settings.visitors();
    site = new Site(settings.basePath());
    shelf = new GameShelf(settings.games());
  }

  void answer(Context request) throws IOException {
    request
        .header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header(Header.CACHE_CONTROL, "no-store");
    String base = settings.basePath();
    String path = request.path();
    if (path.equals(base)) {
      request.redirect(base + "/");
      return;
    }
    path = path.substring(path.startsWith(base + "/") ? base.length() + 1 : 1);
    switch (path) {
      case "healthz" -> health(request);
      case "check.json" -> json(request, selfCheck.findings(request));
      case "metrics" -> request.contentType(Metrics.CONTENT_TYPE).result(metrics.scrape());
      case "config.json" -> config(request);
      default -> {
        if (path.startsWith(ServedGame.FOLDER)) {
          shelf.serve(request, path);
        } else {
          site.serve(request, path);
        }
      }
    }
  }

  private void health(Context request) {
    if (healthy.getAsBoolean()) {
      request.result("ok\n");
    } else {
      request.status(HttpStatus.SERVICE_UNAVAILABLE).result("Redis cannot be reached.\n");
    }
  }

  /** A player on another site can read this only if that site is allowed to open lobbies. */
  private void config(Context request) throws IOException {
    String origin = request.header(Header.ORIGIN);
    if (origin != null && visitors.welcomesOrigin(request, origin)) {
      request.header(Header.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    }
    Map<String, @Nullable Object> config = new LinkedHashMap<>();
    config.put("publicUrl", settings.publicPage());
    config.put("sendsGames", settings.policy().sendsGames());
    config.put("needsKey", !settings.policy().key().isEmpty());
    config.put("syncs", settings.sync() != null);
    config.put("games", shelf.entries());
    json(request, config);
  }

  private static void json(Context request, Object value) {
    request.contentType(ContentType.JSON).result(JSON.toJson(value).getBytes(UTF_8));
  }
}

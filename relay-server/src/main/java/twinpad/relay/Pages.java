package twinpad.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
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
  private final Supplier<String> trouble;
  private final Visitors visitors;
  private final Site site;
  private final GameShelf shelf;
  private final @Nullable WatchedGame watched;

  /** {@code trouble} says why the relay is not healthy, or nothing. */
  Pages(
      Settings settings,
      Metrics metrics,
      SelfCheck selfCheck,
      @Nullable WatchedGame watched,
      Supplier<String> trouble) {
    this.selfCheck = selfCheck;
    this.trouble = trouble;
    this.settings = settings;
    this.metrics = metrics;
    visitors = settings.visitors();
    site = new Site(settings.basePath());
    shelf = new GameShelf(settings.games());
    this.watched = watched;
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
      case "servers.json" -> json(share(request), selfCheck.servers(request));
      case "metrics" -> metrics(request);
      case "config.json" -> config(request);
      case "watch.json" -> json(request, watched == null ? Map.of() : watched.listing(request));
      default -> {
        if (watched != null && watched.serve(request, path)) {
          return;
        }
        if (path.startsWith(ServedGame.FOLDER)) {
          shelf.serve(share(request), path);
        } else {
          site.serve(request, path);
        }
      }
    }
  }

  private void health(Context request) {
    String found = trouble.get();
    if (found.isEmpty()) {
      request.result("ok\n");
    } else {
      request.status(HttpStatus.SERVICE_UNAVAILABLE).result(found + "\n");
    }
  }

  private void metrics(Context request) {
    if (!visitors.mayReadMetrics(request)) {
      throw new NotFoundResponse();
    }
    request.contentType(Metrics.CONTENT_TYPE).result(metrics.scrape());
  }

  /** Lets a page of another site read the answer, if that site is allowed to open lobbies. */
  private Context share(Context request) {
    String origin = request.header(Header.ORIGIN);
    if (origin != null && visitors.welcomesOrigin(request, origin)) {
      request.header(Header.ACCESS_CONTROL_ALLOW_ORIGIN, origin);
    }
    return request;
  }

  /** Any other site may read that it is refused, and so tell that from a relay that is down. */
  private void config(Context request) {
    if (!visitors.welcomesOrigin(request, request.header(Header.ORIGIN))) {
      request
          .header(Header.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
          .status(HttpStatus.FORBIDDEN)
          .result("This site needs --allow-origin.\n");
      return;
    }
    Map<String, @Nullable Object> config = new LinkedHashMap<>();
    config.put("publicUrl", settings.publicPage());
    config.put("sendsGames", settings.policy().sendsGames());
    config.put("needsKey", !settings.policy().key().isEmpty());
    config.put("syncs", settings.sync() != null);
    config.put("games", shelf.entries());
    if (watched != null) {
      config.put("firstGame", watched.entry());
      config.put("watching", true);
    }
    json(share(request), config);
  }

  private static void json(Context request, Object value) {
    request.contentType(ContentType.JSON).result(JSON.toJson(value).getBytes(UTF_8));
  }
}

package twinpad.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The page's files, from a folder of the class path, with their types, caching and policies. */
final class Site {
  private static final String FOLDER = "/twinpad/site/";
  private static final Pattern FILE_PATH = Pattern.compile("([\\w-]+/){0,8}\\w[\\w.-]*\\.\\w+");

  private static final Pattern RUNS_ALONE = Pattern.compile("(worker|worker/inspector)\\.js$");
  private static final String POLICY =
      "default-src 'self'; img-src 'self' blob: data:; media-src blob:; object-src 'none';"
          + " base-uri 'self'; form-action 'none'; frame-ancestors 'self'";

  /** TeaVM's loader calls {@code new Function}. A Worker takes its own script's policy. */
  private static final String COMPILING_POLICY = POLICY + "; script-src 'self' 'unsafe-eval'";

  /** The Inspector connects to {@code --live} on the viewer's own machine. */
  private static final String INSPECTOR_POLICY = POLICY + "; connect-src 'self' ws://127.0.0.1:*";

  /** The self-check opens the address that invite links carry. */
  private static final String CHECK_POLICY = POLICY + "; connect-src 'self' http: https:";

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "ts", "text/plain; charset=utf-8",
          "wasm", "application/wasm",
          "webmanifest", "application/manifest+json");

  /** The encodings that a file may have a twin in, the best first, and the twin's ending. */
  private static final List<Map.Entry<String, String>> TWINS =
      List.of(Map.entry("br", ".br"), Map.entry("gzip", ".gz"));

  private final Map<String, Content> loaded = new ConcurrentHashMap<>();

  private final String basePath;

  Site(String basePath) {
    this.basePath = basePath;
  }

  /** Answers with the file at {@code path}, which has no leading slash. */
  void serve(Context request, String path) {
    String name = path.isEmpty() ? "index.html" : path;
    Content content = FILE_PATH.matcher(name).matches() ? content(name) : null;
    if (content == null) {
      request.status(HttpStatus.NOT_FOUND).result("There is no such page here.\n");
      return;
    }
    String accepted = needsBase(name) ? "" : String.valueOf(request.header(Header.ACCEPT_ENCODING));
    for (Map.Entry<String, String> twin : TWINS) {
      Content packed = accepted.contains(twin.getKey()) ? content(name + twin.getValue()) : null;
      if (packed != null) {
        content = packed;
        request.header(Header.CONTENT_ENCODING, twin.getKey());
        break;
      }
    }
    protect(request, name);
    request
        .contentType(typeOf(name))
        .header(Header.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
        .header(Header.VARY, Header.ACCEPT_ENCODING);
    if (name.startsWith("assets/")) {
      request.header(Header.CACHE_CONTROL, "public, max-age=31536000, immutable");
    } else {
      request.header(Header.CACHE_CONTROL, "no-cache").header(Header.ETAG, content.tag);
    }
    if (content.tag.equals(request.header(Header.IF_NONE_MATCH))) {
      request.status(HttpStatus.NOT_MODIFIED);
    } else {
      request.result(content.bytes);
    }
  }

  /** Only pages and Workers heed these, and on each small asset they would outweigh its content. */
  private static void protect(Context request, String name) {
    if (name.endsWith(".html") || RUNS_ALONE.matcher(name).find()) {
      request
          .header(Header.CONTENT_SECURITY_POLICY, policyOf(name))
          .header(Header.REFERRER_POLICY, "no-referrer")
          .header(Header.X_FRAME_OPTIONS, "SAMEORIGIN")
          .header("Permissions-Policy", "camera=(), microphone=(), geolocation=()");
    }
  }

  private static String policyOf(String name) {
    return switch (name) {
      case "inspector.html" -> INSPECTOR_POLICY;
      case "check.html" -> CHECK_POLICY;
      case "benchmark.html" -> COMPILING_POLICY;
      default -> name.endsWith(".js") ? COMPILING_POLICY : POLICY;
    };
  }

  private static String typeOf(String name) {
    String extension = name.substring(name.lastIndexOf('.') + 1);
    String known = TYPES.getOrDefault(extension, ContentType.mimeTypeByExtension(extension));
    return known == null ? ContentType.OCTET_STREAM : known;
  }

  private @Nullable Content content(String name) {
    return loaded.computeIfAbsent(name, this::load);
  }

  /**
   * A proxy that strips the prefix passes on {@code /games/nes} as {@code /}, and the browser would
   * then look for the page's files in {@code /games/}.
   */
  private boolean needsBase(String name) {
    return !basePath.isEmpty() && name.endsWith(".html");
  }

  private byte[] withBase(byte[] page) {
    String base = "<base href=\"" + basePath + "/\">";
    return new String(page, UTF_8).replaceFirst("<head>", "<head>" + base).getBytes(UTF_8);
  }

  private @Nullable Content load(String name) {
    try (InputStream in = Site.class.getResourceAsStream(FOLDER + name)) {
      if (in == null) {
        return null;
      }
      byte[] bytes = in.readAllBytes();
      return new Content(needsBase(name) ? withBase(bytes) : bytes);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static final class Content {
    private final byte[] bytes;
    private final String tag;

    Content(byte[] bytes) {
      this.bytes = bytes;
      this.tag =
          '"' + Long.toHexString(UUID.nameUUIDFromBytes(bytes).getMostSignificantBits()) + '"';
    }
  }
}

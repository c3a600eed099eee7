package twinpad.relay;

import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.Sha256;

/** The page's files, from a folder of the class path, with their types, caching and policies. */
final class Site {
  private static final String FOLDER = "/twinpad/site/";
  private static final Pattern FILE_PATH = Pattern.compile("([\\w-]+/){0,8}\\w[\\w.-]*\\.\\w+");

  private static final String POLICY =
      "default-src 'self'; img-src 'self' blob: data:; media-src blob:; object-src 'none';"
          + " base-uri 'self'; form-action 'none'; frame-ancestors 'self'";

  /** TeaVM's loader calls {@code new Function}. A Worker takes its own script's policy. */
  private static final String COMPILING_POLICY = POLICY + "; script-src 'self' 'unsafe-eval'";

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html; charset=utf-8",
          "js", "text/javascript; charset=utf-8",
          "css", "text/css; charset=utf-8",
          "wasm", "application/wasm",
          "webmanifest", "application/manifest+json");

  private final Map<String, Content> loaded = new ConcurrentHashMap<>();

  /** Answers with the file at {@code path}, which has no leading slash. */
  void serve(Context request, String path) {
    String name = path.isEmpty() ? "index.html" : path;
    Content content = FILE_PATH.matcher(name).matches() ? content(name) : null;
    if (content == null) {
      request.status(HttpStatus.NOT_FOUND).result("There is no such page here.\n");
      return;
    }
    Content packed = acceptsGzip(request) ? content(name + ".gz") : null;
    if (packed != null) {
      content = packed;
      request.header(Header.CONTENT_ENCODING, "gzip");
    }
    boolean compiles = name.endsWith(".js") || name.equals("benchmark.html");
    request
        .contentType(typeOf(name))
        .header(Header.CONTENT_SECURITY_POLICY, compiles ? COMPILING_POLICY : POLICY)
        .header(Header.ACCESS_CONTROL_ALLOW_ORIGIN, "*")
        .header(Header.VARY, Header.ACCEPT_ENCODING)
        .header(Header.ETAG, content.tag)
        .header(
            Header.CACHE_CONTROL,
            name.startsWith("assets/") ? "public, max-age=31536000, immutable" : "no-cache");
    if (content.tag.equals(request.header(Header.IF_NONE_MATCH))) {
      request.status(HttpStatus.NOT_MODIFIED);
    } else {
      request.result(content.bytes);
    }
  }

  private static boolean acceptsGzip(Context request) {
    return String.valueOf(request.header(Header.ACCEPT_ENCODING)).contains("gzip");
  }

  private static String typeOf(String name) {
    String extension = name.substring(name.lastIndexOf('.') + 1);
    String known = TYPES.getOrDefault(extension, ContentType.mimeTypeByExtension(extension));
    return known == null ? ContentType.OCTET_STREAM : known;
  }

  private @Nullable Content content(String name) {
    return loaded.computeIfAbsent(name, Site::load);
  }

  private static @Nullable Content load(String name) {
    try (InputStream in = Site.class.getResourceAsStream(FOLDER + name)) {
      return in == null ? null : new Content(in.readAllBytes());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static final class Content {
    private final byte[] bytes;
    private final String tag;

    Content(byte[] bytes) {
      this.bytes = bytes;
      this.tag = '"' + Sha256.of(bytes).hex().substring(0, 32) + '"';
    }
  }
}

package twinpad.relay;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import twinpad.relay.cluster.RedisAddress;
import twinpad.relay.lobby.Policy;
import twinpad.relay.transport.Visitors;

/**
 * How a relay is set up.
 *
 * @param basePath the sub-path under which a proxy shows it, as in {@code /games/nes}, or empty
 * @param publicUrl the address that invite links carry, if not the one that the host has opened
 * @param trustedProxies addresses or CIDR ranges whose {@code X-Forwarded-*} headers are believed
 * @param allowedOrigins other sites whose pages may open lobbies, as in {@code https://example.org}
 * @param games a folder of games for the library
 * @param cluster the Redis or Valkey server that this relay shares with others
 * @param stunHost where STUN is answered, if not on {@code host}
 * @param sync null for a relay that stores nothing
 * @param metricsReaders addresses or CIDR ranges that may read the metrics; anyone, if there are
 *     none
 */
public record Settings(
    String host,
    int port,
    String basePath,
    @Nullable URI publicUrl,
    List<String> trustedProxies,
    @Nullable Tls tls,
    @Nullable Path games,
    @Nullable URI cluster,
    List<String> allowedOrigins,
    Policy policy,
    @Nullable String stunHost,
    @Nullable Turn turn,
    @Nullable SyncSettings sync,
    List<String> metricsReaders) {

  public Settings {
    if (port < 0 || port > 0xFFFF) {
      throw new IllegalArgumentException("The port must be from 0 to 65535.");
    }
    if (publicUrl != null
        && (publicUrl.getHost() == null
            || !String.valueOf(publicUrl.getScheme()).matches("https?"))) {
      throw new IllegalArgumentException("The public address must start with http:// or https://.");
    }
    String path = basePath.isEmpty() && publicUrl != null ? publicUrl.getRawPath() : basePath;
    basePath = ("/" + path).replaceAll("/+", "/").replaceFirst("/$", "");
    if (!basePath.matches("[\\w./~-]*")) {
      throw new IllegalArgumentException(
          "The base path may hold only letters, digits and . _ ~ - /");
    }
    if (cluster != null) {
      RedisAddress unused = new RedisAddress(cluster);
    }
    allowedOrigins = allowedOrigins.stream().map(Settings::originOf).toList();
    if (games != null && !Files.isDirectory(games)) {
      throw new IllegalArgumentException("There is no folder of games at " + games + ".");
    }
  }

  /** As browsers send it, which is without a path or a default port. */
  private static String originOf(String address) {
    URI site = URI.create(address.strip().toLowerCase(Locale.ROOT));
    if (site.getHost() == null || !String.valueOf(site.getScheme()).matches("https?")) {
      throw new IllegalArgumentException(
          "An allowed origin looks like https://example.org, not " + address + ".");
    }
    boolean usualPort =
        site.getPort() < 0 || site.getPort() == (site.getScheme().equals("http") ? 80 : 443);
    return site.getScheme() + "://" + site.getHost() + (usualPort ? "" : ":" + site.getPort());
  }

  /** A relay that has no TURN server, and stores nothing. */
  public Settings(
      String host,
      int port,
      String basePath,
      @Nullable URI publicUrl,
      List<String> trustedProxies,
      @Nullable Tls tls,
      @Nullable Path games,
      @Nullable URI cluster,
      List<String> allowedOrigins,
      Policy policy) {
    this(
        host,
        port,
        basePath,
        publicUrl,
        trustedProxies,
        tls,
        games,
        cluster,
        allowedOrigins,
        policy,
        null,
        null,
        null,
        List.of());
  }

  /** A relay that is in no cluster, and serves only its own page. */
  public Settings(
      String host,
      int port,
      String basePath,
      @Nullable URI publicUrl,
      List<String> trustedProxies,
      @Nullable Tls tls,
      @Nullable Path games,
      Policy policy) {
    this(host, port, basePath, publicUrl, trustedProxies, tls, games, null, List.of(), policy);
  }

  /** A relay with nothing in front of it. Port 0 takes any free one. */
  public static Settings plain(String host, int port, Policy policy) {
    return new Settings(host, port, "", null, List.of(), null, null, policy);
  }

  /** The same relay, keeping users' libraries. */
  public Settings with(SyncSettings data) {
    return new Settings(
        host,
        port,
        basePath,
        publicUrl,
        trustedProxies,
        tls,
        games,
        cluster,
        allowedOrigins,
        policy,
        stunHost,
        turn,
        data,
        metricsReaders);
  }

  /** The page's address for friends, with its last slash, if the operator has given one. */
  public @Nullable String publicPage() {
    if (publicUrl == null) {
      return null;
    }
    String path = publicUrl.getRawPath().replaceFirst("/+$", "");
    return publicUrl.getScheme()
        + "://"
        + publicUrl.getRawAuthority()
        + (path.isEmpty() ? basePath : path)
        + "/";
  }

  Visitors visitors() {
    return new Visitors(publicUrl, allowedOrigins, trustedProxies, metricsReaders);
  }
}

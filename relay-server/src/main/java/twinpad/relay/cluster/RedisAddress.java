package twinpad.relay.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import twinpad.relay.transport.Authorities;

/**
 * Where Redis is, from {@code redis[s]://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE][?ca=FILE]}.
 * {@link URI} finds no host in a name with an underscore, as Compose gives them, so this reads its
 * own.
 */
public final class RedisAddress {
  private static final Pattern FORM =
      Pattern.compile(
          "(?<scheme>rediss?)://(?:(?:(?<user>[^:]*):)?(?<password>.*)@)?(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(?<port>\\d{1,5}))?(?:/(?<database>\\d{1,5})?)?(?:\\?(?:ca=(?<ca>[^&]+)|protocol=\\d))?");
  private static final int USUAL_PORT = 6379;

  private final Matcher parts;
  final HostAndPort server;
  private final @Nullable SSLContext authority;

  /**
   * @throws IllegalArgumentException if it has another form
   */
  public RedisAddress(URI address) {
    parts = FORM.matcher(address.toString());
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "A cluster's address looks like redis://HOST:6379, or rediss://USER:PASSWORD@HOST:6379.");
    }
    String port = parts.group("port");
    server =
        new HostAndPort(parts.group("host"), port == null ? USUAL_PORT : Integer.parseInt(port));
    String ca = part("ca");
    if (ca != null && !secure()) {
      throw new IllegalArgumentException("A cluster's ?ca= is for TLS, and needs rediss://.");
    }
    authority = ca == null ? null : Authorities.trustOnly(Path.of(ca));
  }

  DefaultJedisClientConfig.Builder config() {
    String user = part("user");
    String database = part("database");
    SSLParameters checksName = new SSLParameters();
    checksName.setEndpointIdentificationAlgorithm("HTTPS");
    return DefaultJedisClientConfig.builder()
        .user(user == null || user.isEmpty() ? null : user)
        .password(part("password"))
        .database(database == null ? 0 : Integer.parseInt(database))
        .ssl(secure())
        .sslParameters(checksName)
        .sslSocketFactory(authority == null ? null : authority.getSocketFactory());
  }

  /** Without the password, which must not reach a log. */
  @Override
  public String toString() {
    return server.toString();
  }

  private boolean secure() {
    return parts.group("scheme").equals("rediss");
  }

  private @Nullable String part(String name) {
    String raw = parts.group(name);
    return raw == null ? null : URLDecoder.decode(raw.replace("+", "%2B"), UTF_8);
  }
}

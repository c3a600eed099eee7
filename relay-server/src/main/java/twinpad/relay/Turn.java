package twinpad.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * A TURN server, which carries datagrams between players who cannot reach each other.
 *
 * @param urls its addresses, as in {@code turn:example.org:3478}
 * @param secret coturn's {@code static-auth-secret}
 */
public record Turn(List<String> urls, String secret) {
  /** They are needed only to set a connection up, but the two servers' clocks may differ. */
  private static final Duration CREDENTIALS_LAST = Duration.ofHours(1);

  private static final int MOST_URLS = 4;

  public Turn {
    urls = List.copyOf(urls);
    if (urls.isEmpty() || secret.isEmpty()) {
      throw new IllegalArgumentException("--turn-url and --turn-secret go together.");
    }
    if (urls.size() > MOST_URLS) {
      throw new IllegalArgumentException("Give at most " + MOST_URLS + " TURN addresses.");
    }
    for (String url : urls) {
      if (!url.matches(
          "turns?:([\\w.-]{1,253}|\\[[0-9a-fA-F:.]{2,45}])(:\\d{1,5})?(\\?transport=(udp|tcp))?")) {
        throw new IllegalArgumentException(
            "A TURN address looks like turn:example.org:3478, not " + url + ".");
      }
    }
  }

  /** An {@code RTCIceServer} for one member, with credentials as coturn's REST API expects them. */
  Map<String, Object> serverFor(String memberId, Instant now) {
    String user = now.plus(CREDENTIALS_LAST).getEpochSecond() + ":" + memberId;
    try {
      Mac mac = Mac.getInstance("HmacSHA1");
      mac.init(new SecretKeySpec(secret.getBytes(UTF_8), mac.getAlgorithm()));
      String password = Base64.getEncoder().encodeToString(mac.doFinal(user.getBytes(UTF_8)));
      return Map.of("urls", urls, "username", user, "credential", password);
    } catch (GeneralSecurityException impossible) {
      throw new IllegalStateException("Every Java has HMAC-SHA1.", impossible);
    }
  }

  @Override
  public String toString() {
    return "Turn" + urls;
  }
}

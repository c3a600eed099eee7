package twinpad.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.security.MessageDigest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import twinpad.protocol.Protocol;
import twinpad.relay.transport.SocketEndpoint;
import twinpad.relay.transport.Visitors;

/**
 * Compares a request as it arrives with the address that the browser shows, for check.html and
 * {@code twinpad doctor}.
 */
final class SelfCheck {
  private static final Pattern PAGE = Pattern.compile("((https?)://([^/]+))(.*)/[^/]*");
  private static final Pattern LOOPBACK =
      Pattern.compile("(localhost|127\\.[\\d.]+|\\[::1])(:\\d+)?");

  private final Settings settings;
  private final Visitors visitors;
  private final Supplier<Map<String, Object>> iceServers;

  /**
   * One line of the report: what is right or, with the fix, what is wrong. A note is a fault only
   * for some uses.
   */
  record Finding(boolean ok, String text, boolean note) {}

  SelfCheck(Settings settings, Visitors visitors, Supplier<Map<String, Object>> iceServers) {
    this.iceServers = iceServers;
    this.settings = settings;
    this.visitors = visitors;
  }

  List<Finding> findings(Context request) {
    Matcher page = PAGE.matcher(String.valueOf(request.queryParam("page")));
    if (!page.matches()) {
      throw new BadRequestResponse("Open check.html, which asks for this with its own address.");
    }
    boolean local = LOOPBACK.matcher(page.group(3)).matches();
    String path = page.group(4);
    return List.of(
        finding(
            visitors.welcomesOrigin(request, page.group(1)),
            "The relay knows this address as its own.",
            SocketEndpoint.FOREIGN_ORIGIN),
        visitorAddress(request),
        finding(
            path.isEmpty() || path.equals(settings.basePath()),
            "The page's path is known to the relay.",
            "The proxy strips "
                + path
                + " and the relay does not know of it, so the address may fail without its last slash. Start the relay with --base-path "
                + path
                + "."),
        local && settings.publicUrl() == null
            ? new Finding(
                false,
                "Invite links made here work on this computer only. Open the page by an address that friends can reach, or start the relay with --public-url.",
                true)
            : new Finding(
                true, "Invite links carry an address that is not just this computer's.", false),
        finding(
            local || page.group(2).equals("https"),
            "The browser treats the page as secure.",
            "This is plain HTTP. Games work, but anyone on the way can read lobby secrets, and the browser withholds some features. Add HTTPS at the proxy, or with --tls-cert."));
  }

  /**
   * What a check needs to try STUN and TURN. Only one who may open lobbies gets TURN's credentials.
   */
  Map<String, Object> servers(Context request) {
    Map<String, Object> servers = new LinkedHashMap<>(iceServers.get());
    byte[] permit = Protocol.permit(settings.policy().key(), "check").getBytes(UTF_8);
    byte[] shown = String.valueOf(request.header("Twinpad-Permit")).getBytes(UTF_8);
    if (permit.length > 0 && !MessageDigest.isEqual(permit, shown)) {
      servers.put("needsKey", servers.remove("turn") != null);
    }
    servers.put("port", request.req().getLocalPort());
    return servers;
  }

  private Finding visitorAddress(Context request) {
    boolean forwarded = request.header(Header.X_FORWARDED_FOR) != null;
    String fix =
        forwarded
            ? "Start the relay with --trusted-proxy " + request.ip() + "."
            : "Have the proxy send X-Forwarded-For.";
    return finding(
        forwarded == visitors.viaTrustedProxy(request),
        "The relay counts its limits for you as "
            + visitors.address(request)
            + ". If that is a proxy's address, it must send X-Forwarded-For.",
        "All visitors share the limits of the proxy's address. " + fix);
  }

  private static Finding finding(boolean ok, String good, String bad) {
    return new Finding(ok, ok ? good : bad, false);
  }
}

package twinpad.relay;

import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.Header;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import twinpad.relay.transport.SocketEndpoint;
import twinpad.relay.transport.Visitors;

/** Compares a request as it arrives with the address that the browser shows, for check.html. */
final class SelfCheck {
  private static final Pattern PAGE = Pattern.compile("((https?)://([^/]+))(.*)/[^/]*");
  private static final Pattern LOOPBACK =
      Pattern.compile("(localhost|127\\.[\\d.]+|\\[::1])(:\\d+)?");

  private final Settings settings;
  private final Visitors visitors;

  /** One line of the report: what is right or, with the fix, what is wrong. */
  record Finding(boolean ok, String text) {}

  SelfCheck(Settings settings, Visitors visitors) {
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
        finding(
            !local || settings.publicUrl() != null,
            "Invite links carry an address that is not just this computer's.",
            "Invite links made here work on this computer only. Open the page by an address that friends can reach, or start the relay with --public-url."),
        finding(
            local || page.group(2).equals("https"),
            "The browser treats the page as secure.",
            "This is plain HTTP. Games work, but anyone on the way can read lobby secrets, and the browser withholds some features. Add HTTPS at the proxy, or with --tls-cert."));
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
    return new Finding(ok, ok ? good : bad);
  }
}

package twinpad.relay.transport;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.InetAddressSet;
import org.jspecify.annotations.Nullable;

/** Works out who is asking and from which page, looking through the proxies that are trusted. */
public final class Visitors {
  /** A home or a phone has a whole /64 of IPv6 addresses to choose from. */
  private static final int IPV6_PREFIX_BYTES = 8;

  /** Only what is surely a literal is parsed, so that no header makes the relay look up a name. */
  private static final Pattern LITERAL =
      Pattern.compile(
          "((25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(25[0-5]|2[0-4]\\d|1?\\d?\\d)|\\[?[0-9a-fA-F]*:[0-9a-fA-F:.]+]?");

  private final InetAddressSet proxies;
  private final InetAddressSet metricsReaders;
  private final @Nullable URI publicUrl;
  private final List<String> allowedOrigins;

  public Visitors(
      @Nullable URI publicUrl,
      List<String> allowedOrigins,
      List<String> trustedProxies,
      List<String> metricsReaders) {
    this.publicUrl = publicUrl;
    this.allowedOrigins = allowedOrigins;
    proxies = ranges("A trusted proxy", trustedProxies);
    this.metricsReaders = ranges("A reader of the metrics", metricsReaders);
  }

  private static InetAddressSet ranges(String subject, List<String> listed) {
    InetAddressSet ranges = new InetAddressSet();
    for (String range : listed) {
      if (parse(range.replaceFirst("/\\d+$", "")) == null) {
        throw new IllegalArgumentException(
            subject + " is an IP address or a CIDR range, not " + range + ".");
      }
      ranges.add(range);
    }
    return ranges;
  }

  /** A proxy that is not trusted hides who asks, so nobody behind it counts as a reader. */
  public boolean mayReadMetrics(Context request) {
    InetAddress visitor = visitor(request);
    boolean hidden = request.header(Header.X_FORWARDED_FOR) != null && !viaTrustedProxy(request);
    return metricsReaders.isEmpty() || (!hidden && visitor != null && metricsReaders.test(visitor));
  }

  public boolean viaTrustedProxy(Context request) {
    InetAddress peer = parse(request.ip());
    return peer != null && proxies.test(peer);
  }

  /** The nearest address on the request's way that is not a trusted proxy's. */
  private @Nullable InetAddress visitor(Context request) {
    List<String> hops = new ArrayList<>();
    for (String header : Collections.list(request.req().getHeaders(Header.X_FORWARDED_FOR))) {
      hops.addAll(List.of(header.split(",", -1)));
    }
    InetAddress address = parse(request.ip());
    for (int i = hops.size() - 1; i >= 0 && address != null && proxies.test(address); i--) {
      address = parse(hops.get(i).trim());
    }
    return address;
  }

  /** The visitor's address, as the limits count it. */
  public String address(Context request) {
    InetAddress address = visitor(request);
    if (address instanceof Inet6Address) {
      return HexFormat.of().formatHex(address.getAddress(), 0, IPV6_PREFIX_BYTES) + "/64";
    }
    return address == null ? request.ip() : address.getHostAddress();
  }

  /** Whether a page of this origin may play here. Only browsers send an origin. */
  public boolean welcomesOrigin(Context request, @Nullable String origin) {
    if (origin == null || allowedOrigins.contains(origin)) {
      return true;
    }
    String authority = origin.replaceFirst("^https?://", "");
    return authority.equalsIgnoreCase(request.header(Header.HOST))
        || (viaTrustedProxy(request)
            && authority.equalsIgnoreCase(request.header("X-Forwarded-Host")))
        || (publicUrl != null && authority.equalsIgnoreCase(publicUrl.getRawAuthority()));
  }

  private static @Nullable InetAddress parse(String literal) {
    try {
      return LITERAL.matcher(literal).matches() ? InetAddress.getAllByName(literal)[0] : null;
    } catch (UnknownHostException malformed) {
      return null;
    }
  }
}

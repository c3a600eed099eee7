package twinpad.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Authenticator;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;

/**
 * The HTTP proxy for an address, from {@code https_proxy}, {@code http_proxy}, {@code all_proxy}
 * and {@code no_proxy}, in either case. Without those, Java's own properties count. As in Java and
 * in browsers, this computer itself is always reached directly.
 */
public final class ProxySettings extends ProxySelector {
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(?:http://)?(?:([^:/]*):(?!//)(.*)@)?([\\w.-]+|\\[[\\p{XDigit}:.]+])(?::(\\d{1,5}))?/?");
  private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d+){3}|\\[::1]");

  private final Map<String, String> environment;

  public ProxySettings(Map<String, String> environment) {
    this.environment = environment;
  }

  public static boolean isThisComputer(URI address) {
    return LOOPBACK.matcher(String.valueOf(address.getHost())).matches();
  }

  /**
   * Refuses a setting that this address needs and that cannot be used, and installs its password.
   */
  public Proxy prepare(URI address) throws BadInputException {
    String setting = settingFor(address);
    if (setting != null && !setting.isEmpty()) {
      Matcher parts = ADDRESS.matcher(setting);
      if (!parts.matches() || portOf(parts) > 0xFFFF) {
        throw new BadInputException(
            "The proxy in https_proxy, http_proxy or all_proxy must look like http://[USER:PASSWORD@]HOST:PORT. To go without it, add "
                + address.getHost()
                + " to no_proxy.");
      }
      if (parts.group(1) != null) {
        logIn(
            new PasswordAuthentication(
                decode(parts.group(1)), decode(parts.group(2)).toCharArray()));
      }
    }
    return select(address).get(0);
  }

  @Override
  public List<Proxy> select(URI address) {
    String setting = settingFor(address);
    if (setting == null) {
      return ProxySelector.getDefault()
          .select(URI.create(address.toString().replaceFirst("^ws", "http")));
    }
    Matcher parts = ADDRESS.matcher(setting);
    return List.of(
        parts.matches()
            ? new Proxy(Proxy.Type.HTTP, new InetSocketAddress(parts.group(3), portOf(parts)))
            : Proxy.NO_PROXY);
  }

  @Override
  public void connectFailed(URI address, SocketAddress proxy, IOException failure) {
    // There is no second proxy to turn to, and the caller hears of the failure.
  }

  /** Null if no variable says anything, and empty if the address is exempt. */
  private @Nullable String settingFor(URI address) {
    String own = variable(address.getScheme().matches("https|wss") ? "https_proxy" : "http_proxy");
    String setting = own == null ? variable("all_proxy") : own;
    return setting != null && (isThisComputer(address) || isExempt(address)) ? "" : setting;
  }

  private boolean isExempt(URI address) {
    String host = "." + String.valueOf(address.getHost()).toLowerCase(Locale.ROOT);
    return Stream.ofNullable(variable("no_proxy"))
        .flatMap(list -> Stream.of(list.toLowerCase(Locale.ROOT).split("[,\\s]+", -1)))
        .filter(entry -> !entry.isEmpty())
        .anyMatch(entry -> entry.equals("*") || covers(entry, host, address.getPort()));
  }

  private static boolean covers(String entry, String dottedHost, int port) {
    if (entry.matches("[\\d.]+/\\d+") && dottedHost.matches("(\\.\\d+){4}")) {
      String[] range = entry.split("/", -1);
      return (ipv4(range[0]) ^ ipv4(dottedHost.substring(1)))
              >>> Math.max(0, 32 - Integer.parseInt(range[1]))
          == 0;
    }
    String ending = "." + entry.replaceFirst("^\\*?\\.", "");
    return dottedHost.endsWith(ending) || (dottedHost + ":" + port).endsWith(ending);
  }

  private static long ipv4(String dotted) {
    return Stream.of(dotted.split("\\."))
        .mapToLong(Long::parseLong)
        .reduce(0, (high, low) -> high << 8 | low);
  }

  private @Nullable String variable(String name) {
    return Stream.of(name, name.toUpperCase(Locale.ROOT))
        .map(each -> environment.getOrDefault(each, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst()
        .orElse(null);
  }

  private static int portOf(Matcher parts) {
    return parts.group(4) == null ? 80 : Integer.parseInt(parts.group(4));
  }

  private static String decode(String text) {
    return URLDecoder.decode(
        text.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }

  /** Java takes a proxy's password only from the process's authenticator. */
  private static void logIn(PasswordAuthentication login) {
    System.setProperty("jdk.http.auth.tunneling.disabledSchemes", "");
    Authenticator.setDefault(
        new Authenticator() {
          @Override
          protected @Nullable PasswordAuthentication getPasswordAuthentication() {
            return getRequestorType() == RequestorType.PROXY ? login : null;
          }
        });
  }
}

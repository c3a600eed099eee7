package twinpad.cli.serve;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.util.ArrayList;
import java.util.List;
import twinpad.relay.Settings;

/** What {@code serve} prints at start-up: the addresses that work, and how to let a friend in. */
final class Greeting {
  private Greeting() {}

  static List<String> lines(Settings settings, int port) throws IOException {
    InetAddress bound = InetAddress.getAllByName(settings.host())[0];
    List<String> lines = new ArrayList<>();
    lines.add(
        "Twinpad is at "
            + url(settings, bound.isAnyLocalAddress() ? "127.0.0.1" : settings.host(), port));
    if (bound.isAnyLocalAddress()) {
      NetworkInterface.networkInterfaces()
          .flatMap(NetworkInterface::inetAddresses)
          .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress())
          .forEach(
              address ->
                  lines.add("On your network: " + url(settings, address.getHostAddress(), port)));
    }
    if (settings.publicPage() != null) {
      lines.add("Invite links point to " + settings.publicPage());
    } else if (bound.isLoopbackAddress()) {
      lines.add(
          "Only this computer can open it. To let in a friend on your network, add --host 0.0.0.0.");
      lines.add("For a friend elsewhere, see docs/self-hosting.md.");
    } else {
      lines.add(
          "Invite friends from an address that they can reach, or give it with --public-url.");
    }
    if (settings.sync() != null) {
      lines.add("Synced libraries are kept in " + settings.sync() + ".");
    }
    return lines;
  }

  private static String url(Settings settings, String host, int port) {
    String scheme = settings.tls() == null ? "http" : "https";
    return scheme
        + "://"
        + (host.contains(":") ? "[" + host + "]" : host)
        + ":"
        + port
        + settings.basePath()
        + "/";
  }
}

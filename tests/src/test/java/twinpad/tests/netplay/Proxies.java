package twinpad.tests.netplay;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import twinpad.relay.Tls;

/** The real nginx and Caddy, with the configurations in deploy/ moved to loopback. */
public final class Proxies {
  public static final String PATH = "/games/nes";

  private static final Path DEPLOY = Path.of("../deploy");

  private Proxies() {}

  public static Daemon nginx(Path folder, UnaryOperator<String> edit, int... relayPorts)
      throws Exception {
    return nginx(folder, null, edit, relayPorts);
  }

  /** Without a certificate, it speaks plain HTTP. */
  public static Daemon nginx(Path folder, Tls tls, UnaryOperator<String> edit, int... relayPorts)
      throws Exception {
    int port = Daemon.freePort();
    String servers =
        IntStream.of(relayPorts)
            .mapToObj(relay -> "server 127.0.0.1:" + relay + ";")
            .collect(Collectors.joining(" "));
    String site =
        Files.readString(DEPLOY.resolve("nginx.conf"))
            .replace("server 127.0.0.1:8080;", servers)
            .replace("443 ssl", "127.0.0.1:" + port + (tls == null ? "" : " ssl"))
            .replaceAll(
                "ssl_certificate .*",
                tls == null ? "" : "ssl_certificate " + tls.certificates() + ";")
            .replaceAll(
                "ssl_certificate_key .*",
                tls == null ? "" : "ssl_certificate_key " + tls.key() + ";");
    String temporaryPaths =
        Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
            .map(kind -> kind + "_temp_path " + kind + ";")
            .collect(Collectors.joining());
    Path config =
        Files.writeString(
            folder.resolve("nginx.conf"),
            "daemon off; master_process off; pid nginx.pid; events {} http { access_log off; "
                + temporaryPaths
                + "\n"
                + edit.apply(site)
                + "}");
    return new Daemon(
        folder,
        port,
        Map.of(),
        List.of(Daemon.program("nginx"), "-p", folder, "-e", "stderr", "-c", config));
  }

  public static Daemon caddy(Path folder, Tls tls, UnaryOperator<String> edit, int relayPort)
      throws Exception {
    int port = Daemon.freePort();
    String site =
        Files.readString(DEPLOY.resolve("Caddyfile"))
            .replace("127.0.0.1:8080", "127.0.0.1:" + relayPort)
            .replace(
                "example.org {",
                tls == null
                    ? "http://:" + port + " {\nbind 127.0.0.1"
                    : "https://:%d {\nbind 127.0.0.1\ntls %s %s"
                        .formatted(port, tls.certificates(), tls.key()));
    Path config =
        Files.writeString(
            folder.resolve("Caddyfile"), "{\nadmin off\nauto_https off\n}\n" + edit.apply(site));
    Map<String, String> home =
        Map.of("XDG_DATA_HOME", folder.toString(), "XDG_CONFIG_HOME", folder.toString());
    return new Daemon(
        folder, port, home, List.of(Daemon.program("caddy"), "run", "--config", config));
  }

  /** An nginx that does not know of WebSockets, and answers with a page of its own. */
  public static String answeringTheSocketWithHtml(String nginx) {
    return nginx.replace(
        "location /games/nes/ {",
        "location = /games/nes/socket { default_type text/html; return 200 '<h1>Welcome</h1>'; } location /games/nes/ {");
  }
}

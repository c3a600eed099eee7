package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Policy;
import twinpad.tests.netplay.Daemon;
import twinpad.tests.netplay.Proxies;

/** The page behind the real nginx and Caddy, at a sub-path. */
class BehindProxyTest extends BrowserTest {
  @TempDir Path folder;

  /** The host types the address without its last slash, and the guest's link has it. */
  @ParameterizedTest(name = "{0}, prefix stripped: {1}")
  @CsvSource({"nginx, false", "nginx, true", "caddy, false", "caddy, true"})
  void pageWorkerSocketAndInviteAllWork(String program, boolean strips) throws Exception {
    restartRelay(
        new Settings(
            "127.0.0.1", 0, Proxies.PATH, null, List.of("127.0.0.1"), null, null, Policy.STANDARD));
    try (Daemon proxy =
        program.equals("nginx")
            ? Proxies.nginx(
                folder,
                config -> strips ? config.replace("http://twinpad;", "http://twinpad/;") : config,
                relay.port())
            : Proxies.caddy(
                folder,
                config ->
                    strips
                        ? config.replace(
                            "\treverse_proxy @twinpad",
                            "uri strip_prefix /games/nes\nreverse_proxy")
                        : config,
                relay.port())) {
      String address = proxy.url() + Proxies.PATH;
      Tab host = visitor().visit(address).openProbe(0);

      String link = host.invite();

      assertThat(link).startsWith(address + "/#");
      assertInSync(host, visitor().join(link));
      assertThat(problemsAt(address))
          .singleElement()
          .asString()
          .contains("work on this computer only");
    }
  }

  @Test
  void theSelfCheckNamesEachThingThatAProxyGetsWrong() throws Exception {
    UnaryOperator<String> careless =
        config ->
            Proxies.answeringTheSocketWithHtml(config)
                .replace(
                    "http://twinpad;",
                    "http://twinpad/; add_header Content-Security-Policy \"default-src 'self'\";")
                .replace("proxy_set_header Host $http_host;", "");
    try (Daemon proxy = Proxies.nginx(folder, careless, relay.port())) {
      List<String> problems =
          problemsAt("http://" + Chromium.LAN_HOST + ":" + proxy.port + Proxies.PATH);

      assertThat(String.join("\n", problems))
          .contains(
              "Upgrade and Connection",
              "Content-Security-Policy",
              "Host header",
              "--trusted-proxy 127.0.0.1",
              "--base-path /games/nes",
              "plain HTTP");
    }
  }

  private List<String> problemsAt(String address) {
    Tab tab = visitor();
    tab.page.navigate(address + "/check.html");
    tab.awaitText("need attention");
    return tab.page.locator("li.wrong").allInnerTexts();
  }
}

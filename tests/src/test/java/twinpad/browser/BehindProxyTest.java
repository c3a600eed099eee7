package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.browser.Needs.Feature.SERVICE_WORKER;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.relay.Settings;
import twinpad.relay.Tls;
import twinpad.relay.Turn;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.tests.netplay.Certificates;
import twinpad.tests.netplay.Cli;
import twinpad.tests.netplay.Daemon;
import twinpad.tests.netplay.Proxies;
import twinpad.tests.netplay.RelaySetup;

/** The page behind the real nginx and Caddy, at a sub-path. */
@Needs(SERVICE_WORKER)
class BehindProxyTest extends BrowserTest {
  @TempDir Path folder;

  /** The host types the address without its last slash, and the guest's link has it. */
  @ParameterizedTest
  @ValueSource(strings = {"nginx", "caddy"})
  void aProxyThatStripsThePrefixCarriesPageWorkerSocketAndInvite(String program) throws Exception {
    restartRelay(
        new RelaySetup().basePath(Proxies.PATH).trustedProxies(List.of("127.0.0.1")).settings());
    try (Daemon proxy =
        program.equals("nginx")
            ? Proxies.nginx(
                folder,
                config -> config.replace("http://twinpad;", "http://twinpad/;"),
                relay.port())
            : Proxies.caddy(
                folder,
                null,
                config ->
                    config.replace("reverse_proxy", "uri strip_prefix /games/nes\nreverse_proxy"),
                relay.port())) {
      playTogether(proxy.url() + Proxies.PATH);
    }
  }

  /**
   * The name is not localhost, so only the certificate makes the page secure enough to be kept
   * offline.
   */
  @ParameterizedTest
  @ValueSource(strings = {"nginx", "caddy"})
  void theDocumentedSetUpWithTlsPlaysTogetherAndOffline(String program) throws Exception {
    restartRelay(
        new RelaySetup().basePath(Proxies.PATH).trustedProxies(List.of("127.0.0.1")).settings());
    Tls tls = Certificates.trusted(folder);
    String address;
    Tab host;
    try (Daemon proxy =
        program.equals("nginx")
            ? Proxies.nginx(folder, tls, config -> config, relay.port())
            : Proxies.caddy(folder, tls, config -> config, relay.port())) {
      address = "https://" + Chromium.LAN_HOST + ":" + proxy.port + Proxies.PATH;
      Cli doctor =
          new Cli(
              "doctor",
              address.replace(Chromium.LAN_HOST, "127.0.0.1"),
              "--ca",
              tls.certificates());
      Tab check = visitor();
      check.page.navigate(address + "/check.html");
      host = playTogether(address);
      host.poll(
          () -> host.page.evaluate("!!navigator.serviceWorker.controller"), Boolean.TRUE::equals);

      assertThat(findings(check)).allMatch(finding -> finding.startsWith("OK"));
      check.awaitText("Everything works.");
      assertThat(doctor.status()).as(doctor.output()).isZero();
      assertThat(doctor.output()).contains("The certificate is valid", "metrics are not public");
    }
    host.sibling().visit(address + "/").awaitFrames(10);
  }

  @Test
  void theSelfCheckAndTheDoctorNameTheSameFaults() throws Exception {
    UnaryOperator<String> careless =
        config ->
            Proxies.answeringTheSocketWithHtml(config)
                .replace(
                    "http://twinpad;",
                    "http://twinpad/; add_header Content-Security-Policy \"default-src 'self'\";")
                .replace("/metrics$", "/statistics$")
                .replace(
                    "proxy_set_header Host $http_host;", "proxy_set_header Accept-Encoding '';");
    try (Daemon proxy = Proxies.nginx(folder, careless, relay.port())) {
      assertThat(assertTheDoctorAgrees(proxy.url() + Proxies.PATH + "/"))
          .contains(
              "Upgrade and Connection",
              "Content-Security-Policy",
              "Host header",
              "--trusted-proxy 127.0.0.1",
              "--base-path /games/nes",
              "Accept-Encoding",
              "Anyone can read the metrics");

      Tab tab = visitor();
      tab.page.navigate(
          "http://" + Chromium.LAN_HOST + ":" + proxy.port + Proxies.PATH + "/check.html");
      tab.awaitText("This is plain HTTP");
    }
  }

  @Test
  void aPublicAddressThatLeadsNowhereIsAFault() throws Exception {
    int port = Daemon.freePort();
    restartRelay(
        new RelaySetup()
            .port(port)
            .basePath("/nes")
            .publicUrl(URI.create(url(port) + "games/"))
            .policy(Policy.STANDARD.with(Limit.SILENCE_SECONDS, 2))
            .settings());

    assertThat(assertTheDoctorAgrees(url() + "nes/"))
        .contains("Fix Invite links lead to " + url() + "games/");
  }

  @Test
  void anExportIsCheckedWithTheRelayThatItNames() throws Exception {
    try (FileServer site = new FileServer(folder);
        Daemon coturn = Daemon.coturn(folder, "secret")) {
      int port = Daemon.freePort();
      new Cli("export", folder.resolve("nes"), "--relay", url(port)).assertSucceeds();
      Policy policy = Policy.STANDARD.with(Limit.SILENCE_SECONDS, 2);
      restartRelay(Settings.plain("127.0.0.1", port, policy));
      assertThat(assertTheDoctorAgrees(site.url() + "nes/"))
          .contains("--allow-origin http://localhost:");

      Turn turn = new Turn(List.of("turn:127.0.0.1:" + coturn.port), "secret");
      restartRelay(
          new RelaySetup()
              .port(port)
              .allowedOrigins(List.of(site.url()))
              .policy(policy)
              .turn(turn)
              .settings());
      assertThat(assertTheDoctorAgrees(site.url() + "nes/"))
          .contains("OK WebSockets reach", "OK TURN carries")
          .doesNotContain("Fix ");
    }
  }

  private Tab playTogether(String address) {
    Tab host = visitor().visit(address).openProbe(0);
    String link = host.invite();
    Tab guest = visitor().join(link);

    assertThat(link).startsWith(address + "/#");
    assertInSync(host, guest);
    guest.page.close();
    return host;
  }

  /** Returns the findings, one a line. */
  private String assertTheDoctorAgrees(String address) throws Exception {
    Cli doctor = new Cli("doctor", address);
    Tab tab = visitor();
    tab.page.navigate(address + "check.html");
    String found = String.join("\n", findings(tab));

    assertThat(doctor.status()).isEqualTo(found.contains("Fix ") ? 1 : 0);
    assertThat(doctor.output().replaceAll(" +", " "))
        .isEqualTo(found + "\n" + tab.page.locator("[role=status]").innerText() + "\n");
    return found;
  }

  private static List<String> findings(Tab check) {
    check.page.locator("li").first().waitFor();
    return check.page.locator("li").allTextContents().stream()
        .map(text -> text.replaceFirst("^(OK|Note|Fix)", "$1 "))
        .toList();
  }
}

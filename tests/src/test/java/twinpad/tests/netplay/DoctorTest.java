package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.relay.RelayServer;
import twinpad.relay.Tls;
import twinpad.relay.Turn;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/**
 * {@code twinpad doctor} on set-ups that work and that do not. Its agreement with check.html is in
 * the browser tests.
 */
class DoctorTest {
  private static final Policy BRISK = Policy.STANDARD.with(Limit.SILENCE_SECONDS, 2);

  @TempDir Path folder;
  private RelayServer relay;

  @AfterEach
  void stop() {
    relay.close();
  }

  private String start(
      Policy policy,
      Tls tls,
      String stunHost,
      Turn turn,
      List<String> proxies,
      List<String> metricsReaders)
      throws IOException {
    relay =
        RelayServer.start(
            new RelaySetup()
                .basePath(Proxies.PATH)
                .trustedProxies(proxies)
                .tls(tls)
                .policy(policy)
                .stunHost(stunHost)
                .turn(turn)
                .metricsReaders(metricsReaders)
                .settings());
    return (tls == null ? "http" : "https") + "://127.0.0.1:" + relay.port() + Proxies.PATH;
  }

  private void startBehindProxy() throws IOException {
    start(BRISK, null, null, null, List.of("127.0.0.1"), List.of());
  }

  private static void assertAdvises(Cli doctor, String... advice) throws Exception {
    assertThat(doctor.status()).as(doctor.output() + doctor.errors()).isOne();
    List<String> faults = doctor.output().lines().filter(line -> line.startsWith("Fix")).toList();
    assertThat(faults).hasSameSizeAs(advice);
    for (int i = 0; i < advice.length; i++) {
      assertThat(faults.get(i)).contains(advice[i]);
    }
  }

  @Test
  void aRelayOnThisComputerPassesWithNotes() throws Exception {
    Cli doctor =
        new Cli("doctor", start(BRISK, null, null, null, List.of(), List.of()) + "/#join=abc");

    doctor.assertSucceeds();
    assertThat(doctor.output()).contains("Note  Invite links made here", "OK    STUN answers");
    new Cli("doctor", "example.org").assertFails(2, "looks like http://");
  }

  @Test
  void eachFaultOfACertificateHasItsOwnAdvice() throws Exception {
    Tls tls = Certificates.forAnotherName(folder);
    String url = start(BRISK, tls, null, null, List.of(), List.of());

    assertAdvises(new Cli("doctor", url), "whole chain");
    assertAdvises(new Cli("doctor", url, "--ca", tls.certificates()), "Get one for 127.0.0.1");
    try (Daemon plain = Proxies.nginx(folder, config -> config, relay.port())) {
      assertAdvises(new Cli("doctor", plain.url().replace("http", "https")), "does not speak TLS");
    }
  }

  @Test
  void aWrongPathARelayThatIsDownAndNoServerAtAllAreToldApart() throws Exception {
    startBehindProxy();
    String url;
    try (Daemon proxy = Proxies.nginx(folder, config -> config, relay.port())) {
      url = proxy.url();
      assertAdvises(new Cli("doctor", url + "/games/"), "--base-path");
      relay.close();
      assertAdvises(new Cli("doctor", url + Proxies.PATH), "The proxy cannot reach the relay");
    }
    assertAdvises(new Cli("doctor", url), "Nothing answers");
  }

  @Test
  void aProxyThatDropsTheUpgradeAndTheTypeIsNamed() throws Exception {
    startBehindProxy();
    UnaryOperator<String> edit =
        config ->
            config.replace(
                "proxy_set_header Upgrade $http_upgrade;",
                "proxy_hide_header Content-Type; add_header Content-Type text/plain;");
    try (Daemon proxy = Proxies.nginx(folder, edit, relay.port())) {
      assertAdvises(
          new Cli("doctor", proxy.url() + Proxies.PATH),
          "application/wasm",
          "Upgrade and Connection");
    }
  }

  @Test
  void anImpatientProxyIsNamed() throws Exception {
    start(Policy.STANDARD, null, null, null, List.of("127.0.0.1"), List.of());
    UnaryOperator<String> edit =
        config -> config.replace("proxy_pass", "proxy_read_timeout 2s; proxy_pass");
    try (Daemon proxy = Proxies.nginx(folder, edit, relay.port())) {
      assertAdvises(new Cli("doctor", proxy.url() + Proxies.PATH), "proxy_read_timeout");
    }
  }

  @Test
  void stunOnAnotherAddressAndAWrongTurnSecretAreNamed() throws Exception {
    try (Daemon coturn = Daemon.coturn(folder, "secret")) {
      Turn turn = new Turn(List.of("turn:127.0.0.1:" + coturn.port), "wrong");
      assertAdvises(
          new Cli("doctor", start(BRISK, null, "127.0.0.2", turn, List.of(), List.of())),
          "--stun-host 0.0.0.0",
          "static-auth-secret");
    }
  }

  @Test
  void onlyOneWhoHasTheKeyCanTryTurn() throws Exception {
    try (Daemon coturn = Daemon.coturn(folder, "secret")) {
      String address = "turn:127.0.0.1:" + coturn.port;
      Turn turn = new Turn(List.of(address, address + "?transport=tcp"), "secret");
      String url =
          start(new Policy("sesame", true, BRISK.limits()), null, null, turn, List.of(), List.of());
      Cli stranger = new Cli("doctor", url, "--key", "guess");
      Cli operator = new Cli("doctor", url, "--key", "sesame");

      stranger.assertSucceeds();
      operator.assertSucceeds();
      assertThat(stranger.output()).contains("needs the relay's key");
      assertThat(operator.output().lines())
          .filteredOn(line -> line.startsWith("OK    TURN"))
          .hasSize(2);
      assertThat(Web.get(url + "/servers.json").body()).doesNotContain("credential");
    }
  }

  @Test
  void theProxyFilesHideTheMetricsAlsoForAWholeSite() throws Exception {
    startBehindProxy();
    try (Daemon nginx =
            Proxies.nginx(
                folder,
                config -> config.replace("location /games/nes/", "location /"),
                relay.port());
        Daemon caddy =
            Proxies.caddy(
                folder,
                null,
                config -> config.replace("path /games/nes /games/nes/*", "path *"),
                relay.port())) {
      for (Daemon proxy : List.of(nginx, caddy)) {
        assertThat(Web.get(proxy.url() + "/healthz").body()).isEqualTo("ok\n");
        assertThat(Web.get(proxy.url() + "/metrics").statusCode()).isEqualTo(404);
        assertThat(Web.get(proxy.url() + Proxies.PATH + "/metrics").statusCode()).isEqualTo(404);
      }
    }
  }

  @Test
  void theRelayItselfCanKeepItsMetricsForSomeAddresses() throws Exception {
    String url = start(BRISK, null, null, null, List.of(), List.of("127.0.0.1")) + "/metrics";
    assertThat(Web.get(url).body()).contains("twinpad_players{path=\"turn\"}");
    assertThat(Web.get(url, "X-Forwarded-For", "127.0.0.1").statusCode()).isEqualTo(404);
    relay.close();

    url =
        start(BRISK, null, null, null, List.of("127.0.0.1"), List.of("192.0.2.0/24")) + "/metrics";
    assertThat(Web.get(url).statusCode()).isEqualTo(404);
    assertThat(Web.get(url, "X-Forwarded-For", "192.0.2.7").statusCode()).isEqualTo(200);
  }
}

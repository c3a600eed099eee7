package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.protocol.Protocol;
import twinpad.protocol.Refusal;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/** The relay as its operator meets it. */
class ServerTest {
  @TempDir Path folder;
  private RelayServer relay;
  private String url;

  @AfterEach
  void stop() {
    if (relay != null) {
      relay.close();
    }
  }

  @Test
  void entryPointsAreRevalidatedAndAssetsAreCompressedAndKeptForEver() throws Exception {
    start(null, List.of(), null);

    HttpResponse<String> page = Web.get(url + "/");
    Matcher script = Pattern.compile("assets/\\w+/page/main.js").matcher(page.body());
    assertThat(script.find()).isTrue();
    HttpResponse<String> asset = Web.get(url + "/" + script.group(), "Accept-Encoding", "gzip");

    assertThat(header(page, "Cache-Control")).isEqualTo("no-cache");
    assertThat(header(page, "Content-Security-Policy"))
        .contains("default-src 'self'")
        .doesNotContain("unsafe");
    assertThat(header(page, "X-Content-Type-Options")).isEqualTo("nosniff");
    assertThat(Web.get(url + "/", "If-None-Match", header(page, "ETag")).statusCode())
        .isEqualTo(304);
    assertThat(header(asset, "Cache-Control")).contains("immutable");
    assertThat(header(asset, "Content-Encoding")).isEqualTo("gzip");
    assertThat(header(asset, "Content-Type")).startsWith("text/javascript");
    assertThat(header(Web.get(url + "/assets/gone/page/main.js"), "Cache-Control"))
        .isEqualTo("no-store");
    assertThat(Web.get(url + "/assets/../../cli/version.properties").statusCode()).isIn(400, 404);
  }

  @Test
  void theOperatorsGamesAreListedAndNothingElseInTheFolderIsServed() throws Exception {
    Files.writeString(folder.resolve("Zoë & Co + (E).NES"), "rom");
    Files.writeString(folder.resolve("notes.txt"), "private");
    start(URI.create("https://example.org/games/nes"), List.of(), folder);

    String address = "games/Zo%C3%AB%20%26%20Co%20%2B%20%28E%29.NES";
    assertThat(Web.get(url + "/config.json").body())
        .contains("\"publicUrl\":\"https://example.org/games/nes/\"", address)
        .doesNotContain("notes");
    assertThat(Web.get(url + "/games/nes/" + address).body()).isEqualTo("rom");
    assertThat(Web.get(url + "/games/notes.txt").statusCode()).isEqualTo(404);
  }

  @Test
  void aFolderOfGamesThatHasGoneLeavesTheRestOfTheConfig() throws Exception {
    Path games = Files.createDirectory(folder.resolve("games"));
    start(null, List.of(), games);
    Files.delete(games);

    assertThat(Web.get(url + "/config.json").body()).contains("\"games\":[]", "sendsGames");
  }

  @Test
  void aSocketFromAnotherSitesPageIsRefusedAndNoneIsCompressed() throws Exception {
    start(URI.create("https://example.org"), List.of(), null);

    try (Probe foreign = new Probe(url, Map.of("Origin", "https://example.com"));
        Probe own =
            new Probe(
                url, Map.of("Origin", url, "Sec-WebSocket-Extensions", "permessage-deflate"));
        Probe proxied = new Probe(url, Map.of("Origin", "https://example.org"))) {
      assertThat(foreign.next(Refusal.class).reason()).isEqualTo(Refusal.Reason.ORIGIN);
      assertThat(own.host(2)).isNotEqualTo(proxied.host(2));
      assertThat(own.extensions()).isEmpty();
    }
  }

  @Test
  void aForwardedAddressIsBelievedOnlyFromATrustedProxy() throws Exception {
    String check = "/check.json?page=http://localhost/check.html";
    start(null, List.of("127.0.0.0/8", "10.0.0.1"), null);
    assertThat(Web.get(url + check, "X-Forwarded-For", "192.0.2.1, 192.0.2.7, 10.0.0.1").body())
        .contains("as 192.0.2.7.");
    assertThat(Web.get(url + check, "X-Forwarded-For", "2001:db8:0:1:2:3:4:5").body())
        .contains("as 20010db800000001/64.");
    relay.close();

    start(null, List.of(), null);
    assertThat(Web.get(url + check, "X-Forwarded-For", "192.0.2.7").body())
        .contains("--trusted-proxy 127.0.0.1");
  }

  @Test
  void aMalformedMessageIsNamedAndCounted() throws Exception {
    start(null, List.of(), null);

    try (Probe cutOff = new Probe(url);
        Probe future = new Probe(url)) {
      cutOff.send(new byte[] {1, Protocol.VERSION, 1, 32});
      future.send(new byte[] {1, 99});
      assertThat(cutOff.next(Refusal.class).text()).isEqualTo("A message is cut off.");
      assertThat(future.next(Refusal.class).text()).contains("version 99");
    }

    Cli.await(() -> Web.metric(relay.port(), "twinpad_refusals_total{reason=\"malformed\"}") == 1);
    assertThat(Web.get(url + "/healthz").body()).isEqualTo("ok\n");
  }

  @Test
  void anUnusableSettingIsNamed() throws Exception {
    new Cli("serve", "--limit", "speed=1").assertFails(2, "no limit called speed");
    new Cli("serve", "--limit", "members=1").assertFails(2, "members must be from 2 to 128");
    new Cli("serve", "--public-url", "example.org").assertFails(2, "http:// or https://");
    new Cli("serve", "--trusted-proxy", "proxy").assertFails(2, "an IP address or a CIDR range");
    new Cli("serve", "--games", folder.resolve("none")).assertFails(2, "no folder of games");
    new Cli("serve", "--tls-key", "key.pem").assertFails(2, "go together");
    new Cli("serve", "--base-path", "/a\"b").assertFails(2, "base path");
    new Cli("serve", "--port", 70_000).assertFails(2, "port");
  }

  @Test
  void variablesSetItUpAndSigtermTellsClientsToReconnect() throws Exception {
    Map<String, String> variables =
        Map.of("TWINPAD_BASE_PATH", "nes/", "TWINPAD_NO_GAME_TRANSFER", "true", "TWINPAD_KEY", "");
    try (Daemon server = Daemon.relay(folder, variables);
        Probe host = new Probe(server.url() + "/nes/")) {
      String secret = host.host(2);
      assertThat(Web.get(server.url() + "/nes/config.json").body())
          .contains("\"sendsGames\":false", "\"needsKey\":false");

      server.process.destroy();

      assertThat(host.next(Refusal.class).reason()).isEqualTo(Refusal.Reason.RECONNECT);
      assertThat(server.process.waitFor(30, TimeUnit.SECONDS)).isTrue();
      assertThat(server.output())
          .startsWith("Twinpad is at " + server.url() + "/nes/\n")
          .contains("--host 0.0.0.0")
          .doesNotContain(secret, host.token, "Exception");
    }
  }

  @Test
  void aLoadTestCountsEveryInputAndLeavesNoLobbyBehind() throws Exception {
    relay =
        RelayServer.start(Settings.plain("127.0.0.1", 0, Policy.STANDARD.with(Limit.LOBBIES, 5)));
    url = "http://127.0.0.1:" + relay.port();

    Cli load = new Cli("loadtest", url, "--lobbies", 5, "--seconds", 1, "--warm-up", 0);
    load.assertSucceeds();

    assertThat(load.output())
        .containsPattern("600 due, ([1-9]\\d*) sent, \\1 delivered, 0 lost")
        .contains("p99");
    Cli.await(() -> Web.metric(relay.port(), "twinpad_lobbies") == 0);
    Cli direct =
        new Cli("loadtest", url, "--direct", "--lobbies", 5, "--seconds", 1, "--warm-up", 0);
    direct.assertSucceeds();
    assertThat(direct.output())
        .containsPattern("([1-9]\\d*) sent, \\1 confirmed, 0 lost")
        .contains("of this machine");
    Cli.await(() -> Web.metric(relay.port(), "twinpad_lobbies") == 0);
    assertThat(Web.metric(relay.port(), "twinpad_played_frames_total")).isPositive();
    assertThat(Web.metric(relay.port(), "twinpad_refusals_total")).isZero();
    new Cli("loadtest", url, "--lobbies", 6)
        .assertFails(1, "Lobby 6 could not start. This relay has no room");
  }

  private void start(URI publicUrl, List<String> proxies, Path games) throws IOException {
    relay =
        RelayServer.start(
            new RelaySetup().publicUrl(publicUrl).trustedProxies(proxies).games(games).settings());
    url = "http://127.0.0.1:" + relay.port();
  }

  private static String header(HttpResponse<?> response, String name) {
    return response.headers().firstValue(name).orElse("");
  }

  @Test
  void aRelayWhoseUdpPortIsTakenServesOn() throws Exception {
    int port = Daemon.freePort();
    try (DatagramSocket taken = new DatagramSocket(port, InetAddress.getLoopbackAddress());
        RelayServer relay = RelayServer.start("127.0.0.1", taken.getLocalPort());
        Friends friends = new Friends("http://127.0.0.1:" + relay.port())) {
      friends.assertOneUnbrokenGame();
    }
  }
}

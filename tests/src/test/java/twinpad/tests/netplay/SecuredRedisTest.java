package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.relay.RelayServer;
import twinpad.relay.Tls;
import twinpad.relay.cluster.RedisAddress;

/** A cluster on a Redis with TLS, and with the user that the manual gives. */
class SecuredRedisTest {
  @TempDir Path folder;
  private int plainPort;

  private Daemon redis(Tls tls) throws Exception {
    String user =
        Files.readAllLines(Path.of("../docs/self-hosting.md")).stream()
            .filter(line -> line.startsWith("user twinpad"))
            .findFirst()
            .orElseThrow();
    int port = Daemon.freePort();
    plainPort = Daemon.freePort();
    Path config =
        Files.writeString(
            folder.resolve("redis.conf"),
            "bind 127.0.0.1\nport %d\ntls-port %d\ntls-cert-file %s\ntls-key-file %s\ntls-auth-clients no\nsave \"\"\n%s\n"
                .formatted(
                    plainPort,
                    port,
                    tls.certificates(),
                    tls.key(),
                    user.replace("PASSWORD", "p@ss+word")));
    return new Daemon(folder, port, Map.of(), List.of(Daemon.program("redis-server"), config));
  }

  private static String addressOf(Daemon redis, Tls tls) {
    return "rediss://twinpad:p%40ss+word@127.0.0.1:" + redis.port + "?ca=" + tls.certificates();
  }

  private static RelayServer node(String cluster) throws IOException {
    return RelayServer.start(
        new RelaySetup()
            .basePath(Proxies.PATH)
            .trustedProxies(List.of("127.0.0.1"))
            .cluster(URI.create(cluster))
            .settings());
  }

  @Test
  void twoNodesShareALobbyAndSaySoWhenTheirUserLosesItsChannels() throws Exception {
    Tls tls = Certificates.trusted(folder);
    try (Daemon redis = redis(tls);
        RelayServer first = node(addressOf(redis, tls));
        RelayServer second = node(addressOf(redis, tls));
        Daemon balancer = Proxies.nginx(folder, config -> config, first.port(), second.port())) {
      try (Friends friends = new Friends(balancer.url() + Proxies.PATH)) {
        assertThat(Web.metric(second.port(), "twinpad_connections")).isOne();
        friends.assertOneUnbrokenGame();
      }
      new Cli("doctor", balancer.url() + Proxies.PATH).assertSucceeds();

      Daemon.run(folder, "redis-cli -p " + plainPort + " acl setuser twinpad resetchannels");
      Cli another = new Cli("serve", "--port", 0, "--cluster", addressOf(redis, tls));

      Cli.await(
          () ->
              Web.get("http://127.0.0.1:" + first.port() + "/healthz")
                  .body()
                  .contains("&twinpad:*"));
      assertThat(Web.get("http://127.0.0.1:" + first.port() + "/healthz").statusCode())
          .isEqualTo(503);
      another.assertFails(1, "&twinpad:*");
    }
  }

  @Test
  void aCertificateThatIsUnknownOrForAnotherNameIsRefused() throws Exception {
    Tls tls = Certificates.forAnotherName(folder);
    try (Daemon redis = redis(tls)) {
      new Cli("serve", "--port", 0, "--cluster", addressOf(redis, tls))
          .assertFails(1, "No subject alternative names matching");
      new Cli("serve", "--port", 0, "--cluster", "rediss://127.0.0.1:" + redis.port)
          .assertFails(1, "certification path");
    }
  }

  @Test
  void aNameFromComposeIsAnAddressAndAMalformedOneKeepsItsPassword() throws Exception {
    assertThat(new RedisAddress(URI.create("redis://:secret@my_redis")))
        .hasToString("my_redis:6379");

    Cli malformed = new Cli("serve", "--cluster", "redis://:hunter 2@redis");
    malformed.assertFails(2, "%XX");
    assertThat(malformed.errors()).doesNotContain("hunter");
  }
}

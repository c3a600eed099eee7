package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.protocol.Command;
import twinpad.protocol.Message;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.relay.RelayServer;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

class ClusterTest {
  @TempDir Path folder;
  private final ArrayDeque<AutoCloseable> started = new ArrayDeque<>();
  private Daemon redis;
  private URI cluster;

  @BeforeEach
  void startRedis() throws Exception {
    redis = keep(Daemon.redis(folder, Daemon.freePort()));
    cluster = URI.create("redis://127.0.0.1:" + redis.port);
  }

  @AfterEach
  void stopAll() throws Exception {
    while (!started.isEmpty()) {
      started.pop().close();
    }
  }

  @Test
  void aGameBehindABalancerOutlivesItsOwnerARollingUpgradeAndARestartOfRedis() throws Exception {
    Daemon first =
        keep(
            Daemon.relay(
                folder,
                Map.of("TWINPAD_CLUSTER", cluster.toString(), "TWINPAD_BASE_PATH", Proxies.PATH)));
    RelayServer second = node(0);
    int thirdPort = Daemon.freePort();
    int secondPort = second.port();
    // Without this, nginx would shun a node for ten seconds after one failure.
    UnaryOperator<String> forgiving =
        config -> config.replaceAll("(server 127[^;]+);", "$1 max_fails=0;");
    Daemon balancer = keep(Proxies.nginx(folder, forgiving, first.port, secondPort, thirdPort));
    Friends friends = keep(new Friends(balancer.url() + Proxies.PATH));
    assertThat(Web.metric(first.port, "twinpad_lobbies")).isOne();
    assertThat(Web.metric(secondPort, "twinpad_lobbies")).isZero();
    assertThat(Web.metric(secondPort, "twinpad_connections")).isOne();

    first.close();
    long afterKill = friends.play(5);
    node(thirdPort);
    friends.play(20);
    second.close();
    long afterUpgrade = friends.play(5);
    node(secondPort);
    // Only a socket that passes through Redis depends on it.
    while (Web.metric(secondPort, "twinpad_connections") == 0) {
      friends.reconnectGuest();
    }
    redis.close();
    keep(Daemon.redis(folder, redis.port));
    long afterRedis = friends.play(20);

    System.out.printf(
        "Play was back %d ms after a kill, %d after a stop, %d after Redis.%n",
        afterKill, afterUpgrade, afterRedis);
    friends.assertOneUnbrokenGame();
  }

  @Test
  void aRedisThatHasForgottenALeaseDoesNotGiveTheLobbyASecondOwner() throws Exception {
    RelayServer owner = node(0);
    RelayServer other = node(0);
    String secret = keep(new Probe(urlOf(owner))).host(2);

    redis.close();
    keep(Daemon.redis(folder, redis.port));
    hostOn(other, secret);

    assertThat(
            Web.metric(owner.port(), "twinpad_lobbies")
                + Web.metric(other.port(), "twinpad_lobbies"))
        .isOne();
  }

  @Test
  void anOwnerThatWakesFromAFreezeNoLongerRunsItsLobby() throws Exception {
    RelayServer heir = node(0);
    Daemon owner =
        keep(
            Daemon.relay(
                folder,
                Map.of(
                    "TWINPAD_CLUSTER",
                    cluster.toString(),
                    "TWINPAD_LIMIT",
                    "silence-seconds=3600")));
    Probe stranded = keep(new Probe(owner.url()));
    String secret = stranded.host(2);

    owner.freeze();
    stranded.send(Command.chat("Anyone?"));
    hostOn(heir, secret);
    owner.signal("CONT");

    assertThat(stranded.next(Message.class))
        .isInstanceOfSatisfying(
            Refusal.class,
            refusal -> assertThat(refusal.reason()).isEqualTo(Refusal.Reason.RECONNECT));
    assertThat(Web.metric(heir.port(), "twinpad_lobbies")).isOne();
  }

  @Test
  void aNodeWithoutRedisSaysSo() throws Exception {
    RelayServer node = node(0);

    redis.close();

    Cli.await(() -> Web.get(urlOf(node) + "/healthz").statusCode() == 503);
    Cli refused =
        new Cli("serve", "--port", 0, "--cluster", "redis://:hunter2@127.0.0.1:" + redis.port);
    refused.assertFails(1, "cannot use Redis at 127.0.0.1:" + redis.port);
    assertThat(refused.errors()).doesNotContain("hunter2");
  }

  /** Tries, as a client would, until the node lets it into the lobby or opens it. */
  private void hostOn(RelayServer node, String secret) throws Exception {
    Cli.await(
        () -> {
          Probe probe = keep(new Probe(urlOf(node)));
          probe.askToHost(secret, 2);
          boolean admitted = probe.nextWithin(500) instanceof Roster;
          Thread.sleep(admitted ? 0 : 100);
          return admitted;
        });
  }

  private RelayServer node(int port) throws IOException {
    return keep(
        RelayServer.start(
            new RelaySetup()
                .port(port)
                .basePath(Proxies.PATH)
                .cluster(cluster)
                .policy(Policy.STANDARD.with(Limit.SILENCE_SECONDS, 3600))
                .settings()));
  }

  private static String urlOf(RelayServer node) {
    return "http://127.0.0.1:" + node.port();
  }

  private <T extends AutoCloseable> T keep(T resource) {
    started.push(resource);
    return resource;
  }
}

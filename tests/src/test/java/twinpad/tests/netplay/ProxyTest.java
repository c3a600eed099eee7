package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.protocol.Command;
import twinpad.relay.RelayServer;

/** Sockets through a real nginx that is set up badly. The page's side is in the browser tests. */
class ProxyTest {
  @TempDir Path folder;
  private RelayServer relay;

  @BeforeEach
  void startRelay() throws IOException {
    relay = RelayServer.start(new RelaySetup().basePath(Proxies.PATH).settings());
  }

  @AfterEach
  void stopRelay() {
    relay.close();
  }

  @Test
  void aProxyThatAnswersTheSocketWithHtmlIsNamedWithTheFix() throws Exception {
    try (Daemon proxy = Proxies.nginx(folder, Proxies::answeringTheSocketWithHtml, relay.port())) {
      new Cli("host", Cli.GAME, "--relay", proxy.url() + Proxies.PATH)
          .assertFails(1, "A proxy in front of the relay must pass WebSocket upgrades");
    }
  }

  @Test
  void pingsKeepAPausedGameOpenThroughAProxyThatClosesIdleSockets() throws Exception {
    UnaryOperator<String> impatient =
        config -> config.replace("proxy_pass", "proxy_read_timeout 3s; proxy_pass");
    try (Daemon proxy = Proxies.nginx(folder, impatient, relay.port());
        Friends friends = new Friends(proxy.url() + Proxies.PATH)) {
      friends.assertOneUnbrokenGame();
      try (Probe idle = new Probe(proxy.url() + Proxies.PATH)) {
        friends.playUntil(idle::isClosed);
      }

      friends.host.command(Command.Kind.RESUME);
      friends.play(5);
      assertThat(friends.everLostTouch()).isFalse();
    }
  }
}

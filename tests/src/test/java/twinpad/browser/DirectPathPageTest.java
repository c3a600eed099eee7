package twinpad.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.relay.Turn;
import twinpad.tests.netplay.Daemon;
import twinpad.tests.netplay.RelaySetup;

/** WebRTC between real browsers, with the relay's own STUN and with coturn. */
class DirectPathPageTest extends BrowserTest {
  /** Keeps every connection, so that a test can look at it and break it. */
  private static final String WATCH_CONNECTIONS =
      """
      window.connections = [];
      window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(options) { super({ ...options, iceTransportPolicy: '%s' }); connections.push(this); }
      };""";

  private static final String NO_TRANSFER =
      """
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message, transfer) {
        if (transfer?.[0] instanceof RTCDataChannel) throw new DOMException('', 'DataCloneError');
        postMessage.call(this, message, transfer);
      };""";

  private Tab visitorWith(String script) {
    Tab tab = visitor();
    tab.page.addInitScript(script);
    return tab;
  }

  @Test
  void playMovesToTheDirectPathAndFallsBackWhenItDiesOrIsSwitchedOff() {
    Tab host = visitorWith(WATCH_CONNECTIONS.formatted("all")).visit(url()).openProbe(0);
    Tab guest = visitorWith(NO_TRANSFER).join(host.invite());
    host.awaitPath("direct");
    guest.awaitText("Direct");
    assertThat(
            host.page.evaluate(
                "connections[0].getConfiguration().iceServers.flatMap(({ urls }) => urls)"))
        .isEqualTo(List.of("stun:127.0.0.1:" + relay.port()));

    host.page.evaluate("connections.forEach((connection) => connection.close())");
    guest.awaitPath("relay");
    guest.countTo(1);
    host.awaitCount(1);
    guest.awaitPath("direct");

    guest.flip("Connect directly", false);
    host.awaitPath("relay");
    guest.page.reload();
    assertInSync(host, guest);
    assertThat(guest.page.getByLabel("Connect directly").isChecked()).isFalse();
    assertThat(host.diagnostics().path()).isEqualTo("relay");
    assertThat(host.diagnostics().desyncs()).isZero();
  }

  @Test
  void aFrozenTabComesBackAndPlaysOnDirectlyWhileItIsHidden() throws Exception {
    Tab host = visitor().visit(url()).openProbe(0);
    try (BackgroundTab guest = new BackgroundTab(host.invite(), host)) {
      guest.await(
          "document.querySelector('.curtain:not([hidden]) [data-send=\"together.join\"]').click() ?? true");
      host.awaitPath("direct");
      guest.freeze();
      host.awaitText("is away");
      guest.thaw();
      host.awaitPath("direct");
      host.countTo(1);
      assertThat(host.awaitSharedFrames(120).desyncs()).isZero();
      guest.await("twinpad.diagnostics().then(({ path }) => document.hidden && path === 'direct')");
    }
  }

  @Test
  void fourPlayersConnectToEachOtherAfterAFourScoreIsPluggedInAndTheLockKeepsOutAFifth() {
    Tab host = visitor().visit(url()).openProbe(0);
    String link = host.invite();
    List<Tab> players = new ArrayList<>(List.of(host, phone(360, 560).join(link)));
    host.awaitSharedFrames(1);
    host.countTo(1);
    host.click("Game").page.getByLabel("Plugged in").selectOption("FOUR_SCORE");
    players.get(1).awaitText("with other settings");
    players.add(phone(360, 560).join(link));
    players.add(phone(360, 560).join(link));
    players.forEach(player -> player.awaitPath("direct"));
    players.get(3).awaitCount(1);
    assertThat(players)
        .extracting(player -> player.diagnostics().seat())
        .containsExactlyInAnyOrder(0, 1, 2, 3);
    assertInSync(host, players.get(3));

    host.click("Together").flip("Lock the lobby", true);
    Tab fifth = visitor().visit(link);
    fifth.awaitText("The lobby is locked");
    assertThat(fifth.button("Just watch").isVisible()).isFalse();
  }

  @Test
  void whereOnlyTurnGetsThroughCoturnCarriesTheInputs(@TempDir Path folder) throws Exception {
    try (Daemon coturn = Daemon.coturn(folder, "sesame")) {
      Turn turn = new Turn(List.of("turn:127.0.0.1:" + coturn.port), "sesame");
      restartRelay(new RelaySetup().turn(turn).settings());
      Tab host = visitorWith(WATCH_CONNECTIONS.formatted("relay")).visit(url()).openProbe(0);
      Tab guest = visitor().join(host.invite());
      host.awaitPath("turn");
      guest.awaitPath("turn");
      assertInSync(host, guest);
    }
  }

  @Test
  void withoutWebRtcTheGameKeepsToTheRelay() {
    Tab host = visitor().visit(url()).openProbe(0);
    Tab guest = visitorWith("delete window.RTCPeerConnection;").join(host.invite());
    assertInSync(host, guest);
    assertThat(host.diagnostics().path()).isEqualTo("relay");
  }
}

package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.junit.jupiter.api.Test;
import twinpad.bytes.Bytes;
import twinpad.protocol.Message;
import twinpad.protocol.Notice;
import twinpad.protocol.Parcel;
import twinpad.protocol.Position;
import twinpad.protocol.Protocol;
import twinpad.protocol.Refusal;
import twinpad.protocol.Transfer;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/** Clients past the relay's limits, beside a game that must not notice them. */
class NeighboursTest {
  private static final int GAME_KIB = 12 * 1024;

  private String url;

  @Test
  void aFloodAStalledReaderAndAnOversizedTransferLeaveAnotherLobbyAlone() throws Exception {
    // With silence allowed, only the length of its queue can end the stalled reader.
    Policy policy =
        Policy.STANDARD.with(Limit.SILENCE_SECONDS, 3600).with(Limit.TRANSFER_KIB, GAME_KIB);
    ExecutorService threads = Executors.newCachedThreadPool();
    try (RelayServer relay = RelayServer.start(Settings.plain("127.0.0.1", 0, policy))) {
      url = "http://127.0.0.1:" + relay.port();
      try (Friends friends = new Friends(url)) {
        List<Future<String>> outcomes =
            Stream.<Callable<String>>of(this::flood, this::stall, this::oversize)
                .map(threads::submit)
                .toList();
        friends.playUntil(() -> outcomes.stream().allMatch(Future::isDone));
        friends.play(20);

        assertThat(outcomes.get(0).get()).contains("faster than this relay allows");
        assertThat(outcomes.get(1).get()).isEqualTo("Player 2 is away.");
        assertThat(outcomes.get(2).get()).contains("more than " + GAME_KIB + " KiB");
        assertThat(Web.metric(relay.port(), "twinpad_refusals_total{reason=\"slow_reader\"}"))
            .isOne();
        assertThat(friends.everLostTouch()).isFalse();
        friends.assertOneUnbrokenGame();
        Cli.await(() -> Web.metric(relay.port(), "twinpad_transfer_bytes") == 0);
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private String flood() throws Exception {
    try (Probe flooder = new Probe(url)) {
      flooder.host(2);
      try {
        for (int i = 0; i < 20_000; i++) {
          flooder.send(new Message.Ping(i, 0, 0));
        }
      } catch (WebsocketNotConnectedException refused) {
        // The refusal has arrived before the flood's end.
      }
      return flooder.next(Refusal.class).text();
    }
  }

  /** Asks for a large game and acknowledges its chunks, but reads none of them. */
  private String stall() throws Exception {
    try (Probe host = new Probe(url);
        Probe reader = new Probe(url)) {
      reader.join(host.host(2), false);
      host.send(new Message.Standing(Position.NONE));
      reader.send(new Transfer.Request(Transfer.Kind.GAME, 0));
      reader.stopReading();
      host.upload(
          new Parcel(new byte[GAME_KIB * 1024], 0, 0),
          Transfer.Kind.GAME,
          host.next(Transfer.Request.class).epoch());
      host.drain();
      for (int length = 0;
          length < GAME_KIB * 1024 && reader.isOpen();
          length += 4 * Protocol.CHUNK_BYTES) {
        reader.send(new Transfer.Received(Transfer.Kind.GAME, length));
      }
      return host.next(Notice.class).sentence();
    }
  }

  private String oversize() throws Exception {
    try (Probe sender = new Probe(url)) {
      sender.host(2);
      sender.send(
          new Transfer.Header(Transfer.Kind.LOAD, 0, 1 << 30, Bytes.copyOf(new byte[32]), 0, 0));
      String answer = sender.next(Notice.class).text();
      sender.send(new byte[33 * 1024]);
      assertThat(sender.closeCode()).isEqualTo(CloseFrame.TOOBIG);
      return answer;
    }
  }
}

package twinpad.browser;

import java.net.URI;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.handshake.ServerHandshake;
import twinpad.bytes.BadInputException;
import twinpad.machine.GameId;
import twinpad.machine.Machine;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.netplay.InviteLink;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Platform;
import twinpad.netplay.Player;
import twinpad.netplay.Surroundings;
import twinpad.state.Snapshot;

/** A member of a lobby on the JVM, which also replays the confirmed inputs on a second machine. */
final class JvmPeer implements Platform, Player {
  final Map<Integer, String> replayedHashes = new HashMap<>();

  /** The frame after which this peer's RAM goes wrong. */
  int corruptFrame = -1;

  private final Queue<Runnable> events = new ConcurrentLinkedQueue<>();
  private final URI address;
  private final NetplayClient client;
  private WebSocketClient socket;
  private final Machine replay;

  JvmPeer(String link, NesGame game, boolean watching) throws BadInputException {
    address = URI.create(InviteLink.socketOf(link));
    replay = game.powerOn();
    Surroundings surroundings = new Surroundings(this, this, NesGame::open, "JVM");
    client = NetplayClient.join(surroundings, InviteLink.secretOf(link), watching);
  }

  /** Takes in what has arrived, and returns the frame that the replay has reached. */
  int follow() {
    while (!events.isEmpty()) {
      events.remove().run();
    }
    client.tick();
    return replay.frame();
  }

  boolean admitted() {
    follow();
    return !client.view().members().isEmpty();
  }

  String ownHash(int frame) {
    return Snapshot.format(client.recentHashes().get(frame));
  }

  @Override
  public void advanced(Machine machine) {
    if (machine.frame() == corruptFrame) {
      ((Nes) machine).poke(0x7F0, 0x5A);
    }
  }

  @Override
  public void anchored(Machine start) {
    Snapshot.of(start).restore(replay);
  }

  @Override
  public void confirmed(int frame, long input, long hash) {
    replay.advance(input, false);
    replayedHashes.put(replay.frame(), Snapshot.format(Snapshot.of(replay).hash()));
  }

  @Override
  public int controls(int frame) {
    return 0;
  }

  @Override
  public void findGame(GameId id, String title) {
    try {
      client.provideGame(replay.game());
    } catch (BadInputException otherGame) {
      throw new AssertionError(otherGame);
    }
  }

  @Override
  public double now() {
    return System.nanoTime() / 1e6;
  }

  @Override
  public byte[] randomBytes(int count) {
    return SecureRandom.getSeed(count);
  }

  @Override
  public void connect() {
    socket =
        new WebSocketClient(address) {
          @Override
          public void onOpen(ServerHandshake handshake) {
            events.add(client::opened);
          }

          @Override
          public void onMessage(ByteBuffer buffer) {
            byte[] message = new byte[buffer.remaining()];
            buffer.get(message);
            events.add(() -> client.received(message));
          }

          @Override
          public void onMessage(String text) {}

          @Override
          public void onClose(int code, String reason, boolean remote) {
            events.add(client::closed);
          }

          @Override
          public void onError(Exception error) {}
        };
    socket.connect();
  }

  @Override
  public void send(byte[] message) {
    try {
      socket.send(message);
    } catch (WebsocketNotConnectedException closing) {
      // The close event is on its way, and the client then reconnects.
    }
  }

  @Override
  public void disconnect() {
    socket.close();
  }
}

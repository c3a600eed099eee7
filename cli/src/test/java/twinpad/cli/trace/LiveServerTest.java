package twinpad.cli.trace;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.handshake.ServerHandshake;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Shell;
import twinpad.cli.io.Outputs;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;

@Timeout(60)
class LiveServerTest {
  private final LiveServer server =
      LiveServer.start(0, List.of("https://relay.example/nes/#join=x"));

  LiveServerTest() throws Exception {}

  @AfterEach
  void stop() {
    server.finish();
  }

  @Test
  void aViewerWhoComesLateGetsTheVeryBytesOfTheFile(@TempDir Path folder) throws Exception {
    Shell shell = new Shell(folder);
    Nes nes = NesGame.open("", shell.read("game.nes")).powerOn();
    Viewer viewer = new Viewer(server.getPort());
    try (Tracing tracing =
        new Tracing(
            shell.path("trace"),
            false,
            new Outputs(new PrintWriter(Writer.nullWriter())),
            server)) {
      tracing.writer().start(0, nes);
      viewer.connectBlocking();
      viewer.fed.await();
      tracing.writer().frame(1, 2, 3, () -> nes);
    }
    viewer.closed.await();
    assertThat(viewer.received.toByteArray()).isEqualTo(shell.read("trace"));
  }

  @Test
  void onlyPagesOfThisMachineAndOfNamedSitesMayConnect() throws IOException {
    assertThat(server.getAddress().getAddress().isLoopbackAddress()).isTrue();
    for (String origin :
        List.of("http://localhost:8080", "http://[::1]", "https://relay.example")) {
      assertThat(answerTo(origin)).as(origin).contains("101");
    }
    for (String origin :
        List.of(
            "https://other.example",
            "http://relay.example",
            "http://localhost.other.example",
            "null")) {
      assertThat(answerTo(origin)).as(origin).doesNotContain("101");
    }
  }

  @Test
  void aViewerThatNeverReadsHoldsNothingUpAndIsDropped() throws Exception {
    try (Socket stuck = handshake("http://localhost")) {
      assertThat(stuck.getInputStream().read()).isPositive();
      while (server.getConnections().isEmpty()) {
        Thread.sleep(5);
      }
      while (!server.getConnections().isEmpty()) {
        server.add(new byte[1 << 20]);
        Thread.sleep(5);
      }
      // It ends, where an open stream would wait for more.
      stuck.getInputStream().transferTo(OutputStream.nullOutputStream());
    }
  }

  @Test
  void aPortInUseIsNamed() {
    assertThatThrownBy(() -> LiveServer.start(server.getPort(), List.of()))
        .hasMessageContaining("cannot listen on port " + server.getPort());
  }

  private String answerTo(String origin) throws IOException {
    try (Socket socket = handshake(origin)) {
      return String.valueOf(
          new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine());
    }
  }

  private Socket handshake(String origin) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.getPort());
    String request =
        """
        GET / HTTP/1.1
        Host: 127.0.0.1
        Upgrade: websocket
        Connection: Upgrade
        Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==
        Sec-WebSocket-Version: 13
        Origin: %s

        """
            .formatted(origin);
    socket.getOutputStream().write(request.replace("\n", "\r\n").getBytes(US_ASCII));
    return socket;
  }

  private static final class Viewer extends WebSocketClient {
    final ByteArrayOutputStream received = new ByteArrayOutputStream();
    final CountDownLatch fed = new CountDownLatch(1);
    final CountDownLatch closed = new CountDownLatch(1);

    Viewer(int port) {
      super(URI.create("ws://127.0.0.1:" + port + "/"));
    }

    @Override
    public void onMessage(ByteBuffer message) {
      byte[] bytes = new byte[message.remaining()];
      message.get(bytes);
      received.writeBytes(bytes);
      fed.countDown();
    }

    @Override
    public void onMessage(String unexpected) {}

    @Override
    public void onOpen(ServerHandshake handshake) {}

    @Override
    public void onClose(int code, String reason, boolean remote) {
      closed.countDown();
    }

    @Override
    public void onError(Exception error) {}
  }
}

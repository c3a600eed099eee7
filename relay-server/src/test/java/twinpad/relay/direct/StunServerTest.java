package twinpad.relay.direct;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StunServerTest {
  /** The header of the sample request in RFC 5769, without its attributes. */
  private static final String TRANSACTION = "2112a442" + "b7e7a701bc34d686fa87dfae";

  private static final String REQUEST = "00010000" + TRANSACTION;

  private final AtomicLong clock = new AtomicLong();
  private StunServer server;
  private DatagramSocket client;

  @BeforeEach
  void start() throws IOException {
    server = new StunServer("127.0.0.1", 0, clock::get);
    client = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    client.connect(InetAddress.getLoopbackAddress(), server.port());
    client.setSoTimeout(30_000);
  }

  @AfterEach
  void stop() {
    client.close();
    server.close();
  }

  private void send(String hex) throws IOException {
    byte[] bytes = HexFormat.of().parseHex(hex);
    client.send(new DatagramPacket(bytes, bytes.length));
  }

  private String receive() throws IOException {
    DatagramPacket answer = new DatagramPacket(new byte[100], 100);
    client.receive(answer);
    return HexFormat.of().formatHex(answer.getData(), 0, answer.getLength());
  }

  @Test
  void onlyABindingRequestIsAnsweredAndWithNothingButItsSendersAddress() throws IOException {
    String other = "2112a442" + "0".repeat(24);
    for (String nonsense :
        List.of("", "0001", "01010000" + other, "00010004" + other, "00010000" + "0".repeat(32))) {
      send(nonsense);
    }
    send(REQUEST);
    String port = "%04x".formatted(client.getLocalPort() ^ 0x2112);
    assertThat(receive()).isEqualTo("0101000c" + TRANSACTION + "002000080001" + port + "5e12a443");
  }

  @Test
  void oneAddressGetsOnlySoManyAnswersInASecond() throws IOException {
    for (int i = 0; i < StunServer.PER_ADDRESS; i++) {
      send(REQUEST);
      receive();
    }
    send(REQUEST);
    client.setSoTimeout(200);
    assertThatThrownBy(this::receive).isInstanceOf(SocketTimeoutException.class);
    clock.addAndGet(1000);
    client.setSoTimeout(30_000);
    send(REQUEST);
    assertThat(receive()).startsWith("0101");
  }
}

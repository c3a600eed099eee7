package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.handshake.ServerHandshake;
import twinpad.bytes.Bytes;
import twinpad.netplay.InviteLink;
import twinpad.protocol.Hello;
import twinpad.protocol.Listing;
import twinpad.protocol.Message;
import twinpad.protocol.Parcel;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Receiving;
import twinpad.protocol.Roster;
import twinpad.protocol.Sending;
import twinpad.protocol.Transfer;

/** A Java-WebSocket client that sends exactly the messages that a test gives it. */
final class Probe extends WebSocketClient implements AutoCloseable {
  private static final Random RANDOM = new Random(1);

  final String token = newSecret();
  private final BlockingQueue<Message> inbox = new LinkedBlockingQueue<>();
  private final CompletableFuture<Integer> closeCode = new CompletableFuture<>();
  private volatile CountDownLatch reading = new CountDownLatch(0);
  private volatile String extensions;

  Probe(String pageUrl) throws InterruptedException {
    this(pageUrl, Map.of());
  }

  Probe(String pageUrl, Map<String, String> headers) throws InterruptedException {
    super(URI.create(InviteLink.socketOf(pageUrl)), headers);
    setTcpNoDelay(true);
    setDaemon(true);
    // A socket that is refused at once may have closed again by now.
    assertThat(connectBlocking() || extensions != null).as("upgraded").isTrue();
  }

  static String newSecret() {
    return "%016x%016x".formatted(RANDOM.nextLong(), RANDOM.nextLong());
  }

  /** Opens a lobby, and returns its secret. */
  String host(int players) throws InterruptedException {
    String secret = newSecret();
    askToHost(secret, players);
    next(Roster.class);
    return secret;
  }

  void askToHost(String secret, int players) {
    Listing game = new Listing(Bytes.copyOf(new byte[33]), "Toy");
    send(
        new Hello(
            1,
            secret,
            token,
            "Host",
            false,
            Roster.opening(game, Roster.Entry.of(token, "Host", 0), players, players, true, "")));
  }

  void join(String secret, boolean watching) throws InterruptedException {
    send(new Hello(1, secret, token, "", watching, null));
    next(Roster.class);
  }

  void send(Message message) {
    send(Protocol.encode(message));
  }

  /** The next message of this type, skipping others. */
  <T extends Message> T next(Class<T> type) throws InterruptedException {
    return next(type, message -> true);
  }

  <T extends Message> T next(Class<T> type, Predicate<T> test) throws InterruptedException {
    while (true) {
      Message message = inbox.poll(30, TimeUnit.SECONDS);
      assertThat(message).as("a %s", type.getSimpleName()).isNotNull();
      if (type.isInstance(message) && test.test(type.cast(message))) {
        return type.cast(message);
      }
    }
  }

  /** The next message, or null if none comes in this time. */
  Message nextWithin(int millis) throws InterruptedException {
    return inbox.poll(millis, TimeUnit.MILLISECONDS);
  }

  /** All that arrives before the answer to a ping, by when the relay has read all that was sent. */
  List<Message> drain() throws InterruptedException {
    send(new Message.Ping(0, 0, 10));
    List<Message> messages = new ArrayList<>();
    for (Message message = next(Message.class);
        !(message instanceof Message.Pong);
        message = next(Message.class)) {
      messages.add(message);
    }
    return messages;
  }

  void upload(Parcel parcel, Transfer.Kind kind, int epoch) throws InterruptedException {
    Sending sending = new Sending(parcel, kind, epoch, this::send);
    while (!sending.done()) {
      sending.received(next(Transfer.Received.class).length());
    }
  }

  /** Takes a state, and returns the acknowledgement that would be right for it. */
  Message.Ready download(Parcel expected) throws InterruptedException, ProtocolException {
    Transfer.Header header = next(Transfer.Header.class);
    Receiving receiving = new Receiving(header, this::send);
    Parcel parcel = null;
    while (parcel == null) {
      parcel = receiving.add(next(Transfer.Chunk.class));
    }
    assertThat(parcel.content()).isEqualTo(expected.content());
    return new Message.Ready(header.epoch(), header.frame(), header.hash());
  }

  /** Stops reading from the socket, as a hung client does. */
  void stopReading() {
    reading = new CountDownLatch(1);
  }

  int closeCode() throws Exception {
    return closeCode.get(30, TimeUnit.SECONDS);
  }

  String extensions() {
    return extensions;
  }

  @Override
  public void close() {
    reading.countDown();
    super.close();
  }

  @Override
  public void onOpen(ServerHandshake handshake) {
    extensions = handshake.getFieldValue("Sec-WebSocket-Extensions");
  }

  @Override
  public void onMessage(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    try {
      reading.await();
      inbox.add(Protocol.decode(bytes));
    } catch (ProtocolException | InterruptedException failure) {
      throw new AssertionError(failure);
    }
  }

  @Override
  public void onMessage(String text) {
    throw new AssertionError("The relay sent text: " + text);
  }

  @Override
  public void onClose(int code, String reason, boolean remote) {
    closeCode.complete(code);
  }

  @Override
  public void onError(Exception error) {
    // The close that follows is what tests look at.
  }
}

package twinpad.relay.direct;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers STUN binding requests (RFC 8489), which tell a browser its address as others see it. An
 * answer has 32 bytes, or 44 for IPv6, against at least 20, so a forged sender gains little by it.
 */
public final class StunServer implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(StunServer.class);
  private static final int HEADER_BYTES = 20;
  private static final int MOST_BYTES = 548;
  private static final short BINDING_REQUEST = 0x0001;
  private static final short BINDING_SUCCESS = 0x0101;
  private static final short XOR_MAPPED_ADDRESS = 0x0020;
  private static final int MAGIC_COOKIE = 0x2112A442;

  /** Answers in a second. A class of thirty behind one address needs about 100 at its start. */
  static final int PER_ADDRESS = 200;

  private static final int IN_ALL = 5000;

  private final DatagramSocket socket;
  private final LongSupplier clock;
  private final Map<InetAddress, Integer> answered = new HashMap<>();
  private int answeredInAll;
  private long second;

  /** The clock counts milliseconds. */
  public StunServer(String host, int port, LongSupplier clock) throws IOException {
    this.clock = clock;
    socket = new DatagramSocket(new InetSocketAddress(host, port));
    Thread thread = new Thread(this::serve, "stun");
    thread.setDaemon(true);
    thread.start();
  }

  public int port() {
    return socket.getLocalPort();
  }

  @Override
  public void close() {
    socket.close();
  }

  private void serve() {
    byte[] buffer = new byte[MOST_BYTES];
    while (!socket.isClosed()) {
      try {
        DatagramPacket request = new DatagramPacket(buffer, buffer.length);
        socket.receive(request);
        if (isBindingRequest(ByteBuffer.wrap(buffer, 0, request.getLength()))
            && mayAnswer(request.getAddress())) {
          byte[] answer = answer(buffer, request.getAddress().getAddress(), request.getPort());
          socket.send(new DatagramPacket(answer, answer.length, request.getSocketAddress()));
        }
      } catch (IOException closedOrUnreachable) {
        LOG.debug("A STUN request went unanswered.", closedOrUnreachable);
      }
    }
  }

  private static boolean isBindingRequest(ByteBuffer in) {
    int length = in.remaining();
    return length >= HEADER_BYTES
        && in.getShort() == BINDING_REQUEST
        && in.getShort() == length - HEADER_BYTES
        && in.getInt() == MAGIC_COOKIE;
  }

  /** The counts start anew each second, so forged senders cannot fill the memory. */
  private boolean mayAnswer(InetAddress sender) {
    long now = clock.getAsLong() / 1000;
    if (now != second) {
      second = now;
      answered.clear();
      answeredInAll = 0;
    }
    boolean allowed =
        answeredInAll < IN_ALL && answered.merge(sender, 1, Integer::sum) <= PER_ADDRESS;
    answeredInAll += allowed ? 1 : 0;
    return allowed;
  }

  private static byte[] answer(byte[] request, byte[] address, int port) {
    int valueBytes = 4 + address.length;
    ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + 4 + valueBytes);
    out.putShort(BINDING_SUCCESS).putShort((short) (4 + valueBytes)).put(request, 4, 16);
    out.putShort(XOR_MAPPED_ADDRESS).putShort((short) valueBytes);
    out.putShort((short) (address.length == 4 ? 1 : 2))
        .putShort((short) (port ^ (MAGIC_COOKIE >> 16)));
    // The mask is the cookie and then the transaction's id, as they stand in the request.
    for (int i = 0; i < address.length; i++) {
      out.put((byte) (address[i] ^ request[4 + i]));
    }
    return out.array();
  }
}

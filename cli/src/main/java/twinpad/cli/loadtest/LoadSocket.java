package twinpad.cli.loadtest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.enums.HandshakeState;
import org.java_websocket.enums.Role;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.handshake.HandshakeImpl1Client;
import org.java_websocket.handshake.ServerHandshake;
import twinpad.protocol.Message;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;

/**
 * A WebSocket on a shared selector. Java-WebSocket only does the handshake: its client takes two
 * threads for each socket, and its framing costs as much as the relay's whole work.
 */
final class LoadSocket implements Closeable {
  private static final int HANDSHAKE_BYTES = 4096;

  private static final int FINAL_BINARY = 0x82;
  private static final int MASKED = 0x80;
  private static final int LONGER = 126;

  /**
   * More than the relay's largest message. One thread runs all sockets, so they share the buffers.
   */
  static final int BUFFER_BYTES = 64 * 1024;

  private final ByteBuffer scratch;

  /** The start of a frame whose rest has not arrived. */
  private byte[] unfinished = new byte[0];

  private final Draft draft = new Draft_6455();
  private final SocketChannel channel;

  /** Connects and upgrades, blocking, then registers {@code owner} for reading. */
  LoadSocket(URI address, Selector selector, Object owner, ByteBuffer scratch) throws IOException {
    this.scratch = scratch;
    channel = SocketChannel.open();
    try {
      channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
      channel
          .socket()
          .connect(
              new InetSocketAddress(
                  address.getHost(), address.getPort() < 0 ? 80 : address.getPort()),
              10_000);
      channel.socket().setSoTimeout(10_000);
      upgrade(address);
      channel.configureBlocking(false).register(selector, SelectionKey.OP_READ, owner);
    } catch (IOException | InvalidDataException failure) {
      channel.close();
      throw new IOException(
          "cannot open a socket to " + address + ": " + failure.getMessage(), failure);
    }
  }

  /** Sends them in one write. */
  void send(List<Message> messages) throws IOException {
    scratch.clear();
    for (Message message : messages) {
      byte[] payload = Protocol.encode(message);
      scratch.put((byte) FINAL_BINARY).put((byte) (MASKED | Math.min(payload.length, LONGER)));
      if (payload.length >= LONGER) {
        scratch.putShort((short) payload.length);
      }
      int mask = ThreadLocalRandom.current().nextInt();
      for (int i = 0; i < payload.length; i++) {
        payload[i] ^= (byte) (mask >> (24 - 8 * (i & 3)));
      }
      scratch.putInt(mask).put(payload);
    }
    channel.write(scratch.flip());
    if (scratch.hasRemaining()) {
      throw new IOException("The relay has stopped reading.");
    }
  }

  List<Message> read() throws IOException, ProtocolException {
    if (channel.read(scratch.clear().put(unfinished)) < 0) {
      throw new IOException("The relay closed a connection.");
    }
    List<Message> messages = new ArrayList<>();
    scratch.flip();
    while (scratch.remaining() >= 2) {
      int start = scratch.position();
      int kind = scratch.get() & 0xFF;
      int length = scratch.get();
      if (length == LONGER) {
        length = scratch.remaining() < 2 ? Integer.MAX_VALUE : scratch.getShort() & 0xFFFF;
      } else if (length < 0 || length > LONGER) {
        throw new IOException("It did not answer as a relay does.");
      }
      if (length > scratch.remaining()) {
        scratch.position(start);
        break;
      }
      byte[] payload = new byte[length];
      scratch.get(payload);
      if (kind == FINAL_BINARY) {
        messages.add(Protocol.decode(payload));
      }
    }
    unfinished = new byte[scratch.remaining()];
    scratch.get(unfinished);
    return messages;
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private void upgrade(URI address) throws IOException, InvalidDataException {
    draft.setParseMode(Role.CLIENT);
    HandshakeImpl1Client request = new HandshakeImpl1Client();
    request.setResourceDescriptor(address.getRawPath());
    request.put("Host", address.getRawAuthority());
    for (ByteBuffer part :
        draft.createHandshake(draft.postProcessHandshakeRequestAsClient(request))) {
      channel.write(part);
    }
    // A byte at a time, because a refusal may follow the empty line at once.
    InputStream in = channel.socket().getInputStream();
    StringBuilder response = new StringBuilder();
    while (response.lastIndexOf("\r\n\r\n") < 0) {
      int next = in.read();
      if (next < 0 || response.length() == HANDSHAKE_BYTES) {
        throw new IOException("It did not answer as a relay does.");
      }
      response.append((char) next);
    }
    ServerHandshake answer =
        (ServerHandshake) draft.translateHandshake(UTF_8.encode(response.toString()));
    if (draft.acceptHandshakeAsClient(request, answer) != HandshakeState.MATCHED) {
      throw new IOException("It did not upgrade to a WebSocket.");
    }
  }
}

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
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.enums.HandshakeState;
import org.java_websocket.enums.Opcode;
import org.java_websocket.enums.Role;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.framing.Framedata;
import org.java_websocket.handshake.HandshakeImpl1Client;
import org.java_websocket.handshake.ServerHandshake;
import twinpad.protocol.Message;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;

/**
 * Java-WebSocket's framing on a shared selector. Its own client takes two threads for each socket,
 * and thousands of those would measure the scheduler in place of the relay.
 */
final class LoadSocket implements Closeable {
  private static final int HANDSHAKE_BYTES = 4096;

  private final Draft draft = new Draft_6455();
  private final SocketChannel channel;

  /** Connects and upgrades, blocking, then registers {@code owner} for reading. */
  LoadSocket(URI address, Selector selector, Object owner) throws IOException {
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

  void send(Message message) throws IOException {
    ByteBuffer frame =
        draft.createBinaryFrame(
            draft.createFrames(ByteBuffer.wrap(Protocol.encode(message)), true).get(0));
    channel.write(frame);
    if (frame.hasRemaining()) {
      throw new IOException("The relay has stopped reading.");
    }
  }

  List<Message> read(ByteBuffer scratch) throws IOException {
    if (channel.read(scratch.clear()) < 0) {
      throw new IOException("The relay closed a connection.");
    }
    try {
      List<Message> messages = new ArrayList<>();
      for (Framedata frame : draft.translateFrame(scratch.flip())) {
        if (frame.getOpcode() == Opcode.BINARY) {
          byte[] bytes = new byte[frame.getPayloadData().remaining()];
          frame.getPayloadData().get(bytes);
          messages.add(Protocol.decode(bytes));
        }
      }
      return messages;
    } catch (InvalidDataException | ProtocolException malformed) {
      throw new IOException(malformed.getMessage(), malformed);
    }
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

package twinpad.tests.netplay;

import io.javalin.Javalin;
import io.javalin.websocket.WsBinaryMessageContext;
import io.javalin.websocket.WsContext;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import twinpad.protocol.Hello;
import twinpad.protocol.Message;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;

/** The least that Javalin can do for a load test: pair two sockets, then copy bytes across. */
final class BareForwarder {
  private static final Map<String, WsContext> HOSTS = new ConcurrentHashMap<>();
  private static final String PEER = "peer";

  private BareForwarder() {}

  public static void main(String[] arguments) {
    Javalin.create(
            config ->
                config.routes.ws(
                    "/socket", socket -> socket.onBinaryMessage(BareForwarder::receive)))
        .start("127.0.0.1", Integer.parseInt(arguments[0]));
  }

  private static void receive(WsBinaryMessageContext context) throws ProtocolException {
    byte[] message = new byte[context.data().remaining()];
    context.data().get(message);
    WsContext peer = context.attribute(PEER);
    if (peer != null) {
      peer.send(ByteBuffer.wrap(message));
    } else if (Protocol.decode(message) instanceof Hello hello) {
      pair(context, hello);
    }
  }

  private static void pair(WsContext context, Hello hello) {
    WsContext host = HOSTS.putIfAbsent(hello.secret(), context);
    if (host == null) {
      send(context, hello.memory());
    } else {
      host.attribute(PEER, context);
      context.attribute(PEER, host);
      send(host, new Message.Epoch(1, 0, 0b11, 0));
      send(context, new Message.Epoch(1, 0, 0b11, 1));
    }
  }

  private static void send(WsContext context, Message message) {
    context.send(ByteBuffer.wrap(Protocol.encode(message)));
  }
}

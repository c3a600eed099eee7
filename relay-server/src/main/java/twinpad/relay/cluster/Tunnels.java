package twinpad.relay.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import twinpad.relay.lobby.connection.Inbox;
import twinpad.relay.lobby.connection.Link;

/** Carries sockets to and from other nodes. A tunnel that may have lost anything is closed. */
final class Tunnels {
  private final String node;
  private final Post post;
  private final SecureRandom random = new SecureRandom();
  private final Map<Long, End> ends = new ConcurrentHashMap<>();

  Tunnels(String node, Post post) {
    this.node = node;
    this.post = post;
  }

  /** Passes a client of this node through to the owner of its lobby. */
  Inbox open(String owner, Link client) {
    End end = new End(random.nextLong(), owner, client.address());
    end.deliver = client::send;
    end.hangUp = client::close;
    ends.put(end.id, end);
    end.publish(NodeMessage.OPEN, (node + " " + client.address()).getBytes(UTF_8));
    return end;
  }

  void receive(NodeMessage envelope, Function<Link, Inbox> lobbies) {
    if (envelope.kind() == NodeMessage.OPEN) {
      String[] origin = new String(envelope.content(), UTF_8).split(" ", 2);
      End end = new End(envelope.tunnel(), origin[0], origin[1]);
      end.received = 1;
      ends.put(end.id, end);
      Inbox inbox = lobbies.apply(end);
      end.deliver = inbox::receive;
      end.hangUp = inbox::closed;
      return;
    }
    End end = ends.get(envelope.tunnel());
    if (end != null
        && envelope.kind() == NodeMessage.MESSAGE
        && envelope.count() == end.received++) {
      end.deliver.accept(envelope.content());
    } else if (end != null) {
      end.fail();
    }
  }

  void failAll() {
    ends.values().forEach(End::fail);
  }

  /** One end of a tunnel: an inbox on the client's node, and a link on the owner's. */
  private final class End implements Link, Inbox {
    final long id;
    private final String peer;
    private final String address;
    volatile Consumer<byte[]> deliver = message -> {};
    volatile Runnable hangUp = () -> {};
    int received;
    private int sent;

    End(long id, String peer, String address) {
      this.id = id;
      this.peer = peer;
      this.address = address;
    }

    @Override
    public String address() {
      return address;
    }

    @Override
    public void send(byte[] message) {
      publish(NodeMessage.MESSAGE, message);
    }

    @Override
    public void receive(byte[] message) {
      send(message);
    }

    @Override
    public void close() {
      if (ends.remove(id, this)) {
        publish(NodeMessage.CLOSE, new byte[0]);
      }
    }

    @Override
    public void closed() {
      close();
    }

    void fail() {
      close();
      hangUp.run();
    }

    synchronized void publish(byte kind, byte[] payload) {
      post.send(
          peer, new NodeMessage(kind, id, sent++, ByteBuffer.wrap(payload)).toBytes(), this::fail);
    }
  }
}

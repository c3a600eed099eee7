package twinpad.tests.netplay;

import java.util.Arrays;
import twinpad.bytes.BadInputException;
import twinpad.netplay.Channel;
import twinpad.netplay.NetplayClient;
import twinpad.protocol.Datagram;

/** One peer's direct way out to the others. Like UDP it loses, doubles and reorders packets. */
final class Shortcut {
  double delay = 10;
  double jitter;
  double loss;
  double doubling;

  double signalMillis = 5;
  int channelsOpened;
  long bytesSent;

  private final World world;
  private final Peer peer;
  private double deadUntil;
  private double liesUntil;

  Shortcut(World world, Peer peer) {
    this.world = world;
    this.peer = peer;
  }

  /** Nothing gets out for a while. What the others send still comes in. */
  void die(double millis) {
    deadUntil = world.now() + millis;
  }

  /** For a while, the packets say something else than the relay is told, or are nonsense. */
  void lie(double millis) {
    liesUntil = world.now() + millis;
  }

  Channel open(boolean offers, Channel.Listener listener) {
    channelsOpened++;
    End end = new End(listener);
    if (offers) {
      end.introduce();
    }
    return end;
  }

  private byte[] falsified(byte[] packet) {
    if (world.random.nextInt(10) == 0) {
      packet[world.random.nextInt(packet.length)] = (byte) world.random.nextInt();
      return packet;
    }
    try {
      Datagram datagram = new Datagram();
      datagram.read(packet);
      Arrays.setAll(datagram.controls, frame -> world.random.nextInt());
      return datagram.toBytes();
    } catch (BadInputException malformed) {
      throw new AssertionError(malformed);
    }
  }

  /** Its signal is its number among the world's channels. */
  final class End implements Channel {
    private final Channel.Listener listener;
    private final NetplayClient client = peer.client;
    private End other;
    private boolean introduced;
    private boolean closed;

    private End(Channel.Listener listener) {
      this.listener = listener;
    }

    @Override
    public void signal(String text) {
      other = world.channels.get(Integer.parseInt(text));
      if (!introduced) {
        introduce();
      }
    }

    @Override
    public void send(byte[] packet) {
      End receiver = other;
      if (receiver == null || world.now() < deadUntil) {
        return;
      }
      bytesSent += packet.length;
      byte[] sent = world.now() < liesUntil ? falsified(packet.clone()) : packet.clone();
      int copies =
          world.random.nextDouble() < loss ? 0 : world.random.nextDouble() < doubling ? 2 : 1;
      for (; copies > 0; copies--) {
        world.after(
            delay + jitter * (2 * world.random.nextDouble() - 1), () -> receiver.deliver(sent));
      }
    }

    @Override
    public void close() {
      closed = true;
    }

    private void introduce() {
      introduced = true;
      String number = String.valueOf(world.channels.size());
      world.channels.add(this);
      world.after(signalMillis, () -> tell(() -> listener.signalled(number)));
    }

    private void deliver(byte[] packet) {
      tell(() -> listener.received(packet));
    }

    private void tell(Runnable event) {
      if (!closed && peer.isAwake() && peer.client == client) {
        event.run();
      }
    }
  }
}

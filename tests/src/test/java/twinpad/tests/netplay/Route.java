package twinpad.tests.netplay;

import twinpad.relay.lobby.connection.Inbox;
import twinpad.relay.lobby.connection.Link;

/** One peer's way to the relay. Like TCP it delays and stalls, but never reorders. */
final class Route {
  /** What WebSocket adds to each short message from a client. */
  private static final int FRAME_BYTES = 6;

  private final World world;
  String address;
  private double delay = 10;
  private double jitter;
  private double stalledUntil;
  private double downUntil;
  private Pipe pipe;

  long bytesSent;
  int messagesSent;
  int messagesReceived;

  Route(World world, String address) {
    this.world = world;
    this.address = address;
  }

  /** Each message takes {@code delay} on average, and up to {@code jitter} more or less. */
  void shape(double delay, double jitter) {
    this.delay = delay;
    this.jitter = jitter;
  }

  /** Holds everything back, then delivers it in a burst. */
  void stall(double millis) {
    stalledUntil = Math.max(stalledUntil, world.now() + millis);
  }

  /** Loses everything for a while, and tells neither end. */
  void cut(double millis) {
    downUntil = Math.max(downUntil, world.now() + millis);
    if (pipe != null) {
      pipe.broken = true;
    }
  }

  /** Breaks the socket so that both ends hear of it. */
  void reset() {
    Pipe lost = pipe;
    if (lost != null) {
      lost.broken = true;
      world.after(delay, lost::closeBothEnds);
    }
  }

  void open(Peer peer) {
    Pipe opening = new Pipe(peer);
    pipe = opening;
    opening.broken = world.now() < downUntil;
    opening.up(
        () -> {
          if (world.relay == null) {
            opening.close();
          } else {
            opening.down(peer.client::opened);
            opening.inbox = world.relay.connect(opening);
          }
        });
  }

  void send(byte[] message) {
    Pipe current = pipe;
    messagesSent++;
    bytesSent += message.length + FRAME_BYTES;
    current.up(() -> current.inbox.receive(message));
  }

  void hangUp() {
    Pipe current = pipe;
    pipe = null;
    if (current != null) {
      current.up(current::closeRelayEnd);
    }
  }

  private final class Pipe implements Link {
    private final Peer peer;
    private Inbox inbox;
    private boolean broken;
    private double lastUp;
    private double lastDown;

    Pipe(Peer peer) {
      this.peer = peer;
    }

    @Override
    public String address() {
      return address;
    }

    @Override
    public void send(byte[] message) {
      messagesReceived++;
      down(() -> peer.deliver(message));
    }

    @Override
    public void close() {
      down(peer.client::closed);
    }

    void closeRelayEnd() {
      if (inbox != null) {
        inbox.closed();
      }
    }

    void closeBothEnds() {
      closeRelayEnd();
      if (equals(pipe)) {
        peer.client.closed();
      }
    }

    void up(Runnable arrival) {
      lastUp = carry(lastUp, arrival);
    }

    void down(Runnable arrival) {
      lastDown =
          carry(
              lastDown,
              () -> {
                if (equals(pipe)) {
                  arrival.run();
                }
              });
    }

    private double carry(double previous, Runnable arrival) {
      double way = Math.max(0.1, delay + jitter * (2 * world.random.nextDouble() - 1));
      double time = Math.max(previous, Math.max(world.now(), stalledUntil) + way);
      world.at(
          time,
          () -> {
            if (!broken) {
              arrival.run();
            }
          });
      return time;
    }
  }
}

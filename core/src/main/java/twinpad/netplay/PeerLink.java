package twinpad.netplay;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.protocol.Datagram;
import twinpad.protocol.InputPath;
import twinpad.protocol.Signal;

/**
 * The direct path to one other player: sets it up, times it, and sets it up again when it dies. Of
 * the two, the one with the higher id asks for each connection, and the other makes the offer.
 */
final class PeerLink implements Channel.Listener {
  /** Unanswered for this long, the path no longer counts. */
  private static final int SILENCE_MILLIS = 1000;

  /** After this much silence, a connection is given up for a new one. */
  private static final int DEAD_MILLIS = 4000;

  /** A request is repeated this often, since the peer may agree only later. */
  private static final int ASK_MILLIS = 2500;

  /** For a connection to come up. It doubles with each failure, as UDP may be blocked for good. */
  private static final int SETUP_MILLIS = 10_000;

  private static final int MOST_DOUBLINGS = 3;

  /** Without a new input, a packet goes out this often: if the peer lacks some, and if not. */
  private static final int REPEAT_MILLIS = 25;

  private static final int HEARTBEAT_MILLIS = 200;

  private static final int SAMPLE_MILLIS = 250;

  /** An acknowledgement that is later than this, beyond the round trip, puts the path in doubt. */
  private static final int LATE_MILLIS = 50;

  /**
   * Longer than the silence that ends a path, so that one which has died is not trusted in between.
   */
  private static final int DOUBT_MILLIS = SILENCE_MILLIS + 500;

  private static final double NEVER = Double.NEGATIVE_INFINITY;

  final String id;
  final RoundTrip roundTrip = new RoundTrip();
  int seat;

  private final boolean asks;
  private final Platform platform;
  private final RelayLink relay;
  private final GameSync sync;
  private @Nullable Channel channel;
  private int attempt;
  private int failures;
  private boolean viaTurn;
  private double askAt = NEVER;
  private double giveUpAt = NEVER;
  private double answeredAt = NEVER;
  private double sampledAt = NEVER;
  private double receivedAt = NEVER;
  private double sentAt = NEVER;
  private int sentEnd;
  private int theirStamp;
  private double doubtedAt = NEVER;
  private final Datagram ours = new Datagram();
  private final Datagram theirs = new Datagram();

  PeerLink(String id, boolean asks, Platform platform, RelayLink relay, GameSync sync) {
    this.id = id;
    this.asks = asks;
    this.platform = platform;
    this.relay = relay;
    this.sync = sync;
    attempt = platform.randomBytes(1)[0] & 0xFF;
  }

  /** It counts as direct only while packets get through both ways. */
  InputPath path() {
    if (platform.now() - answeredAt > SILENCE_MILLIS) {
      return InputPath.RELAY;
    }
    return viaTurn ? InputPath.TURN : InputPath.DIRECT;
  }

  /** Whether the peer is sure to have this player's inputs without the relay. */
  boolean acknowledges(SharedGame game) {
    double now = platform.now();
    if (game.unacknowledgedMillis(theirs) > roundTrip.withJitter() + LATE_MILLIS) {
      doubtedAt = now;
    }
    return now - doubtedAt > DOUBT_MILLIS && path() != InputPath.RELAY;
  }

  /** Sends what is due. Call it also whenever there is a new input. */
  void tick() {
    double now = platform.now();
    if (asks && now >= giveUpAt) {
      close();
      attempt = (attempt + 1) & 0xFF;
      giveUpAt = now + setupMillis();
      failures++;
      askAt = now;
    }
    if (asks && channel == null && now >= askAt) {
      askAt = now + ASK_MILLIS;
      signalled("");
    }
    if (channel != null) {
      send(channel, now);
    }
  }

  void receive(Signal signal) {
    boolean request = signal.text().isEmpty();
    // A slow device is asked again before it has made its offer, and must not start over.
    if (request && !asks && (channel == null || signal.attempt() != attempt)) {
      close();
      attempt = signal.attempt();
      channel = platform.openChannel(signal.servers(), true, this);
    } else if (!request && signal.attempt() == attempt) {
      if (asks && channel == null) {
        channel = platform.openChannel(signal.servers(), false, this);
        giveUpAt = Math.max(giveUpAt, platform.now() + SETUP_MILLIS);
      }
      if (channel != null) {
        channel.signal(signal.text());
      }
    }
  }

  void close() {
    if (channel != null) {
      channel.close();
    }
    channel = null;
    answeredAt = NEVER;
  }

  @Override
  public void signalled(String text) {
    relay.send(new Signal(id, attempt, text, ""));
  }

  @Override
  public void routed(boolean turn) {
    viaTurn = turn;
  }

  @Override
  public void received(byte[] packet) {
    try {
      theirs.read(packet);
    } catch (BadInputException malformed) {
      return; // The relay brings the same inputs.
    }
    double now = platform.now();
    receivedAt = now;
    theirStamp = theirs.stamp;
    if (theirs.echo != Datagram.NO_ECHO) {
      answered(stamp(now - theirs.echo), now);
    }
    SharedGame game = sync.shared();
    if (game != null && theirs.seat == seat) {
      game.hear(theirs);
    }
  }

  private int setupMillis() {
    return SETUP_MILLIS << Math.min(failures, MOST_DOUBLINGS);
  }

  private void answered(int millis, double now) {
    answeredAt = now;
    giveUpAt = now + DEAD_MILLIS;
    failures = 0;
    if (now - sampledAt >= SAMPLE_MILLIS) {
      sampledAt = now;
      // Rounding can put the echo of a very short trip ahead of the clock.
      roundTrip.add(millis < Datagram.STAMPS / 2 ? millis : 0);
    }
  }

  private void send(Channel open, double now) {
    SharedGame game = sync.shared();
    ours.dropInputs();
    if (game != null) {
      game.fill(ours, seat, theirs);
    }
    int end = ours.frame + ours.count;
    if (end != sentEnd || now - sentAt >= (ours.count > 0 ? REPEAT_MILLIS : HEARTBEAT_MILLIS)) {
      sentEnd = end;
      sentAt = now;
      double held = now - receivedAt;
      ours.stamp = stamp(now);
      ours.echo = held > SILENCE_MILLIS ? Datagram.NO_ECHO : stamp(theirStamp + held);
      open.send(ours.toBytes());
    }
  }

  private static int stamp(double millis) {
    return (int) (long) millis & (Datagram.STAMPS - 1);
  }
}

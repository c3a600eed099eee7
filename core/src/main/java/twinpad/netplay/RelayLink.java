package twinpad.netplay;

import twinpad.bytes.ByteWriter;
import twinpad.bytes.ReusedArrays;
import twinpad.protocol.Hello;
import twinpad.protocol.Message;

/** Keeps a socket to the relay: pings it, notices its silence, and opens another when it fails. */
final class RelayLink {
  private static final int PING_INTERVAL = 500;
  private static final int SILENCE_LIMIT = 4000;
  private static final int FIRST_RETRY = 125;

  /** Short, because play should be back within seconds of a relay's return. */
  private static final int LONGEST_RETRY = 1000;

  final Latency latency = new Latency();

  /** The present socket leads to a relay of protocol 2. */
  boolean takesBatches;

  private final Platform platform;
  private final ByteWriter out = new ByteWriter();
  private final ReusedArrays arrays = new ReusedArrays();
  private State state = State.DOWN;
  private double retryAt;
  private double lastHeard;
  private double lastPing;
  private int failures;

  private enum State {
    DOWN,
    OPENING,
    OPEN,
    STOPPED
  }

  RelayLink(Platform platform) {
    this.platform = platform;
    retryAt = platform.now();
  }

  /** Connections that have failed since the relay last let this client in. */
  int failures() {
    return failures;
  }

  void admitted() {
    failures = 0;
  }

  void opened(Hello hello) {
    state = State.OPEN;
    takesBatches = false;
    heard();
    send(hello);
    ping();
  }

  void heard() {
    lastHeard = platform.now();
  }

  void send(Message message) {
    if (state == State.OPEN) {
      message.write(out.clear());
      platform.sendBorrowed(arrays.copyOf(out));
    }
  }

  boolean silent() {
    return hasSocket() && platform.now() - lastHeard > SILENCE_LIMIT;
  }

  void tick() {
    if (state == State.DOWN && platform.now() >= retryAt) {
      state = State.OPENING;
      heard();
      platform.connect();
    } else if (state == State.OPEN && platform.now() - lastPing >= PING_INTERVAL) {
      ping();
    }
  }

  /** Gives up the socket, and tries again after a pause that differs from other clients'. */
  void retryLater() {
    stop();
    state = State.DOWN;
    int pause = Math.min(LONGEST_RETRY, FIRST_RETRY << Math.min(failures++, 8));
    retryAt = platform.now() + pause + (platform.randomBytes(1)[0] & 0x7F);
  }

  void stop() {
    if (hasSocket()) {
      platform.disconnect();
    }
    state = State.STOPPED;
  }

  private boolean hasSocket() {
    return state == State.OPENING || state == State.OPEN;
  }

  private void ping() {
    lastPing = platform.now();
    send(latency.probe(lastPing));
  }
}

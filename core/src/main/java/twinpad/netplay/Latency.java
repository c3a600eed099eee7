package twinpad.netplay;

import java.util.List;
import twinpad.protocol.Message;
import twinpad.protocol.Protocol;

/** Measures the network and the device, and chooses the input delay from them. */
final class Latency {
  static final int MAX_DELAY = 4;

  /** Frames that a player runs past the others' inputs before it holds. */
  static final int MAX_PREDICTION = 10;

  /** The part of a frame's time that re-running may take. */
  private static final double RERUN_SHARE = 0.7;

  /** The wanted delay must be this far from the present one, so that it does not flutter. */
  private static final double HYSTERESIS = 0.7;

  /** The delay rises at once, but falls only after so many pings in a row have allowed it. */
  private static final int CALM_PINGS = 6;

  private final RoundTrip toRelay = new RoundTrip();
  private List<Integer> seatPings = List.of();
  private int calmPings;
  private int slowestDepth = MAX_PREDICTION;
  private double frameLoad;
  private int delay;

  int ping() {
    return toRelay.typical();
  }

  int pingOf(int seat) {
    return seat >= 0 && seat < seatPings.size() ? seatPings.get(seat) : 0;
  }

  int delay() {
    return delay;
  }

  Message.Ping probe(double now) {
    int depth = (int) Math.min(MAX_PREDICTION, RERUN_SHARE / Math.max(frameLoad, 0.01));
    return new Message.Ping((int) (long) now, ping(), depth);
  }

  void answered(Message.Pong pong, double now) {
    toRelay.add(Math.max(0, (int) (long) now - pong.time()));
    seatPings = pong.roundTrips();
    slowestDepth = pong.depth();
  }

  /** A frame took this part of its time to run. */
  void frameTook(double share) {
    frameLoad += (share - frameLoad) / 64;
  }

  /** Delay hides half of the way to the farthest peer, and all that a device could not re-run. */
  void adapt(int peerSeats, DirectPaths direct, double period) {
    int farthest = 0;
    for (int seat = 0; seat < Protocol.MAX_SEATS; seat++) {
      if (((peerSeats >> seat) & 1) != 0) {
        RoundTrip shortcut = direct.roundTripTo(seat);
        int relayed = toRelay.withJitter() + pingOf(seat);
        farthest =
            Math.max(
                farthest, shortcut == null ? relayed : Math.min(relayed, shortcut.withJitter()));
      }
    }
    double frames = farthest / 2.0 / period;
    double wanted = Math.min(MAX_DELAY, Math.max(frames / 2, frames - slowestDepth));
    calmPings = wanted < delay - HYSTERESIS ? calmPings + 1 : 0;
    if (wanted > delay + HYSTERESIS) {
      delay++;
    } else if (calmPings >= CALM_PINGS) {
      delay--;
    }
  }
}

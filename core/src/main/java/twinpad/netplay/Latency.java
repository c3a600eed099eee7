package twinpad.netplay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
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

  private final ArrayDeque<Integer> samples = new ArrayDeque<>();
  private List<Integer> seatPings = List.of();
  private int ping;
  private int slowestDepth = MAX_PREDICTION;
  private double frameLoad;
  private int delay;

  int ping() {
    return ping;
  }

  int pingOf(int seat) {
    return seat >= 0 && seat < seatPings.size() ? seatPings.get(seat) : 0;
  }

  int delay() {
    return delay;
  }

  Message.Ping probe(double now) {
    int depth = (int) Math.min(MAX_PREDICTION, RERUN_SHARE / Math.max(frameLoad, 0.01));
    return new Message.Ping((int) (long) now, ping, depth);
  }

  void answered(Message.Pong pong, double now) {
    samples.addLast(Math.max(0, (int) (long) now - pong.time()));
    if (samples.size() > 5) {
      samples.removeFirst();
    }
    // The median, because the answers to pings sent during a stall say nothing of the path.
    List<Integer> sorted = new ArrayList<>(samples);
    Collections.sort(sorted);
    ping = sorted.get((sorted.size() - 1) / 2);
    seatPings = pong.roundTrips();
    slowestDepth = pong.depth();
  }

  /** A frame took this part of its time to run. */
  void frameTook(double share) {
    frameLoad += (share - frameLoad) / 64;
  }

  /** Delay hides half of the way to the farthest peer, and all that a device could not re-run. */
  void adapt(int peerSeats, double period) {
    int farthest = 0;
    for (int seat = 0; seat < Protocol.MAX_SEATS; seat++) {
      if (((peerSeats >> seat) & 1) != 0) {
        farthest = Math.max(farthest, ping + pingOf(seat));
      }
    }
    double frames = farthest / 2.0 / period;
    double wanted = Math.min(MAX_DELAY, Math.max(frames / 2, frames - slowestDepth));
    if (Math.abs(wanted - delay) > HYSTERESIS) {
      delay += wanted > delay ? 1 : -1;
    }
  }
}

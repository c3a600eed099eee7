package twinpad.netplay;

import java.util.Arrays;
import twinpad.protocol.Protocol;

/**
 * Says when frames are due. A player who runs further ahead of the others' inputs than they do of
 * its own takes more than its share of the rollbacks, so it slows a little and they speed up.
 */
final class Pacer {
  /** Neither seen nor heard, and ten times the drift of a bad clock. */
  private static final double MAX_CORRECTION = 0.02;

  private static final double CORRECTION_PER_FRAME = 0.005;
  private static final double SMOOTHING = 1.0 / 32;

  /** After a longer hiccup the game goes on from where it was, and does not race. */
  private static final int MAX_OWED = 6;

  private static final int LEAD_UNITS = 8;

  private final double period;
  private final double[] peerLeads = new double[Protocol.MAX_SEATS];
  private int peerSeats;
  private double lead;
  private double owed;
  private double last;

  Pacer(double framesPerSecond, double now) {
    period = 1000 / framesPerSecond;
    last = now;
  }

  double period() {
    return period;
  }

  void meet(int seats) {
    peerSeats = seats;
    Arrays.fill(peerLeads, lead);
  }

  /** Adds the time since the last call. */
  void elapse(double now) {
    owed = Math.min(owed + (now - last) * speed() / period, MAX_OWED);
    last = now;
  }

  boolean due() {
    return owed >= 1;
  }

  double untilDue(double now) {
    // While held, only a message can help: look again soon, but do not spin.
    return due() ? period / 4 : Math.max(0, (1 - owed) * period / speed() - (now - last));
  }

  void ran() {
    owed--;
  }

  /** The due frame cannot run. Returns the frames' worth of time that this has lost. */
  double hold() {
    double lost = Math.max(0, owed - 1);
    owed -= lost;
    return lost;
  }

  void measureLead(int frames) {
    lead += (frames - lead) * SMOOTHING;
  }

  /** The lead as it is sent: a signed byte. */
  int reportedLead() {
    return Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, (int) (lead * LEAD_UNITS)));
  }

  void peerReported(int seat, int reportedLead) {
    peerLeads[seat] = (double) reportedLead / LEAD_UNITS;
  }

  private double speed() {
    double excess = 0;
    for (int seat = 0; seat < peerLeads.length; seat++) {
      if (((peerSeats >> seat) & 1) != 0) {
        excess += (lead - peerLeads[seat]) / Integer.bitCount(peerSeats);
      }
    }
    return 1 - Math.max(-MAX_CORRECTION, Math.min(MAX_CORRECTION, excess * CORRECTION_PER_FRAME));
  }
}

package twinpad.netplay;

import java.util.Arrays;
import twinpad.protocol.ControlLog;
import twinpad.protocol.Protocol;

/**
 * Each seat's controls as far as they are known by any path. What has come directly counts only
 * until the relay has given its own version of that frame.
 */
final class KnownInputs {
  /** Frames kept beyond the confirmed one. An honest peer stops long before. */
  private static final int AHEAD = 128;

  private final ControlLog relayed;
  private final int[] direct = new int[Protocol.MAX_SEATS * AHEAD];

  /** For each seat, the frame after the last one that came directly. */
  private final int[] directEnd = new int[Protocol.MAX_SEATS];

  KnownInputs(ControlLog relayed) {
    this.relayed = relayed;
  }

  /** An epoch begins, and voids all that the relay has not confirmed. */
  void restart() {
    Arrays.fill(directEnd, 0);
  }

  /** The seat's controls are known before this frame. */
  int known(int seat) {
    return Math.max(directEnd[seat], relayed.known(seat));
  }

  /** The first frame that is not known of some live seat but {@code ownSeat}. */
  int heard(int ownSeat) {
    int heard = Integer.MAX_VALUE;
    for (int seat = 0; seat < Protocol.MAX_SEATS; seat++) {
      if (seat != ownSeat && relayed.isLive(seat)) {
        heard = Math.min(heard, known(seat));
      }
    }
    return heard;
  }

  /** Takes controls that came directly, if they are the next that the seat lacks. */
  void add(int seat, int frame, int controls) {
    if (relayed.isLive(seat) && frame == known(seat) && frame - relayed.confirmed() < AHEAD) {
      direct[slot(seat, frame)] = controls;
      directEnd[seat] = frame + 1;
    }
  }

  /** The seat's controls or, where they are not known, the guess that they stay the same. */
  int controls(int seat, int frame) {
    int last = Math.min(frame, directEnd[seat] - 1);
    return last >= relayed.known(seat) ? direct[slot(seat, last)] : relayed.controls(seat, frame);
  }

  private static int slot(int seat, int frame) {
    return seat * AHEAD + (frame & (AHEAD - 1));
  }
}

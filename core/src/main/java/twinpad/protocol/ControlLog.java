package twinpad.protocol;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Each seat's controls for the most recent frames, as the relay and every client keep them. A live
 * seat's controls arrive in order; any other seat holds nothing.
 */
public final class ControlLog {
  private static final int CAPACITY = 2048;

  /** How far past the confirmed frame a seat may send. Clients stop long before. */
  private static final int MAX_AHEAD = 128;

  /** How many confirmed frames are kept: 32 seconds, more than a transfer may take. */
  public static final int TAIL = CAPACITY - MAX_AHEAD;

  // A seat's ring is made on its first press, since most lobbies use two.
  private final int[] @Nullable [] rings = new int[Protocol.MAX_SEATS][];
  private final int[] known = new int[Protocol.MAX_SEATS];
  private final int first;
  private int confirmed;
  private int liveSeats;

  public ControlLog(int frame) {
    first = frame;
    confirmed = frame;
    Arrays.fill(known, frame);
  }

  /** Every seat's controls are final before this frame. */
  public int confirmed() {
    return confirmed;
  }

  /** The seat's controls have arrived before this frame. */
  public int known(int seat) {
    return known[seat];
  }

  public int liveSeats() {
    return liveSeats;
  }

  public boolean isLive(int seat) {
    return ((liveSeats >> seat) & 1) != 0;
  }

  /** Whether someone who stands at this frame can catch up from here. */
  public boolean reaches(int frame) {
    return frame <= confirmed && holds(frame);
  }

  /** Whether this frame is recent enough to be kept. */
  public boolean holds(int frame) {
    return frame >= first && frame >= confirmed - TAIL;
  }

  /** Starts an epoch: forgets all that is not confirmed, except what {@code keptSeat} sent. */
  public void restart(int seats, int keptSeat) {
    liveSeats = seats;
    for (int seat = 0; seat < known.length; seat++) {
      if (seat != keptSeat) {
        known[seat] = confirmed;
      }
    }
  }

  /** Whether the seat's controls for this frame are the next that may arrive. */
  public boolean expects(int seat, int frame) {
    return isLive(seat) && frame == known[seat] && frame - confirmed < MAX_AHEAD;
  }

  public void add(int seat, int frame, int controls) throws ProtocolException {
    if (!expects(seat, frame)) {
      throw outOfOrder();
    }
    add(seat, controls);
  }

  /** Adds the seat's next controls. */
  public void add(int seat, int controls) {
    set(seat, known[seat]++, controls);
  }

  /** The first frame that some live seat but {@code ignoredSeat} has not sent. */
  public int heard(int ignoredSeat) {
    int heard = Integer.MAX_VALUE;
    for (int seat = 0; seat < known.length; seat++) {
      if (seat != ignoredSeat && isLive(seat)) {
        heard = Math.min(heard, known[seat]);
      }
    }
    return heard;
  }

  public void confirm(int frame) throws ProtocolException {
    if (frame > confirmed && (liveSeats == 0 || frame > heard(Protocol.NO_SEAT))) {
      throw outOfOrder();
    }
    for (; confirmed < frame; confirmed++) {
      for (int seat = 0; seat < known.length; seat++) {
        if (!isLive(seat)) {
          add(seat, 0);
        }
      }
    }
  }

  /** The seat's controls or, where they have not arrived, the guess that they stay the same. */
  public int controls(int seat, int frame) {
    int[] ring = rings[seat];
    if (ring == null || (frame >= known[seat] && !isLive(seat))) {
      return 0;
    }
    return ring[Math.min(frame, known[seat] - 1) & (CAPACITY - 1)];
  }

  /** As many of the confirmed frames from {@code frame} on as fit in one message. */
  public Log slice(int frame, int hashFrame, long hash) {
    List<Log.Run> runs = new ArrayList<>();
    int end = Math.min(confirmed, frame + Log.MAX_FRAMES);
    for (int start = frame, next = frame + 1; start < end; next++) {
      if (next == end || changesAt(next)) {
        List<Integer> controls = new ArrayList<>();
        for (int seat = 0; seat < known.length; seat++) {
          controls.add(controls(seat, start));
        }
        runs.add(new Log.Run(next - start, controls));
        start = next;
      }
    }
    return new Log(frame, runs, hashFrame, hash);
  }

  public void append(Log log) throws ProtocolException {
    if (log.frame() != confirmed) {
      throw outOfOrder();
    }
    for (Log.Run run : log.runs()) {
      for (int left = run.frames(); left > 0; left--) {
        for (int seat = 0; seat < known.length; seat++) {
          set(seat, confirmed, run.controls().get(seat));
          known[seat] = Math.max(known[seat], confirmed + 1);
        }
        confirmed++;
      }
    }
  }

  private boolean changesAt(int frame) {
    for (int seat = 0; seat < known.length; seat++) {
      if (controls(seat, frame) != controls(seat, frame - 1)) {
        return true;
      }
    }
    return false;
  }

  private void set(int seat, int frame, int controls) {
    int[] ring = rings[seat];
    if (ring == null) {
      if (controls == 0) {
        return;
      }
      ring = new int[CAPACITY];
      rings[seat] = ring;
    }
    ring[frame & (CAPACITY - 1)] = controls;
  }

  private static ProtocolException outOfOrder() {
    return new ProtocolException(Refusal.Reason.MALFORMED, "An input arrived out of order.");
  }
}

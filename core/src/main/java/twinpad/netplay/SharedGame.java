package twinpad.netplay;

import java.util.Arrays;
import twinpad.protocol.ControlLog;
import twinpad.protocol.Input;
import twinpad.protocol.Log;
import twinpad.protocol.Message;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;

/** Plays a replica in real time: sends the player's controls, takes in the others', keeps pace. */
final class SharedGame {
  /** A spectator this far behind skips ahead, to a cushion that rides out the relay's batches. */
  private static final int SPECTATOR_LAG = 30;

  private static final int SPECTATOR_CUSHION = 6;

  /** Blind frames in one tick, so that a long catch-up does not starve the socket. */
  private static final int CATCH_UP_BATCH = 240;

  /** Hashes are sent one with each input. Past this backlog, some frames go without. */
  private static final int HASH_BACKLOG = 4;

  final Replica replica;
  private final Rollback rollback;
  private final History history;
  private final ControlLog controls;
  private final Pacer pacer;
  private final Surroundings surroundings;
  private final RelayLink link;
  private final Tally tally;

  /** For each seat, the relay's inputs before this frame have been taken already. */
  private final int[] overheard = new int[Protocol.MAX_SEATS];

  private int epoch;
  private int seat = Protocol.NO_SEAT;
  private int hashSent;
  private boolean mismatchReported;
  private boolean pictureStale = true;

  SharedGame(Replica replica, Surroundings surroundings, RelayLink link, Tally tally) {
    this.replica = replica;
    this.rollback = replica.rollback;
    this.history = replica.history;
    this.controls = new ControlLog(history.frame());
    this.pacer = new Pacer(replica.game().framesPerSecond(), surroundings.platform().now());
    this.surroundings = surroundings;
    this.link = link;
    this.tally = tally;
    replica.tally = tally;
  }

  void begin(Message.Epoch next) throws ProtocolException {
    if (next.frame() != controls.confirmed()
        || (next.ownSeat() >= 0 && ((next.liveSeats() >> next.ownSeat()) & 1) == 0)) {
      throw new ProtocolException(Refusal.Reason.MALFORMED, "An epoch does not fit the game.");
    }
    epoch = next.number();
    restart(next.liveSeats(), next.ownSeat());
    // A player who keeps its seat keeps its presses too, so others come and go without a jolt.
    for (int frame = next.frame(); seat >= 0 && frame < controls.known(seat); frame++) {
      send(frame);
    }
  }

  /** Stands still on the last confirmed frame. */
  void halt() {
    restart(0, Protocol.NO_SEAT);
    catchUp();
  }

  void receive(Input input) throws ProtocolException {
    if (input.epoch() == epoch) {
      if (input.frame() >= overheard[input.seat()]) {
        controls.add(input.seat(), input.frame(), input.controls());
      }
      controls.confirm(input.confirmed());
      pacer.peerReported(input.seat(), input.lead());
      replica.claim(input.seat(), input.hashFrame(), input.hash());
    }
  }

  /** Takes what a neighbour has sent in this epoch, ahead of the relay's copy. */
  void overhear(SharedGame neighbour) {
    int from = neighbour.seat;
    if (neighbour.epoch != epoch || seat < 0 || from < 0 || from == seat) {
      return;
    }
    ControlLog theirs = neighbour.controls;
    for (int frame = controls.known(from);
        frame < theirs.known(from) && theirs.holds(frame) && controls.expects(from, frame);
        frame++) {
      controls.add(from, theirs.controls(from, frame));
      overheard[from] = frame + 1;
    }
  }

  void receive(Log log) throws ProtocolException {
    if (log.end() - history.frame() > ControlLog.TAIL) {
      catchUp();
    }
    controls.append(log);
    // A player that is catching up might be shown its own earlier hash, which proves nothing.
    if (seat < 0 && controls.liveSeats() != 0) {
      replica.claim(Protocol.NO_SEAT, log.hashFrame(), log.hash());
    }
  }

  void adaptDelay() {
    link.latency.adapt(peerSeats(), pacer.period());
  }

  double untilNextFrame() {
    return pacer.untilDue(surroundings.platform().now());
  }

  /** Runs what is due, and says whether there is a new picture. */
  boolean tick() {
    pacer.elapse(surroundings.platform().now());
    settle();
    int behind = controls.confirmed() - rollback.frame();
    boolean halted = controls.liveSeats() == 0;
    if (halted || (seat >= 0 && behind > Latency.MAX_DELAY + 1)) {
      skip(Math.min(behind, CATCH_UP_BATCH));
    } else if (seat < 0 && behind > SPECTATOR_LAG) {
      skip(Math.min(behind - SPECTATOR_CUSHION, CATCH_UP_BATCH));
    }
    boolean shown = false;
    while (!halted && pacer.due() && mayAdvance()) {
      pacer.ran();
      step();
      shown = true;
    }
    double lost = pacer.hold();
    if (seat >= 0) {
      tally.stalledFrames += lost;
      // The hash that differs goes out first, so that the others' traces have it too.
      if (hashSent >= history.mismatch() || halted || !mayAdvance()) {
        reportMismatch();
      }
    }
    if (halted && pictureStale) {
      rollback.draw();
      shown = true;
    }
    pictureStale &= !shown;
    return shown;
  }

  /** Runs every frame that the relay has confirmed. */
  void catchUp() {
    settle();
    skip(controls.confirmed() - rollback.frame());
  }

  /** True once for a spectator whose game has gone wrong, which must then ask for the state. */
  boolean strayed() {
    boolean strayed = seat < 0 && controls.liveSeats() != 0 && takeMismatch();
    if (strayed) {
      tally.desyncs++;
    }
    return strayed;
  }

  private void restart(int liveSeats, int ownSeat) {
    boolean keepsSeat = ownSeat >= 0 && ownSeat == seat;
    if (!keepsSeat) {
      pictureStale |= rollback.frame() > controls.confirmed();
      rollback.retreat(controls.confirmed());
    }
    seat = ownSeat;
    mismatchReported = false;
    Arrays.fill(overheard, 0);
    controls.restart(liveSeats, keepsSeat ? seat : Protocol.NO_SEAT);
    pacer.meet(peerSeats());
  }

  private int peerSeats() {
    return seat < 0 ? 0 : controls.liveSeats() & ~(1 << seat);
  }

  private void settle() {
    if (rollback.correct(history.frame(), controls)) {
      tally.rollbacks++;
    }
    replica.confirmUpTo(controls.confirmed());
  }

  private void skip(int frames) {
    for (int i = 0; i < frames; i++) {
      rollback.advance(controls, false);
      replica.confirmUpTo(controls.confirmed());
      pictureStale = true;
    }
  }

  private boolean mayAdvance() {
    int frame = rollback.frame();
    if (seat < 0) {
      return frame < controls.confirmed();
    }
    return frame - Latency.MAX_PREDICTION < controls.heard(seat)
        && frame - history.frame() < Rollback.MAX_UNCONFIRMED;
  }

  private void step() {
    if (peerSeats() != 0) {
      pacer.measureLead(rollback.frame() - controls.heard(seat));
    }
    while (seat >= 0 && controls.known(seat) <= rollback.frame() + link.latency.delay()) {
      int frame = controls.known(seat);
      controls.add(seat, surroundings.player().controls(frame));
      send(frame);
    }
    double start = surroundings.platform().now();
    rollback.advance(controls, true);
    link.latency.frameTook((surroundings.platform().now() - start) / pacer.period());
    surroundings.player().shown(rollback.machine());
    replica.confirmUpTo(controls.confirmed());
  }

  private void send(int frame) {
    int oldest = Math.max(history.frame() - HASH_BACKLOG, history.oldestHash());
    hashSent = Math.min(history.frame(), Math.max(hashSent + 1, oldest));
    int held = controls.controls(seat, frame);
    link.send(
        new Input(
            epoch, seat, frame, held, pacer.reportedLead(), hashSent, history.hash(hashSent), 0));
  }

  private void reportMismatch() {
    if (takeMismatch()) {
      link.send(new Message.Mismatch(epoch, history.mismatch()));
    }
  }

  private boolean takeMismatch() {
    boolean fresh = history.mismatch() != History.NO_MISMATCH && !mismatchReported;
    mismatchReported |= fresh;
    return fresh;
  }
}

package twinpad.netplay;

import twinpad.protocol.ControlLog;
import twinpad.protocol.Datagram;
import twinpad.protocol.InputBatch;
import twinpad.protocol.Log;
import twinpad.protocol.Message;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;

/** Plays a replica in real time: sends the player's controls, takes in the others', keeps pace. */
final class SharedGame {
  /** A spectator this far behind skips ahead, to a cushion that rides out the relay's batches. */
  private static final int SPECTATOR_LAG = 40;

  private static final int SPECTATOR_CUSHION = InputBatch.FRAMES + 6;

  /** Blind frames in one tick, so that a long catch-up does not starve the socket. */
  private static final int CATCH_UP_BATCH = 240;

  /** Hashes are sent one with each input. Past this backlog, some frames go without. */
  private static final int HASH_BACKLOG = InputBatch.FRAMES + 4;

  final Replica replica;
  private final Rollback rollback;
  private final History history;

  /** What the relay has said, and this player's own controls. Only this confirms frames. */
  private final ControlLog controls;

  /** The same with what has come directly. Guessing and stalling go by this. */
  private final KnownInputs known;

  private final Pacer pacer;
  private final Surroundings surroundings;
  private final RelayLink link;
  private final Tally tally;
  private final InputBatch outgoing = new InputBatch();

  private int epoch;
  private int epochStart;
  private int seat = Protocol.NO_SEAT;

  /** The relay has been sent this player's inputs before this frame. */
  private int sentEnd;

  private int hashSent;
  private boolean mismatchReported;
  private boolean pictureStale = true;

  SharedGame(Replica replica, Surroundings surroundings, RelayLink link, Tally tally) {
    this.replica = replica;
    this.rollback = replica.rollback;
    this.history = replica.history;
    this.controls = new ControlLog(history.frame());
    this.known = new KnownInputs(controls);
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
    epochStart = next.frame();
    restart(next.liveSeats(), next.ownSeat());
    // A player who keeps its seat keeps its presses too, so others come and go without a jolt.
    sentEnd = next.frame();
    sendInputs();
  }

  /** Stands still on the last confirmed frame. */
  void halt() {
    restart(0, Protocol.NO_SEAT);
    catchUp();
  }

  void receive(InputBatch batch) throws ProtocolException {
    if (batch.epoch == epoch) {
      for (int i = 0; i < batch.count; i++) {
        controls.add(batch.seat, batch.frame + i, batch.controls[i]);
        replica.claim(batch.seat, batch.hashFrames[i], batch.hashes[i]);
      }
      controls.confirm(batch.confirmed);
      pacer.peerReported(batch.seat, batch.lead);
    }
  }

  /** Takes a peer's inputs ahead of the relay's copy. */
  void hear(Datagram inputs) {
    if (inputs.epoch == epoch && seat >= 0 && inputs.seat != seat) {
      for (int i = 0; i < inputs.count; i++) {
        known.add(inputs.seat, inputs.frame + i, inputs.controls[i]);
      }
      pacer.peerReported(inputs.seat, inputs.lead);
    }
  }

  /** The same for a member on this device, by way of a spare packet. */
  void overhear(SharedGame neighbour, Datagram spare) {
    if (seat >= 0 && neighbour.seat >= 0) {
      neighbour.fillFrom(spare, seat, known.known(neighbour.seat));
      hear(spare);
    }
  }

  /** Puts in this player's inputs that a peer has not acknowledged in the last that it sent. */
  void fill(Datagram ours, int peerSeat, Datagram theirs) {
    if (seat >= 0) {
      fillFrom(ours, peerSeat, acknowledged(theirs));
    }
  }

  /** The playing time of those inputs, without the one that has only just gone out. */
  double unacknowledgedMillis(Datagram theirs) {
    return (controls.known(seat) - acknowledged(theirs) - 1) * pacer.period();
  }

  private int acknowledged(Datagram theirs) {
    return theirs.epoch == epoch ? theirs.heard : epochStart;
  }

  private void fillFrom(Datagram ours, int peerSeat, int wanted) {
    int end = controls.known(seat);
    ours.frame = Math.min(end, Math.max(Math.max(wanted, epochStart), end - Datagram.MAX_INPUTS));
    ours.count = end - ours.frame;
    for (int i = 0; i < ours.count; i++) {
      ours.controls[i] = controls.controls(seat, ours.frame + i);
    }
    ours.epoch = epoch;
    ours.seat = seat;
    ours.heard = known.known(peerSeat);
    ours.lead = pacer.reportedLead();
  }

  /** Frames that have run beyond the last one for which every seat's input is known. */
  int guessedFrames() {
    return seat < 0 ? 0 : Math.max(0, rollback.frame() - known.heard(seat));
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

  void adaptDelay(DirectPaths direct) {
    link.latency.adapt(peerSeats(), direct, pacer.period());
  }

  double untilNextFrame() {
    return pacer.untilDue(surroundings.platform().now());
  }

  /** Runs what is due, and says whether there is a new picture. */
  boolean tick(DirectPaths direct) {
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
      step(direct);
      shown = true;
    }
    double lost = pacer.hold();
    if (seat >= 0) {
      tally.stalledFrames += lost;
      // A game that holds would never fill its batch.
      if (!direct.allAcknowledge(this) || pacer.due()) {
        sendInputs();
      }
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
    known.restart();
    controls.restart(liveSeats, keepsSeat ? seat : Protocol.NO_SEAT);
    pacer.meet(peerSeats());
  }

  private int peerSeats() {
    return seat < 0 ? 0 : controls.liveSeats() & ~(1 << seat);
  }

  private void settle() {
    if (rollback.correct(history.frame(), known)) {
      tally.rollbacks++;
    }
    replica.confirmUpTo(controls.confirmed());
  }

  private void skip(int frames) {
    for (int i = 0; i < frames; i++) {
      rollback.advance(known, false);
      replica.confirmUpTo(controls.confirmed());
      pictureStale = true;
    }
  }

  private boolean mayAdvance() {
    int frame = rollback.frame();
    if (seat < 0) {
      return frame < controls.confirmed();
    }
    return frame - Latency.MAX_PREDICTION < known.heard(seat)
        && frame - history.frame() < Rollback.MAX_UNCONFIRMED;
  }

  private void step(DirectPaths direct) {
    if (peerSeats() != 0) {
      pacer.measureLead(rollback.frame() - known.heard(seat));
    }
    while (seat >= 0 && controls.known(seat) <= rollback.frame() + link.latency.delay()) {
      int frame = controls.known(seat);
      controls.add(seat, surroundings.player().controls(frame));
      if ((frame + 1) % InputBatch.FRAMES == 0 || !direct.allAcknowledge(this)) {
        sendInputs();
      }
    }
    // Before the frame runs, which on a slow device takes much of its time.
    direct.tick();
    double start = surroundings.platform().now();
    rollback.advance(known, true);
    link.latency.frameTook((surroundings.platform().now() - start) / pacer.period());
    surroundings.player().shown(rollback.machine());
    replica.confirmUpTo(controls.confirmed());
  }

  /** Sends the relay those of this player's inputs that it lacks. */
  void sendInputs() {
    while (seat >= 0 && sentEnd < controls.known(seat)) {
      int end =
          Math.min(controls.known(seat), sentEnd + (link.takesBatches ? InputBatch.FRAMES : 1));
      outgoing.begin(epoch, seat, sentEnd);
      outgoing.lead = pacer.reportedLead();
      int oldest = Math.max(history.frame() - HASH_BACKLOG, history.oldestHash());
      while (sentEnd < end) {
        hashSent = Math.min(history.frame(), Math.max(hashSent + 1, oldest));
        outgoing.add(controls.controls(seat, sentEnd++), hashSent, history.hash(hashSent));
      }
      link.send(outgoing);
    }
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

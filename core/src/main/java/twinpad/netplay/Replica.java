package twinpad.netplay;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.Bytes;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.protocol.Position;
import twinpad.state.Snapshot;

/**
 * One client's copy of a timeline: the machine that predicts, and the frames that are confirmed.
 */
final class Replica {
  /** Restoring the trusted machine on every agreement would buy nothing. */
  private static final int TRUST_INTERVAL = 15;

  /** More than three peers can be ahead. Only a spectator who is far behind skips some. */
  private static final int MOST_CLAIMS = 512;

  final Rollback rollback;
  final History history;

  /** The client's own, once a {@link SharedGame} runs this replica. */
  Tally tally = new Tally();

  private final Position origin;
  private final Player player;
  private boolean evidenceKept;

  /** A ring of the others' hashes, which wait for their frames to be confirmed here. */
  private final int[] claimedFrames = new int[MOST_CLAIMS];

  private final long[] claimedHashes = new long[MOST_CLAIMS];
  private int firstClaim;
  private int claims;

  Replica(Checkpoint start, Position origin, Player player) {
    this.rollback = new Rollback(start.machine, player);
    this.history = new History(start);
    this.origin = origin;
    this.player = player;
  }

  /**
   * The replica that goes on from {@code next}: this one's trusted state run forward, if the tail
   * leads from it to exactly there, with each frame on the way confirmed by {@link #runUpTo}.
   */
  @Nullable Replica bridgeTo(Checkpoint next, Position position) {
    int gap = next.machine.frame() - history.frame();
    if (gap < 0 || gap > next.tail.length || !next.machine.game().id().equals(game().id())) {
      return null;
    }
    Checkpoint own = history.checkpoint();
    Machine trial = game().powerOn();
    Snapshot.of(own.machine).restore(trial);
    for (int i = next.tail.length - gap; i < next.tail.length; i++) {
      trial.advance(next.tail[i], false);
    }
    return Snapshot.of(trial).hash() == next.hash() ? new Replica(own, position, player) : null;
  }

  void runUpTo(Checkpoint next) {
    int end = next.machine.frame();
    while (history.frame() < end) {
      rollback.advance(next.tail[next.tail.length - (end - history.frame())], false);
      confirmUpTo(rollback.frame());
    }
  }

  Game game() {
    return rollback.machine().game();
  }

  Position position() {
    return origin.at(history.frame());
  }

  Machine confirmedMachine() {
    return rollback.view(history.frame());
  }

  /** Notes a peer's hash, to compare as soon as that frame is confirmed here. */
  void claim(int seat, int frame, long hash) {
    if (tally.tracer != null) {
      tally.tracer.heard(this, seat, frame, hash);
    }
    if (claims < MOST_CLAIMS) {
      int slot = (firstClaim + claims++) % MOST_CLAIMS;
      claimedFrames[slot] = frame;
      claimedHashes[slot] = hash;
    }
  }

  /** Confirms the frames that have run, which the caller knows to have had their final inputs. */
  void confirmUpTo(int limit) {
    while (history.frame() < Math.min(limit, rollback.frame())) {
      long input = rollback.inputAt(history.frame());
      long hash = rollback.state(history.frame() + 1).hash();
      if (tally.tracer != null) {
        tally.tracer.confirming(this, input, hash);
      }
      history.add(input, hash);
      player.confirmed(history.frame(), input, hash);
    }
    while (claims > 0 && claimedFrames[firstClaim] <= history.frame()) {
      compare(claimedFrames[firstClaim], claimedHashes[firstClaim]);
      firstClaim = (firstClaim + 1) % MOST_CLAIMS;
      claims--;
    }
    if (history.mismatch() != History.NO_MISMATCH) {
      keepEvidence(history.mismatch());
    }
  }

  /** Hands the player what this side knows of a desync, once. */
  void keepEvidence(int frame) {
    if (!evidenceKept) {
      evidenceKept = true;
      boolean kept = rollback.keeps(frame) && frame <= history.frame();
      if (tally.tracer != null) {
        tally.tracer.desynced(this, kept ? frame : history.frame());
      }
      Bytes state = Bytes.copyOf(StateFile.write(rollback.view(kept ? frame : history.frame())));
      player.desynced(new Desync(frame, state, Bytes.copyOf(StateFile.write(history.trusted()))));
    }
  }

  private void compare(int frame, long hash) {
    if (history.matches(frame, hash)
        && frame >= history.trustedFrame() + TRUST_INTERVAL
        && rollback.keeps(frame)) {
      history.trust(frame, rollback.state(frame));
    }
  }
}

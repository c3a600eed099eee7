package twinpad.netplay;

import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.protocol.InputBatch;
import twinpad.protocol.Log;
import twinpad.protocol.Message;
import twinpad.protocol.Notice;
import twinpad.protocol.Parcel;
import twinpad.protocol.Position;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.protocol.Transfer;
import twinpad.timeline.Movie;

/** Keeps a client on the lobby's timeline: loads the states that it is sent, and moves to them. */
final class GameSync {
  final Tally tally = new Tally();
  private final Surroundings surroundings;
  private final Player player;
  private final RelayLink link;
  private @Nullable Replica replica;
  private @Nullable SharedGame shared;
  private @Nullable Checkpoint prepared;
  private boolean following;
  private boolean adopted;
  @Nullable Movie movieBeforeRewind;

  GameSync(Surroundings surroundings, RelayLink link) {
    this.surroundings = surroundings;
    this.player = surroundings.player();
    this.link = link;
  }

  @Nullable SharedGame shared() {
    return shared;
  }

  @Nullable Replica replica() {
    return replica;
  }

  /** Whether the relay is sending this client the game's inputs. */
  boolean following() {
    return following;
  }

  Position position() {
    return replica == null ? Position.NONE : replica.position();
  }

  /** The state to give to others: the shared game's or, before there is one, the player's own. */
  Checkpoint checkpoint(Game game) {
    if (shared == null) {
      Movie past = player.past();
      return new Checkpoint(
          player.present(game), past == null ? new long[0] : History.tailOf(past, past.length()));
    }
    shared.catchUp();
    return shared.replica.history.checkpoint();
  }

  /** Puts a movie of earlier play in front of this client's own, if the two join up. */
  void recall(Movie past) throws BadInputException {
    if (shared != null) {
      History history = shared.replica.history;
      int before = history.movieStart();
      history.recall(past, past.start(shared.replica.game()).frame());
      if (following && history.movieStart() < before) {
        reportMovie(shared);
      }
    }
  }

  boolean tick(DirectPaths direct) {
    if (shared == null) {
      return false;
    }
    boolean shown = shared.tick(direct);
    if (shared.strayed()) {
      link.send(new Message.Standing(Position.NONE));
    }
    return shown;
  }

  void halt() {
    following = false;
    prepared = null;
    if (shared != null) {
      shared.halt();
    }
  }

  /** The lobby has turned to another game. */
  void clear() {
    halt();
    replica = null;
    shared = null;
    movieBeforeRewind = null;
    adopted = false;
  }

  /** The roster that follows an adopted state shows whether play goes on. */
  void announce(Roster.Phase phase) {
    if (adopted) {
      adopted = false;
      String state =
          phase == Roster.Phase.RUNNING
              ? ""
              : phase == Roster.Phase.PAUSED ? "still paused" : "not playing yet";
      player.noticed(new Notice(Notice.Kind.SYNCED, "", position().frame(), state));
    }
  }

  /** Starts a timeline that does not follow from the frames confirmed so far. */
  void restore(@Nullable Replica start) {
    if (start != null) {
      play(start);
      player.anchored(start.confirmedMachine());
    }
  }

  private void play(Replica next) {
    replica = next;
    shared = new SharedGame(next, surroundings, link, tally);
  }

  /** Loads a state beside the running game, which stays as it is until the relay says so. */
  void prepare(Parcel parcel, int epoch, Game game) {
    try {
      prepared = Checkpoint.read(parcel.content(), game);
      link.send(new Message.Ready(epoch, prepared.machine.frame(), prepared.hash()));
    } catch (BadInputException refusal) {
      link.send(new Message.Reject(epoch, refusal.getMessage()));
    }
  }

  void receive(Message message) throws ProtocolException {
    if (message instanceof Message.Adopt adopt) {
      adopt(adopt);
    } else if (shared != null && message instanceof InputBatch batch) {
      shared.receive(batch);
    } else if (shared != null && message instanceof Log log) {
      shared.receive(log);
    } else if (shared != null && message instanceof Message.Epoch epoch) {
      shared.begin(epoch);
      if (!following) {
        following = true;
        reportMovie(shared);
      }
    } else {
      throw new ProtocolException(
          Refusal.Reason.MALFORMED, "The relay sent a message out of turn.");
    }
  }

  /**
   * The relay sends the log up to a notice's frame first, so catching up puts the confirmed machine
   * on exactly that frame.
   */
  void notice(Notice notice) {
    if (notice.kind() == Notice.Kind.SAVED) {
      if (shared == null || !following) {
        return;
      }
      shared.catchUp();
    } else if (notice.kind() == Notice.Kind.DESYNC) {
      tally.desyncs++;
      if (shared != null && following) {
        shared.catchUp();
        shared.replica.keepEvidence(notice.frame());
      }
    }
    player.noticed(notice);
  }

  /** The relay then has the longest movie sent to whoever lacks it. */
  private void reportMovie(SharedGame game) {
    link.send(new Transfer.Request(Transfer.Kind.MOVIE, game.replica.history.movieStart()));
  }

  private void adopt(Message.Adopt adopt) throws ProtocolException {
    Checkpoint next = prepared;
    Position position = adopt.position();
    if (next == null || next.machine.frame() != position.frame() || next.hash() != adopt.hash()) {
      throw new ProtocolException(Refusal.Reason.RECONNECT, "The game moved on during a transfer.");
    }
    halt();
    Replica old = replica;
    Replica bridged = old == null ? null : old.bridgeTo(next, position);
    if (old != null && bridged != null) {
      bridged.history.succeed(old.history);
      bridged.tally = tally;
      // The player may ask for the confirmed machine during each frame of the bridge.
      replica = bridged;
      bridged.runUpTo(next);
      play(bridged);
    } else {
      Replica start = new Replica(next, position, player);
      if (old != null && position.frame() < old.history.frame()) {
        movieBeforeRewind = old.history.movie().copy();
        start.history.recall(old.history);
      }
      restore(start);
    }
    adopted = true;
  }
}

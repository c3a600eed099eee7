package twinpad.relay.lobby.sync;

import java.util.List;
import twinpad.protocol.ControlLog;
import twinpad.protocol.Input;
import twinpad.protocol.InputBatch;
import twinpad.protocol.Log;
import twinpad.protocol.Message;
import twinpad.protocol.Parcel;
import twinpad.protocol.Position;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;

/** The inputs of a game in progress: puts them in order, forwards them, and confirms frames. */
public final class InputRelay {
  private final Position origin;
  private final ControlLog log;
  private final Members members;

  private List<Member> players = List.of();
  private List<Integer> seats = List.of();
  private int epoch;
  private int flushed;
  private int confirmedAtTick;
  private int hashFrame;
  private long hash;

  InputRelay(int epoch, Parcel start, Members members) {
    this.origin = new Position(epoch, start.hash(), start.frame());
    this.log = new ControlLog(start.frame());
    this.members = members;
    this.epoch = epoch;
    hashFrame = start.frame();
    hash = start.hash();
  }

  int confirmed() {
    return log.confirmed();
  }

  Position at(int frame) {
    return origin.at(frame);
  }

  /** Whether a member who stands there needs nothing but inputs. */
  boolean reaches(Position position) {
    return position.equals(at(position.frame())) && log.reaches(position.frame());
  }

  boolean isPlayedBy(List<Member> wanted) {
    return players.equals(wanted) && seats.equals(seatsOf(wanted));
  }

  /** Those whose inputs count now. */
  public List<Member> players() {
    return players;
  }

  boolean plays(Member member, int inEpoch) {
    return inEpoch == epoch && players.contains(member);
  }

  /** Starts an epoch on the confirmed frame. */
  void restart(int nextEpoch, List<Member> nextPlayers) {
    flush();
    epoch = nextEpoch;
    players = nextPlayers;
    seats = seatsOf(nextPlayers);
    log.restart(seats.stream().mapToInt(seat -> 1 << seat).sum(), Protocol.NO_SEAT);
    for (Member member : members) {
      if (member.following) {
        sendEpoch(member);
      }
    }
  }

  /** Brings a member up from a frame that the log reaches. It plays from the next epoch on. */
  void attach(Member member, int frame) {
    member.following = true;
    member.movieStart = null;
    member.sent = frame;
    flush(member);
    sendEpoch(member);
  }

  public void accept(Member sender, Input input) throws ProtocolException {
    if (input.epoch() == epoch) {
      record(
          sender, input.seat(), input.frame(), input.controls(), input.hashFrame(), input.hash());
      forward(sender, input.withConfirmed(log.confirmed()));
    }
  }

  public void accept(Member sender, InputBatch batch) throws ProtocolException {
    int count = batch.epoch == epoch ? batch.count : 0;
    int recorded = 0;
    try {
      for (; recorded < count; recorded++) {
        record(
            sender,
            batch.seat,
            batch.frame + recorded,
            batch.controls[recorded],
            batch.hashFrames[recorded],
            batch.hashes[recorded]);
      }
    } finally {
      // Those before a bad one are in the log, and the others must not miss them.
      batch.count = recorded;
      batch.confirmed = log.confirmed();
      if (recorded > 0) {
        forward(sender, batch);
      }
    }
    // Of the batches for these frames, the last one confirms them, and no other will tell its
    // sender.
    flush(sender);
    sender.informed = true;
  }

  private void record(
      Member sender, int seat, int frame, int controls, int hashedFrame, long itsHash)
      throws ProtocolException {
    if (!players.contains(sender) || seat != sender.seat) {
      throw new ProtocolException(Refusal.Reason.MALFORMED, "An input is for another's seat.");
    }
    if (hashedFrame > log.confirmed()) {
      throw new ProtocolException(Refusal.Reason.MALFORMED, "A hash is of an unconfirmed frame.");
    }
    log.add(seat, frame, controls);
    log.confirm(log.heard(Protocol.NO_SEAT));
    hashFrame = hashedFrame;
    hash = itsHash;
  }

  private void forward(Member sender, Message inputs) {
    byte[] encoded = Protocol.encode(inputs);
    for (Member player : players) {
      if (!player.equals(sender)) {
        if (inputs instanceof InputBatch batch && !player.speaksSecondVersion) {
          for (int i = 0; i < batch.count; i++) {
            player.send(batch.input(i));
          }
        } else {
          player.send(encoded);
        }
        player.sent = log.confirmed();
        player.informed = true;
      }
    }
    // Only a flood could carry the log past a member between two ticks.
    if (log.confirmed() - flushed > ControlLog.TAIL / 2) {
      flush();
    }
  }

  /**
   * Sends confirmed frames to players whom no input has told of them. Spectators get them by the
   * batch, or when no more have come.
   */
  public void tick() {
    boolean flowing = log.confirmed() != confirmedAtTick;
    confirmedAtTick = log.confirmed();
    for (Member member : members) {
      boolean waits =
          players.contains(member)
              ? member.informed
              : flowing && log.confirmed() - member.sent < InputBatch.FRAMES;
      if (!waits) {
        flush(member);
      }
      member.informed = false;
    }
  }

  /** Brings everyone to the confirmed frame. */
  public void flush() {
    members.forEach(this::flush);
    flushed = log.confirmed();
  }

  private void flush(Member member) {
    while (member.following && member.sent < log.confirmed()) {
      Log slice = log.slice(member.sent, hashFrame, hash);
      member.send(slice);
      member.sent = slice.end();
    }
  }

  private void sendEpoch(Member member) {
    int seat = players.contains(member) ? member.seat : Protocol.NO_SEAT;
    member.send(new Message.Epoch(epoch, log.confirmed(), log.liveSeats(), seat));
  }

  private static List<Integer> seatsOf(List<Member> players) {
    return players.stream().map(player -> player.seat).toList();
  }
}

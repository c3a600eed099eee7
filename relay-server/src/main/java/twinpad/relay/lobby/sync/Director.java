package twinpad.relay.lobby.sync;

import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Message;
import twinpad.protocol.Notice;
import twinpad.protocol.Parcel;
import twinpad.protocol.Position;
import twinpad.protocol.Presence;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.protocol.Sending;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.transfer.Transfers;

/**
 * Decides what a lobby's game does next. After any change {@link #reconsider} looks at how things
 * stand, never at how they came about, so that no order of events needs a rule of its own.
 */
public final class Director {
  private static final int MAX_DESYNCS = 3;
  private static final long DESYNC_WINDOW = 60_000;

  public boolean paused;

  /** A player has left, and the others have not yet chosen to play on. */
  public boolean vacancy;

  /** The host wants the game to start with those who are seated now. */
  public boolean startsNow;

  private final Members members;
  private final Transfers transfers;
  private final int startWith;
  private final ArrayDeque<Long> desyncs = new ArrayDeque<>();
  private int epoch;
  private boolean started;
  private @Nullable InputRelay timeline;
  private @Nullable Sync sync;

  public Director(int startWith, Members members, Transfers transfers) {
    this.members = members;
    this.transfers = transfers;
    this.startWith = startWith;
  }

  /** Whether nothing has been played or synced here yet. */
  public boolean isBlank() {
    return timeline == null && sync == null;
  }

  public void recall(Roster memory) {
    epoch = Math.max(epoch, memory.epoch());
    started = memory.phase() != Roster.Phase.OPEN;
    paused = memory.phase() == Roster.Phase.PAUSED;
    List<Roster.Entry> awaited = memory.members().stream().filter(Roster.Entry::awaited).toList();
    vacancy =
        memory.phase() == Roster.Phase.WAITING
            && !awaited.isEmpty()
            && awaited.stream().allMatch(entry -> entry.presence() == Presence.ACTIVE);
  }

  public int epoch() {
    return epoch;
  }

  public int startWith() {
    return startWith;
  }

  public @Nullable InputRelay timeline() {
    return timeline;
  }

  public Roster.Phase phase() {
    if (sync != null) {
      return Roster.Phase.SYNCING;
    } else if (!started) {
      return Roster.Phase.OPEN;
    } else if (paused) {
      return Roster.Phase.PAUSED;
    }
    return players().isEmpty() ? Roster.Phase.WAITING : Roster.Phase.RUNNING;
  }

  public Presence presenceOf(Member member) {
    if (!member.connected()) {
      return Presence.AWAY;
    } else if (member.wantsGame
        || transfers.isLoading(member)
        || (sync != null && sync.waiting.contains(member))) {
      return Presence.LOADING;
    } else if (sync == null && member.following) {
      return Presence.ACTIVE;
    }
    return member.hasGame() ? Presence.READY : Presence.JOINED;
  }

  public Notice announce(Notice.Kind kind, String who, String text) {
    Notice notice = new Notice(kind, who, timeline == null ? 0 : timeline.confirmed(), text);
    members.broadcast(notice);
    return notice;
  }

  public void stands(Member member, Position position) {
    member.position = position;
    member.following = false;
    member.wantsGame = false;
    if (timeline == null && sync == null && position.exists() && (started || member.seated())) {
      started = true;
      epoch = Math.max(epoch, position.epoch());
    }
  }

  public void ready(Member member, Message.Ready ready) throws ProtocolException {
    Sending delivery = transfers.state.deliveryTo(member);
    if (delivery == null || delivery.epoch() != ready.epoch()) {
      return;
    }
    Parcel state = delivery.parcel();
    if (state.frame() != ready.frame() || state.hash() != ready.hash()) {
      reject(member, new Message.Reject(ready.epoch(), "It loads to another frame or hash."));
      return;
    }
    transfers.state.forget(member);
    if (sync != null) {
      sync.acknowledge(member, state);
    } else if (timeline != null && timeline.reaches(timeline.at(state.frame()))) {
      adopt(member, timeline, state);
    } else {
      throw new ProtocolException(Refusal.Reason.RECONNECT, "The game moved on during a transfer.");
    }
  }

  public void reject(Member member, Message.Reject reject) throws ProtocolException {
    Sending delivery = transfers.state.deliveryTo(member);
    if (delivery == null || delivery.epoch() != reject.epoch()) {
      return;
    }
    if (sync == null || sync.offer == null) {
      throw new ProtocolException(
          Refusal.Reason.BAD_STATE, "The shared game could not be loaded. " + reject.cause());
    }
    announce(
        Notice.Kind.DECLINED, "", sync.offer.who() + "'s save was not loaded. " + reject.cause());
    endSync();
  }

  /** Says whether that is news of a desync. */
  public boolean mismatch(Member member, Message.Mismatch mismatch, long now) {
    if (timeline == null || !timeline.plays(member, mismatch.epoch())) {
      return false;
    }
    beginSync(members.best(candidate -> candidate.following), null, now);
    members.broadcast(new Notice(Notice.Kind.DESYNC, member.name, mismatch.frame(), ""));
    desyncs.removeIf(time -> now - time >= DESYNC_WINDOW);
    desyncs.add(now);
    if (desyncs.size() >= MAX_DESYNCS) {
      desyncs.clear();
      paused = true;
      announce(Notice.Kind.UNSTABLE, "", "");
    }
    return true;
  }

  /** The member's connection has gone, and with it all that the member was doing. */
  public void forget(Member member) {
    if (sync != null) {
      sync.forget(member);
    }
  }

  /** States of another release hash differently, so the timeline must be laid anew. */
  public void dropTimeline() {
    endSync();
    timeline = null;
  }

  /** The lobby has another game, which nobody has yet. */
  public void startAfresh() {
    dropTimeline();
    started = false;
    startsNow = false;
    paused = false;
    vacancy = false;
    desyncs.clear();
    for (Member member : members) {
      member.forgetGame();
      transfers.forget(member);
    }
    transfers.clear();
  }

  public void reconsider(long now) {
    if (sync != null && sync.isOver(transfers.state)) {
      finishSync(sync, now);
    }
    if (sync == null && timeline != null) {
      attachAll(timeline);
    }
    if (sync == null) {
      considerSync(now);
    }
    if (sync != null) {
      transfers.state.serve(List.copyOf(sync.waiting), sync.donor, epoch, now);
    } else {
      if (timeline != null && !timeline.isPlayedBy(players())) {
        timeline.restart(++epoch, players());
      }
      List<Member> needy =
          members.where(member -> timeline != null && member.hasGame() && !member.following);
      transfers.state.serve(needy, members.best(member -> member.following), epoch, now);
    }
  }

  /** Those who play now: nobody, if anything holds the game. */
  private List<Member> players() {
    if (paused || vacancy || members.any(member -> member.awaited && !member.following)) {
      return List.of();
    }
    return members.where(member -> member.seated() && member.following);
  }

  private void attachAll(InputRelay current) {
    for (Member member : members) {
      if (!member.following && member.position != null && current.reaches(member.position)) {
        current.attach(member, member.position.frame());
      }
      if (member.following) {
        await(member);
      }
    }
  }

  private void await(Member member) {
    if (member.seated() && !member.awaited) {
      member.awaited = true;
      vacancy = false;
    }
  }

  private void considerSync(long now) {
    Transfers.Offer offer = transfers.offer;
    if (started && offer == null && !members.any(member -> member.following)) {
      restore(now);
    }
    if (sync != null || !members.any(Member::hasGame)) {
      return;
    }
    Member host = members.withId(members.hostId);
    int ready = members.where(member -> member.seated() && member.hasGame()).size();
    boolean starts =
        !started
            && host != null
            && host.hasGame()
            && (startsNow || ready >= Math.min(startWith, members.seats))
            && !transfers.offerUnderWay();
    if (starts || (started && offer != null)) {
      transfers.offer = null;
      beginSync(offer == null ? host : null, offer, now);
    }
  }

  /** Nobody is on the timeline: once all players are back, the one that got furthest lays it. */
  private void restore(long now) {
    if (members.any(member -> member.awaited && !member.hasGame())
        || !members.any(Member::hasGame)) {
      return;
    }
    Member furthest = members.furthest();
    if (furthest != null) {
      beginSync(furthest, null, now);
    } else {
      started = false;
      timeline = null;
    }
  }

  private void beginSync(@Nullable Member donor, Transfers.@Nullable Offer offer, long now) {
    epoch++;
    if (timeline != null) {
      timeline.restart(epoch, List.of());
    }
    sync = new Sync(donor, offer, members);
    // Already now, so that any roster stored along with the new state says whom to wait for.
    sync.waiting.forEach(this::await);
    transfers.state.clear();
    if (offer != null) {
      transfers.state.stock(offer.state(), now);
    }
  }

  private void finishSync(Sync current, long now) {
    Parcel state = current.state;
    endSync();
    if (state == null || current.ready.isEmpty()) {
      members.forEach(member -> member.awaited &= started);
      return;
    }
    started = true;
    timeline = new InputRelay(epoch, state, members);
    members.forEach(member -> member.following = false);
    for (Member member : current.ready) {
      adopt(member, timeline, state);
    }
    transfers.state.stock(state, now);
    if (current.offer != null) {
      announce(current.offer.kind(), current.offer.who(), "");
    }
  }

  /** The epoch rises, so that late acknowledgements of this sync's state count for nothing. */
  private void endSync() {
    sync = null;
    transfers.state.clear();
    epoch++;
  }

  private static void adopt(Member member, InputRelay timeline, Parcel state) {
    member.position = timeline.at(state.frame());
    member.send(new Message.Adopt(member.position, state.hash()));
    timeline.attach(member, state.frame());
  }
}

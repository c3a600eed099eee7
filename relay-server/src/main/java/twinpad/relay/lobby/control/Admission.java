package twinpad.relay.lobby.control;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Hello;
import twinpad.protocol.Notice;
import twinpad.protocol.Presence;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.sync.Director;

/** Decides who comes into a lobby, and whose memory of it is believed after a restart. */
final class Admission {
  private static final long RESTORING_MILLIS = 60_000;

  private final Lobby lobby;
  private final Members members;
  private final Director director;
  private final Policy policy;
  private final LongSupplier clock;
  private final long restoringUntil;
  private int recalledEpoch;
  private int core;

  Admission(
      Lobby lobby,
      Members members,
      Director director,
      Policy policy,
      LongSupplier clock,
      Roster memory,
      int core) {
    this.lobby = lobby;
    this.members = members;
    this.director = director;
    this.core = core;
    this.policy = policy;
    this.clock = clock;
    boolean brandNew =
        memory.members().stream().allMatch(entry -> entry.presence() == Presence.AWAY);
    restoringUntil = clock.getAsLong() + (brandNew ? 0 : RESTORING_MILLIS);
    recall(memory);
  }

  /** The member that a hello's token names, or a new one. It has no connection any more, or yet. */
  Member admit(Hello hello) throws ProtocolException {
    if (hello.memory() != null && isBetterMemory(hello.memory())) {
      recall(hello.memory());
    }
    Member member = members.withId(Protocol.memberId(hello.token()));
    if (hello.core() != core) {
      upgrade(hello, member);
    }
    if (member == null) {
      member = newcomer(hello);
      director.announce(Notice.Kind.JOINED, member.name, "");
      members.add(member);
    } else if (member.connected()) {
      lobby.disconnect(
          member,
          new Refusal(
              Refusal.Reason.REPLACED, "This seat is now played from another tab or device."));
      // The old socket's epoch must end before the new socket counts.
      lobby.reconsider();
    } else {
      director.announce(Notice.Kind.BACK, member.name, "");
    }
    member.name = member.name.isEmpty() ? "Host" : member.name;
    return member;
  }

  int core() {
    return core;
  }

  /** The first one back after a restart may have been away for long, and have missed changes. */
  private boolean isBetterMemory(Roster memory) {
    return clock.getAsLong() < restoringUntil
        && director.isBlank()
        && memory.epoch() > recalledEpoch
        && memory.members().size() + members.where(Member::connected).size()
            <= Protocol.MAX_MEMBERS;
  }

  private void recall(Roster memory) {
    recalledEpoch = memory.epoch();
    lobby.locked = memory.locked();
    lobby.sendsGame = memory.sendsGame();
    members.recall(memory, clock.getAsLong());
    director.recall(memory);
  }

  /** A member who comes back with a newer release takes the lobby along, and the others follow. */
  private void upgrade(Hello hello, @Nullable Member member) throws ProtocolException {

    Refusal outdated =
        new Refusal(
            Refusal.Reason.VERSION,
            "This lobby runs a newer release of Twinpad. Reload or update, and the game resumes in the same lobby.");
    if (hello.core() < core) {
      String name = member == null ? hello.name() : member.name;
      members.broadcast(mustUpdate(name.isEmpty() ? "a guest" : name));
      throw new ProtocolException(outdated.reason(), outdated.text());
    }
    if (member == null || !members.mayDirect(member)) {
      // The members hear nothing of it: a newer release asks again, to play by their rules.
      throw new ProtocolException(
          Refusal.Reason.VERSION,
          "This lobby runs an older release of Twinpad. Ask its players to reload or update, then try again.");
    }
    core = hello.core();
    members.forEach(other -> lobby.disconnect(other, outdated));
    director.dropTimeline();
  }

  static Notice mustUpdate(String who) {
    String text =
        "This lobby runs a newer release of Twinpad, so " + who + " must reload or update.";
    return new Notice(Notice.Kind.UPDATE, who, 0, text);
  }

  private Member newcomer(Hello hello) throws ProtocolException {
    int seat = hello.watching() ? Protocol.NO_SEAT : members.freeSeat();
    if (lobby.locked) {
      throw new ProtocolException(Refusal.Reason.LOCKED, "The host has locked this lobby.");
    }
    if (members.size() >= policy.limit(Limit.MEMBERS)) {
      throw new ProtocolException(
          Refusal.Reason.LIMIT, "This lobby is full: it has " + members.size() + " members.");
    }
    if (seat == Protocol.NO_SEAT && !hello.watching() && hello.memory() == null) {
      throw new ProtocolException(
          Refusal.Reason.FULL, "This lobby is full: every seat is taken. You can still watch.");
    }
    String standIn =
        seat == Protocol.NO_SEAT ? "Guest " + (members.size() + 1) : "Player " + (seat + 1);
    String name = hello.name().isEmpty() ? standIn : hello.name();
    return new Member(Protocol.memberId(hello.token()), name, seat, clock.getAsLong());
  }
}

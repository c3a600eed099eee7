package twinpad.relay.lobby.control;

import java.util.Comparator;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Hello;
import twinpad.protocol.Notice;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.sync.Director;

/** Decides who comes into a lobby. */
final class Admission {
  private final Lobby lobby;
  private final Members members;
  private final Director director;
  private final Seating seating;
  private final Policy policy;
  private final LongSupplier clock;
  private int core;

  Admission(
      Lobby lobby,
      Members members,
      Director director,
      Seating seating,
      Policy policy,
      LongSupplier clock,
      int core) {
    this.lobby = lobby;
    this.members = members;
    this.director = director;
    this.seating = seating;
    this.core = core;
    this.policy = policy;
    this.clock = clock;
  }

  /** The member that a hello's token names, or a new one. It has no connection any more, or yet. */
  Member admit(Hello hello) throws ProtocolException {
    String id = Protocol.memberId(hello.token());
    if (members.removed().contains(id)) {
      throw refuse(Lobby.REMOVED);
    }
    Roster memory = hello.memory();
    if (!hello.changesGames() && memory != null && !memory.game().equals(lobby.game())) {
      throw refuse(lobby.otherGame());
    }
    Member member = members.withId(id);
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
      if (members.isRoom() && !member.seated() && !hello.watching()) {
        seating.seat(member);
      }
      director.announce(Notice.Kind.BACK, member.name, "");
    }
    member.name = member.name.isEmpty() ? "Host" : member.name;
    member.remembered = false;
    member.speaksSecondVersion = hello.charter() != null;
    member.changesGames = hello.changesGames();
    member.game = memory == null ? lobby.game() : memory.game();
    return member;
  }

  int core() {
    return core;
  }

  private static ProtocolException refuse(Refusal refusal) {
    return new ProtocolException(refusal.reason(), refusal.text());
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
      throw refuse(outdated);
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
    if (members.size() >= policy.limit(Limit.MEMBERS) && members.isRoom()) {
      members
          .where(member -> !member.connected() && !member.awaited && !members.isHost(member))
          .stream()
          .min(Comparator.comparingLong(member -> member.awaySince))
          .ifPresent(members::remove);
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
    Member member =
        new Member(Protocol.memberId(hello.token()), name, Protocol.NO_SEAT, clock.getAsLong());
    member.firstChatLine = lobby.chat.count();
    if (!hello.watching()) {
      seating.seat(member);
    }
    return member;
  }
}

package twinpad.relay.lobby.control;

import java.util.List;
import java.util.function.Predicate;
import twinpad.protocol.Notice;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.sync.Director;

/** What follows when members stay away: the host's role passes on, and places are given up. */
final class Absence {
  /** After this long away, a host loses the role and a spectator its place. */
  private static final long PATIENCE_MILLIS = 60_000;

  private final Members members;
  private final Director director;
  private final Policy policy;

  Absence(Members members, Director director, Policy policy) {
    this.members = members;
    this.director = director;
    this.policy = policy;
  }

  /** Says whether anything has changed. */
  boolean tick(long now) {
    tellOfMissingDonor(now);
    if (!members.any(member -> !member.connected())) {
      return false;
    }
    List<Member> overdue = members.where(member -> !member.connected() && isOverdue(member, now));
    for (Member member : overdue) {
      if (members.isHost(member)) {
        replaceHost();
      } else {
        members.remove(member);
      }
    }
    return !overdue.isEmpty();
  }

  /**
   * Passes the role on if the host is not here. One who lacks the game gets it only if it must go.
   */
  void replaceHost() {
    Member host = members.withId(members.hostId);
    Member heir = members.best(Member::hasGame);
    if (heir != null && (host == null || !host.connected())) {
      makeHost(heir);
    } else if (host == null && members.size() > 0) {
      Member present = members.best(Member::connected);
      members.hostId = (present != null ? present : members.iterator().next()).id;
    }
  }

  void makeHost(Member member) {
    if (!members.isHost(member)) {
      members.hostId = member.id;
      director.announce(Notice.Kind.HOST, member.name, "");
    }
  }

  private boolean isOverdue(Member member, long now) {
    long away = now - member.awaySince;
    if (members.isHost(member)) {
      return away >= PATIENCE_MILLIS && members.any(Member::hasGame);
    }
    long patience = member.seated() ? policy.millis(Limit.IDLE_SECONDS) : PATIENCE_MILLIS;
    return away >= patience && !member.awaited && !members.isRoom();
  }

  /** They are still sent the game if someone brings it. */
  private void tellOfMissingDonor(long now) {
    Predicate<Member> untold = member -> member.wantsGame && !member.lacksDonor;
    Predicate<Member> mayBring =
        member -> member.connected() ? !member.wantsGame : now - member.awaySince < PATIENCE_MILLIS;
    if (members.any(untold) && !members.any(mayBring)) {
      for (Member member : members.where(untold)) {
        member.lacksDonor = true;
        member.send(
            new Notice(
                Notice.Kind.NO_GAME, "", 0, "The host has left, and nobody here has the game."));
      }
    }
  }
}

package twinpad.relay.lobby.control;

import static java.util.Objects.requireNonNull;

import java.util.function.LongSupplier;
import twinpad.protocol.Charter;
import twinpad.protocol.Hello;
import twinpad.protocol.Protocol;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.sync.Director;

/**
 * Rebuilds a lobby from what its members remember. The first one back after a restart may have
 * missed changes, or made its memory up, so a better memory that comes later corrects it.
 */
final class Restoration {
  /** For so long, a lobby whose members have no keys believes a later memory. */
  private static final long UNPROVEN_MILLIS = 60_000;

  private static final Refusal REBUILT =
      new Refusal(Refusal.Reason.RECONNECT, "The lobby is being restored.");

  private final Lobby lobby;
  private final Members members;
  private final Director director;
  private final Provenance provenance;
  private final LongSupplier clock;
  private final long unprovenUntil;

  Restoration(
      Lobby lobby, Members members, Director director, Provenance provenance, LongSupplier clock) {
    this.lobby = lobby;
    this.members = members;
    this.director = director;
    this.provenance = provenance;
    this.clock = clock;
    Roster memory = requireNonNull(provenance.basis().memory());

    unprovenUntil = clock.getAsLong() + (memory.isOpening() ? 0 : UNPROVEN_MILLIS);
    recallAll(provenance.basis(), memory);
  }

  void consider(Hello hello) {
    provenance.learnKey(hello);
    Roster memory = hello.memory();
    if (memory == null
        || !provenance.beatsBasis(hello)
        || !isInTime(hello)
        || memory.members().size() + members.where(Member::connected).size()
            > Protocol.MAX_MEMBERS) {
      return;
    }
    Hello basis = provenance.basis();
    Provenance.Trust before = provenance.trustOf(basis);
    boolean suspect = before != provenance.trustOf(hello);
    boolean usurped =
        (suspect && before == Provenance.Trust.LINK)
            || Provenance.charterOf(hello).removed().contains(Protocol.memberId(basis.token()));
    if (director.isBlank()) {
      // Strangers knock again, and then meet the lock as it really stands.
      members
          .where(member -> suspect && memory.member(member.id) == null)
          .forEach(member -> lobby.disconnect(member, REBUILT));
      recallAll(hello, memory);
    } else if (usurped) {
      members.forEach(member -> lobby.disconnect(member, REBUILT));
      director.dropTimeline();
      recallAll(hello, memory);
    } else {
      // Members have played on in good faith, and keep their game and their seats.
      recallRoles(hello, memory);
    }
  }

  /** The less a memory proves, the sooner it must come. */
  private boolean isInTime(Hello hello) {
    Member member = members.withId(Protocol.memberId(hello.token()));
    return switch (provenance.trustOf(hello)) {
      case HOST -> true;
      case MEMBER -> director.isBlank() || (member != null && member.remembered);
      case LINK -> director.isBlank() && clock.getAsLong() < unprovenUntil;
    };
  }

  private void recallAll(Hello hello, Roster memory) {
    lobby.play(memory.game());
    lobby.sendsGame = memory.sendsGame();
    members.recall(memory, clock.getAsLong());
    members.queue.clear();
    Provenance.charterOf(hello).queue().stream()
        .distinct()
        .filter(id -> members.withId(id) != null)
        .forEach(members.queue::add);
    director.recall(memory);
    recallRoles(hello, memory);
  }

  private void recallRoles(Hello hello, Roster memory) {
    Charter charter = Provenance.charterOf(hello);
    provenance.buildOn(hello);
    lobby.locked = memory.locked();
    members.room = charter.room();
    Member host = members.withId(memory.host());
    if (host != null) {
      lobby.absence.makeHost(host);
    }
    members.pardon(id -> memory.member(id) != null);
    charter.removed().forEach(members::bar);
    members.where(member -> charter.removed().contains(member.id)).forEach(lobby::expel);
  }
}

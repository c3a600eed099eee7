package twinpad.relay.lobby.sync;

import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Parcel;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.transfer.Distribution;
import twinpad.relay.lobby.transfer.Transfers;

/**
 * A replacement of the timeline, which takes effect when all who are waited for have loaded the
 * state. Until then the old timeline stands, halted.
 */
final class Sync {
  /** Where the state comes from: one of the two is null. */
  final @Nullable Member donor;

  final Transfers.@Nullable Offer offer;

  // Sets and not counts, so that an acknowledgement counts once however often it is sent.
  final Set<Member> waiting = new LinkedHashSet<>();
  final Set<Member> ready = new LinkedHashSet<>();

  /** Known from the first acknowledgement on. */
  @Nullable Parcel state;

  /** Waits for the players who have the game or, if there are none, for the spectators. */
  Sync(@Nullable Member donor, Transfers.@Nullable Offer offer, Members members) {
    this.donor = donor;
    this.offer = offer;
    boolean anyPlayer = members.any(member -> member.hasGame() && member.seated());
    waiting.addAll(members.where(member -> member.hasGame() && (member.seated() || !anyPlayer)));
  }

  void acknowledge(Member member, Parcel loaded) {
    waiting.remove(member);
    ready.add(member);
    state = loaded;
  }

  void forget(Member member) {
    waiting.remove(member);
    ready.remove(member);
  }

  /** Whether there is nobody left to wait for, or the state will never come. */
  boolean isOver(Distribution distribution) {
    return waiting.isEmpty()
        || (donor != null && !donor.hasGame() && distribution.held().findAny().isEmpty());
  }
}

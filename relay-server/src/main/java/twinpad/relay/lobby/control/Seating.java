package twinpad.relay.lobby.control;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Notice;
import twinpad.protocol.Protocol;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.sync.Director;

/** Moves members between the seats, the queue for them, and watching. */
final class Seating {
  private final Members members;
  private final Director director;
  private long moves;

  Seating(Members members, Director director) {
    this.members = members;
    this.director = director;
  }

  void move(Member sender, @Nullable Member moved, int seat) {
    if (moved == null || seat < Protocol.NO_SEAT || seat >= members.seats) {
      Commands.decline(sender, "There is no such member or seat.");
      return;
    }
    Member displaced = members.inSeat(seat);
    boolean takesFreePlace =
        moved.equals(sender) && (displaced == null || !members.holdsSeat(displaced));
    if (!members.isHost(sender) && !takesFreePlace && !sender.equals(displaced)) {
      Commands.decline(
          sender, "You can take a free seat or pass on your own. Only the host can do more.");
    } else if (moved.seat != seat) {
      swap(moved, seat);
    }
  }

  void resize(Member sender, int seats) {
    if (seats < 1 || seats > Protocol.MAX_SEATS || members.any(member -> member.seat >= seats)) {
      Commands.decline(
          sender, "A lobby has one to four seats, and only free ones can be taken away.");
    } else {
      members.seats = seats;
    }
  }

  void queue(Member member, boolean waits) {
    if (!waits) {
      members.queue.remove(member.id);
    } else if (!member.seated() && !members.queue.contains(member.id)) {
      members.queue.add(member.id);
    }
  }

  /** The next in the queue relieves the player who has sat longest, who goes to the queue's end. */
  void rotate(Member sender) {
    Member next = nextInQueue();
    Member longest =
        members.where(Member::seated).stream()
            .min(
                Comparator.<Member>comparingLong(member -> member.seatedAt)
                    .thenComparingInt(member -> member.seat))
            .orElse(null);
    if (next == null || longest == null) {
      Commands.decline(sender, "Nobody is waiting for a pad.");
    } else {
      swap(next, longest.seat);
      queue(longest, true);
    }
  }

  /** Gives the free seats to those who wait for one. */
  void serveQueue() {
    for (Member next = nextInQueue();
        next != null && members.freeSeat() != Protocol.NO_SEAT;
        next = nextInQueue()) {
      swap(next, members.freeSeat());
    }
  }

  /** Seats one who arrives, if there is a free seat, without a word to the others. */
  void seat(Member member) {
    int seat = members.freeSeat();
    if (seat != Protocol.NO_SEAT) {
      members
          .where(absent -> absent.seat == seat)
          .forEach(absent -> absent.seat = Protocol.NO_SEAT);
      member.seat = seat;
      member.seatedAt = ++moves;
      queue(member, false);
    }
  }

  /** One who is away keeps the place in the queue, and is passed over. */
  private @Nullable Member nextInQueue() {
    for (String id : members.queue) {
      Member member = members.withId(id);
      if (member != null && member.connected() && !member.seated()) {
        return member;
      }
    }
    return null;
  }

  /** Whoever has the seat gets the member's old place. */
  private void swap(Member member, int seat) {
    Member displaced = members.inSeat(seat);
    if (displaced != null) {
      place(displaced, member.seat);
    }
    place(member, seat);
  }

  private void place(Member member, int seat) {
    member.seat = seat;
    member.seatedAt = ++moves;
    member.awaited &= member.seated();
    queue(member, false);
    director.announce(
        Notice.Kind.SEATED, member.name, member.seated() ? String.valueOf(seat + 1) : "");
  }
}

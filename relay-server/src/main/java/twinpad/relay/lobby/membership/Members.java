package twinpad.relay.lobby.membership;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Message;
import twinpad.protocol.Position;
import twinpad.protocol.Protocol;
import twinpad.protocol.Roster;

/** Who is in a lobby, who sits where, and who is the host. */
public final class Members implements Iterable<Member> {
  private final List<Member> all = new ArrayList<>();
  public int seats;
  public String hostId = "";

  /** The name under which the members keep the lobby; empty if they do not. */
  public String room = "";

  /** The ids of those who wait for a seat, the next one first. */
  public final List<String> queue = new ArrayList<>();

  private final List<String> removed = new ArrayList<>();

  /**
   * Seats everyone as a client remembers it. One whom it does not know keeps a seat if that is
   * free.
   */
  public void recall(Roster memory, long now) {
    seats = memory.seats();
    hostId = memory.host();
    all.removeIf(member -> !member.connected());
    for (Member member : all) {
      if (member.seat >= seats
          || memory.members().stream().anyMatch(entry -> entry.seat() == member.seat)) {
        member.seat = Protocol.NO_SEAT;
        member.awaited = false;
      }
    }
    for (Roster.Entry entry : memory.members()) {
      Member member = withId(entry.id());
      if (member == null) {
        member = new Member(entry.id(), entry.name(), entry.seat(), now);
        member.remembered = true;
        all.add(member);
      }
      member.seat = entry.seat();
      member.awaited = entry.awaited() && member.seated();
    }
  }

  @Override
  public Iterator<Member> iterator() {
    return all.iterator();
  }

  public int size() {
    return all.size();
  }

  public void add(Member member) {
    all.add(member);
  }

  public void remove(Member member) {
    all.remove(member);
    queue.remove(member.id);
  }

  /** Keeps an id out from now on. Past the most that a charter holds, the oldest is forgotten. */
  public void bar(String id) {
    if (!removed.contains(id)) {
      removed.add(id);
    }
    if (removed.size() > Protocol.MAX_MEMBERS) {
      removed.remove(0);
    }
  }

  public void pardon(Predicate<String> id) {
    removed.removeIf(id);
  }

  public List<String> removed() {
    return List.copyOf(removed);
  }

  public boolean isRoom() {
    return !room.isEmpty();
  }

  /** A room keeps the seat of one who has gone home, but only until someone else needs it. */
  public boolean holdsSeat(Member member) {
    return member.seated() && (!isRoom() || member.connected() || member.awaited);
  }

  public List<Member> where(Predicate<Member> test) {
    return all.stream().filter(test).toList();
  }

  public boolean any(Predicate<Member> test) {
    return first(test) != null;
  }

  public @Nullable Member withId(String id) {
    return first(member -> member.id.equals(id));
  }

  public @Nullable Member inSeat(int seat) {
    return seat == Protocol.NO_SEAT ? null : first(member -> member.seat == seat);
  }

  public boolean isHost(Member member) {
    return member.id.equals(hostId);
  }

  /** Whether the member may pause, load and the like. */
  public boolean mayDirect(Member member) {
    return member.seated() || isHost(member);
  }

  /**
   * The one whose confirmed frames go furthest. A spectator's word counts only if no player has
   * any.
   */
  public @Nullable Member furthest() {
    Comparator<Position> progress =
        Comparator.comparingInt(Position::epoch).thenComparingInt(Position::frame);
    return all.stream()
        .filter(member -> member.position != null && member.position.exists())
        .max(
            Comparator.comparing(Member::seated)
                .thenComparing(member -> requireNonNull(member.position), progress))
        .orElse(null);
  }

  /** A seat that nobody has or, failing that, one that nobody {@link #holdsSeat holds}. */
  public int freeSeat() {
    for (int seat = 0; seat < seats; seat++) {
      if (inSeat(seat) == null) {
        return seat;
      }
    }
    Member absent = first(member -> member.seated() && !holdsSeat(member));
    return absent == null ? Protocol.NO_SEAT : absent.seat;
  }

  /** The member to rely on among those that pass the test: the host, a player, or else anyone. */
  public @Nullable Member best(Predicate<Member> test) {
    return all.stream()
        .filter(test)
        .min(
            Comparator.comparingInt(member -> (member.seated() ? 0 : 2) + (isHost(member) ? 0 : 1)))
        .orElse(null);
  }

  public void broadcast(Message message) {
    byte[] bytes = Protocol.encode(message);
    for (Member member : all) {
      member.send(bytes);
    }
  }

  private @Nullable Member first(Predicate<Member> test) {
    for (Member member : all) {
      if (test.test(member)) {
        return member;
      }
    }
    return null;
  }
}

package twinpad.netplay;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import twinpad.forensics.TraceWriter;
import twinpad.machine.Machine;
import twinpad.protocol.Roster;

/** Writes a client's confirmed frames, and the hashes that it hears, to a trace. */
final class Tracer {
  private final TraceWriter writer;
  private final Ticket ticket;
  private final Supplier<Machine> confirming = this::machineAtNextFrame;
  private @Nullable Replica traced;

  Tracer(TraceWriter writer, Ticket ticket) {
    this.writer = writer;
    this.ticket = ticket;
  }

  /** Call it before the replica's history takes the frame. */
  void confirming(Replica replica, long input, long hash) {
    follow(replica);
    writer.frame(replica.history.frame() + 1, input, hash, confirming);
  }

  /** A spectator is not told whose hash it hears, and gives a seat of -1. */
  void heard(Replica replica, int seat, int frame, long hash) {
    follow(replica);
    Roster roster = ticket.roster();
    if (seat < 0) {
      writer.heard("players", "The players", frame, hash);
    } else if (roster != null) {
      for (int i = 0; i < roster.members().size(); i++) {
        Roster.Entry member = roster.members().get(i);
        if (member.seat() == seat && !member.id().equals(ticket.memberId)) {
          writer.heard(member.id(), member.name(), frame, hash);
        }
      }
    }
  }

  void desynced(Replica replica, int keptFrame) {
    follow(replica);
    writer.desync(replica.rollback.view(keptFrame));
  }

  private Machine machineAtNextFrame() {
    Replica replica = requireNonNull(traced);
    return replica.rollback.view(replica.history.frame() + 1);
  }

  private void follow(Replica replica) {
    if (replica != traced) {
      Roster roster = ticket.roster();
      Roster.Entry self = roster == null ? null : roster.member(ticket.memberId);
      writer.identify(ticket.memberId, self == null ? "" : self.name());
      writer.start(replica.position().epoch(), replica.confirmedMachine());
      traced = replica;
    }
  }
}

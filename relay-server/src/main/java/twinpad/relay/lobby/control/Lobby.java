package twinpad.relay.lobby.control;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Hello;
import twinpad.protocol.Listing;
import twinpad.protocol.Message;
import twinpad.protocol.Notice;
import twinpad.protocol.Peek;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.membership.Outlet;
import twinpad.relay.lobby.sync.Director;
import twinpad.relay.lobby.sync.InputRelay;
import twinpad.relay.lobby.transfer.Transfers;

/** One shared game on the relay: lets members in and out, and passes their messages on. */
public final class Lobby {
  /** After this long away, a host loses the role and a spectator its place. */
  private static final long ABSENCE_MILLIS = 60_000;

  boolean locked;
  boolean sendsGame;

  private final Listing game;
  private final String permit;
  private final Policy policy;
  private final LongSupplier clock;
  private final BooleanSupplier owned;
  private final Runnable release;
  private final Members members = new Members();
  private final Transfers transfers;
  private final Director director;
  private final Dispatcher dispatcher;
  private final Admission admission;
  private long lastVisit;
  private @Nullable Roster published;

  /**
   * Opens the lobby that a client remembers.
   *
   * @param owned whether this relay may still run the lobby
   * @param release gives that right up
   */
  public Lobby(
      Roster memory,
      int core,
      Policy policy,
      LongSupplier clock,
      Transfers transfers,
      BooleanSupplier owned,
      Runnable release) {
    this.policy = policy;
    this.clock = clock;
    this.transfers = transfers;
    this.owned = owned;
    this.release = release;
    game = memory.game();
    permit = memory.permit();

    lastVisit = clock.getAsLong();

    director = new Director(memory.startWith(), members, transfers);
    dispatcher =
        new Dispatcher(members, transfers, director, new Commands(this, members, director), clock);
    admission = new Admission(this, members, director, policy, clock, memory, core);
  }

  public synchronized Member admit(Outlet connection, Hello hello) throws ProtocolException {
    boolean upgrades = hello.core() != admission.core();
    Member member = admission.admit(hello);

    member.connection = connection;
    published = null;
    reconsider();
    if (upgrades) {
      member.send(Admission.mustUpdate("the others"));
    }
    return member;
  }

  public synchronized Peek.Answer peek() {
    Member host = members.withId(members.hostId);
    int players = members.where(Member::seated).size();
    return new Peek.Answer(
        game.title(), host == null ? "" : host.name, players, members.seats, locked);
  }

  public synchronized void receive(Outlet connection, Member member, Message message) {
    if (!connection.equals(member.connection) || !owned.getAsBoolean()) {
      return;
    }
    try {
      if (dispatcher.handle(member, message)) {
        reconsider();
      }
    } catch (ProtocolException failure) {
      drop(connection, member, failure.refusal());
    }
  }

  /** Ends a connection. Its member keeps the seat. */
  public synchronized void drop(Outlet connection, Member member, @Nullable Refusal refusal) {
    if (connection.equals(member.connection)) {
      disconnect(member, refusal);
      // Whoever is refused for good will not be back by itself, so the others go on.
      member.awaited &= refusal == null || refusal.reason().passes();
      director.announce(Notice.Kind.AWAY, member.name, "");
      reconsider();
    }
  }

  public synchronized void tick() {
    long now = clock.getAsLong();
    for (Member member : members.where(candidate -> needsAttention(candidate, now))) {
      if (member.connection != null) {
        drop(
            member.connection,
            member,
            new Refusal(
                Refusal.Reason.TIMEOUT,
                "The transfer was not finished in time, and the others have gone on. Try again."));
      } else {
        if (members.isHost(member)) {
          replaceAbsentHost();
        } else {
          members.remove(member);
        }
        reconsider();
      }
    }
    InputRelay timeline = director.timeline();
    if (timeline != null) {
      timeline.tick();
    }
    if (members.any(Member::connected)) {
      lastVisit = now;
    }
  }

  public synchronized boolean abandoned() {
    boolean expired = clock.getAsLong() - lastVisit >= policy.millis(Limit.IDLE_SECONDS);
    return !owned.getAsBoolean()
        || members.size() == 0
        || (expired && !members.any(Member::connected));
  }

  /** Lets go of everything. Members who are still here are told to come back. */
  public synchronized void close(Refusal refusal) {
    members.forEach(member -> disconnect(member, refusal));
    transfers.clear();
    release.run();
  }

  /** Takes a member out for good. */
  void dismiss(Member member, Notice.Kind kind, Refusal refusal) {
    disconnect(member, refusal);
    members.remove(member);
    director.vacancy |= member.awaited;
    director.announce(kind, member.name, "");
    replaceAbsentHost();
  }

  void replaceAbsentHost() {
    Member host = members.withId(members.hostId);
    Member heir = members.best(Member::connected);
    heir = heir == null && host == null ? members.best(member -> true) : heir;
    if (heir != null && (host == null || !host.connected())) {
      members.hostId = heir.id;
      director.announce(Notice.Kind.HOST, heir.name, "");
    }
  }

  private boolean needsAttention(Member member, long now) {
    if (member.connected()) {
      return transfers.overdue(member, now);
    }
    boolean keepsSeat = member.seated() && !members.isHost(member);
    long patience = keepsSeat ? policy.millis(Limit.IDLE_SECONDS) : ABSENCE_MILLIS;
    return now - member.awaySince >= patience
        && (members.isHost(member) ? members.any(Member::connected) : !member.awaited);
  }

  void disconnect(Member member, @Nullable Refusal refusal) {
    if (member.connection != null) {
      member.connection.end(refusal);
      member.detach(clock.getAsLong());
      transfers.forget(member);
      director.forget(member);
    }
  }

  void reconsider() {
    long now = clock.getAsLong();
    director.reconsider(now);
    if (!policy.sendsGames()) {
      dispatcher.withholdGame("This relay does not pass on games.");
    } else if (!sendsGame) {
      dispatcher.withholdGame("The host does not send the game.");
    }
    publish();
    transfers.game.serve(
        members.where(member -> member.wantsGame),
        members.best(Member::hasGame),
        director.epoch(),
        now);
    transfers.serveMovie(members, director.epoch(), now);
    transfers.settleMemory();
  }

  private void publish() {
    List<Roster.Entry> entries = new ArrayList<>();
    for (Member member : members) {
      entries.add(
          new Roster.Entry(
              member.id, member.name, member.seat, director.presenceOf(member), member.awaited));
    }
    Roster roster =
        new Roster(
            director.epoch(),
            director.phase(),
            game,
            members.seats,
            director.startWith(),
            locked,
            sendsGame && policy.sendsGames(),
            permit,
            members.hostId,
            entries);
    if (!roster.equals(published)) {
      published = roster;
      members.broadcast(roster);
    }
  }
}

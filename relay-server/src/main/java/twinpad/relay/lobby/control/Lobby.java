package twinpad.relay.lobby.control;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Charter;
import twinpad.protocol.Hello;
import twinpad.protocol.InputPath;
import twinpad.protocol.Listing;
import twinpad.protocol.Message;
import twinpad.protocol.Notice;
import twinpad.protocol.Peek;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.Totals;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.membership.Outlet;
import twinpad.relay.lobby.sync.Director;
import twinpad.relay.lobby.sync.InputRelay;
import twinpad.relay.lobby.transfer.Transfers;

/** One shared game on the relay: lets members in and out, and passes their messages on. */
public final class Lobby {

  static final Refusal REMOVED =
      new Refusal(Refusal.Reason.REMOVED, "The host has removed you from the lobby.");

  final ChatLog chat = new ChatLog();
  final Absence absence;
  boolean locked;
  boolean sendsGame;

  private Listing game;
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
  private final Seating seating;
  private final Provenance provenance;
  private final Restoration restoration;
  private long lastVisit;
  private @Nullable Published published;

  /** All that the members are told of the lobby. */
  private record Published(Roster roster, String room, List<String> removed, List<String> queue) {}

  /**
   * Opens the lobby that a client remembers.
   *
   * @param owned whether this relay may still run the lobby
   * @param release gives that right up
   * @param iceServers what a member, by its id, is told of STUN and TURN servers
   */
  public Lobby(
      Hello first,
      Policy policy,
      LongSupplier clock,
      Transfers transfers,
      BooleanSupplier owned,
      Runnable release,
      UnaryOperator<String> iceServers,
      Totals totals) {
    Roster memory = requireNonNull(first.memory());
    this.policy = policy;
    this.clock = clock;
    this.transfers = transfers;
    this.owned = owned;
    this.release = release;
    game = memory.game();
    permit = memory.permit();

    lastVisit = clock.getAsLong();

    director = new Director(memory.startWith(), members, transfers);
    seating = new Seating(members, director);
    absence = new Absence(members, director, policy);
    Commands commands = new Commands(this, members, director, seating);
    dispatcher =
        new Dispatcher(this, members, transfers, director, commands, clock, iceServers, totals);
    admission = new Admission(this, members, director, seating, policy, clock, first.core());
    provenance = new Provenance(first, lastVisit + 1);
    restoration = new Restoration(this, members, director, provenance, clock);
  }

  public synchronized Member admit(Outlet connection, Hello hello) throws ProtocolException {
    boolean upgrades = hello.core() != admission.core();
    restoration.consider(hello);
    Member member;
    try {
      member = admission.admit(hello);
    } catch (ProtocolException refusal) {
      reconsider(); // Its memory may have changed the lobby all the same.
      throw refusal;
    }
    member.connection = connection;
    if (member.speaksSecondVersion) {
      chat.repeatTo(member);
    }
    published = null;
    reconsider();
    if (upgrades) {
      member.send(Admission.mustUpdate("the others"));
    }
    return member;
  }

  public synchronized Peek.Answer peek() {
    Member host = members.withId(members.hostId);
    int players = members.where(members::holdsSeat).size();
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
    transfers.tick(now);
    for (Member member : overdue(now)) {
      if (member.connection != null) {
        drop(
            member.connection,
            member,
            new Refusal(
                Refusal.Reason.TIMEOUT,
                "The transfer was not finished in time, and the others have gone on. Try again."));
      }
    }
    if (absence.tick(now)) {
      reconsider();
    }
    InputRelay timeline = director.timeline();
    if (timeline != null) {
      timeline.tick();
    }
    if (members.any(Member::connected)) {
      lastVisit = now;
    }
  }

  private List<Member> overdue(long now) {
    return transfers.idle()
        ? List.of()
        : members.where(member -> member.connected() && transfers.overdue(member, now));
  }

  /** How many play now and hear the others by this path. One who plays alone hears nobody. */
  public synchronized long playersOn(InputPath path) {
    InputRelay timeline = director.timeline();
    return timeline == null || timeline.players().size() < 2
        ? 0
        : timeline.players().stream().filter(player -> player.path == path).count();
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

  Listing game() {
    return game;
  }

  /** Turns the lobby to a game. Seats and roles stay as they are. */
  void play(Listing next) {
    if (!next.equals(game)) {
      game = next;
      members
          .where(member -> !member.changesGames)
          .forEach(member -> disconnect(member, otherGame()));
      director.startAfresh();
    }
  }

  /** For a client that cannot follow. */
  Refusal otherGame() {
    return new Refusal(
        Refusal.Reason.BAD_STATE,
        "The lobby has changed to " + game.title() + ". Reload or update Twinpad to follow it.");
  }

  /** A room keeps the member for next time. */
  void leave(Member member) {
    dismiss(
        member,
        Notice.Kind.LEFT,
        new Refusal(Refusal.Reason.LEFT, "You have left."),
        members.isRoom());
  }

  void expel(Member member) {
    members.bar(member.id);
    dismiss(member, Notice.Kind.REMOVED, REMOVED, false);
  }

  private void dismiss(Member member, Notice.Kind kind, Refusal refusal, boolean kept) {
    disconnect(member, refusal);
    director.vacancy |= member.awaited;
    member.awaited = false;
    members.queue.remove(member.id);
    if (!kept) {
      members.remove(member);
    }
    director.announce(kind, member.name, "");
    absence.replaceHost();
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
    seating.serveQueue();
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
    Published present =
        new Published(roster, members.room, members.removed(), List.copyOf(members.queue));
    if (!present.equals(published)) {
      published = present;
      Charter charter = provenance.issue(roster, members);
      for (Member member : members.where(each -> each.connected() && each.speaksSecondVersion)) {
        member.send(charter.with(provenance.keyFor(members.isHost(member)), charter.seal()));
      }
      members.broadcast(roster);
    }
  }
}

package twinpad.relay.lobby;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Command;
import twinpad.protocol.Hello;
import twinpad.protocol.Input;
import twinpad.protocol.Listing;
import twinpad.protocol.Message;
import twinpad.protocol.Notice;
import twinpad.protocol.Presence;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.protocol.Transfer;

/** One shared game on the relay: lets members in and out, and passes their messages on. */
final class Lobby {
  /** After this long away, a host loses the role and a spectator its place. */
  private static final long ABSENCE_MILLIS = 60_000;

  boolean locked;
  boolean sendsGame;

  private final Listing game;
  private final String permit;
  private final Policy policy;
  private final LongSupplier clock;
  private final Ownership.Here lease;
  private final Members members = new Members();
  private final Transfers transfers;
  private final Director director;
  private final Commands commands;
  private final long restoringUntil;
  private int recalledEpoch;
  private int core;
  private long lastVisit;
  private @Nullable Roster published;

  Lobby(Roster memory, int core, Relay relay, Ownership.Here lease) {
    this.lease = lease;
    this.core = core;
    policy = relay.policy;
    clock = relay::now;
    game = memory.game();
    permit = memory.permit();

    lastVisit = clock.getAsLong();
    boolean brandNew =
        memory.members().stream().allMatch(entry -> entry.presence() == Presence.AWAY);
    restoringUntil = brandNew ? lastVisit : lastVisit + ABSENCE_MILLIS;
    transfers = new Transfers(policy, relay.transferMemory);
    director = new Director(memory.startWith(), members, transfers);
    commands = new Commands(this, members, director);
    recall(memory);
  }

  synchronized Member admit(Connection connection, Hello hello) throws ProtocolException {
    if (hello.memory() != null && isBetterMemory(hello.memory())) {
      recall(hello.memory());
    }
    Member member = members.withId(Protocol.memberId(hello.token()));
    boolean upgrades = hello.core() != core;
    if (upgrades) {
      upgrade(hello, member);
    }
    if (member == null) {
      member = newcomer(hello);
      director.announce(Notice.Kind.JOINED, member.name, "");
      members.add(member);
    } else if (member.connected()) {
      disconnect(
          member,
          new Refusal(
              Refusal.Reason.REPLACED, "This seat is now played from another tab or device."));
      reconsider();
    } else {
      director.announce(Notice.Kind.BACK, member.name, "");
    }
    member.name = member.name.isEmpty() ? "Host" : member.name;
    member.connection = connection;
    published = null;
    reconsider();
    if (upgrades) {
      member.send(new Notice(Notice.Kind.UPDATE, "the others", 0, ""));
    }
    return member;
  }

  synchronized void receive(Connection connection, Member member, Message message) {
    if (!connection.equals(member.connection) || !lease.valid().getAsBoolean()) {
      return;
    }
    try {
      if (handle(member, message)) {
        reconsider();
      }
    } catch (ProtocolException failure) {
      drop(connection, member, failure.refusal());
    }
  }

  /** Ends a connection. Its member keeps the seat. */
  synchronized void drop(Connection connection, Member member, @Nullable Refusal refusal) {
    if (connection.equals(member.connection)) {
      disconnect(member, refusal);
      // Whoever is refused for good will not be back by itself, so the others go on.
      member.awaited &= refusal == null || refusal.reason().passes();
      director.announce(Notice.Kind.AWAY, member.name, "");
      reconsider();
    }
  }

  synchronized void tick() {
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
    Timeline timeline = director.timeline();
    if (timeline != null) {
      timeline.tick();
    }
    if (members.any(Member::connected)) {
      lastVisit = now;
    }
  }

  synchronized boolean abandoned() {
    boolean expired = clock.getAsLong() - lastVisit >= policy.millis(Limit.IDLE_SECONDS);
    return !lease.valid().getAsBoolean()
        || members.size() == 0
        || (expired && !members.any(Member::connected));
  }

  /** Lets go of everything. Members who are still here are told to come back. */
  synchronized void close(Refusal refusal) {
    members.forEach(member -> disconnect(member, refusal));
    transfers.clear();
    lease.release().run();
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
    locked = memory.locked();
    sendsGame = memory.sendsGame();
    members.recall(memory, clock.getAsLong());
    director.recall(memory);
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

  /** A member who comes back with a newer release takes the lobby along, and the others follow. */
  private void upgrade(Hello hello, @Nullable Member member) throws ProtocolException {
    Notice notice =
        new Notice(Notice.Kind.UPDATE, member == null ? hello.name() : member.name, 0, "");
    Refusal outdated =
        new Refusal(
            Refusal.Reason.VERSION,
            "This lobby runs a newer release of Twinpad. Reload or update, and the game resumes in the same lobby.");
    if (hello.core() < core) {
      members.broadcast(notice);
      throw new ProtocolException(outdated.reason(), outdated.text());
    }
    if (member == null || !commands.mayDirect(member)) {
      members.broadcast(notice);
      throw new ProtocolException(
          Refusal.Reason.VERSION,
          "This lobby runs an older release of Twinpad. Ask its players to reload or update, then try again.");
    }
    core = hello.core();
    members.forEach(other -> disconnect(other, outdated));
    director.dropTimeline();
  }

  private Member newcomer(Hello hello) throws ProtocolException {
    int seat = hello.watching() ? Protocol.NO_SEAT : members.freeSeat();
    if (locked) {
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

  /** Returns whether the message may have changed what the lobby should do next. */
  private boolean handle(Member member, Message message) throws ProtocolException {
    if (message instanceof Input input) {
      Timeline timeline = director.timeline();
      if (timeline != null) {
        timeline.accept(member, input);
      }
      return false;
    } else if (message instanceof Message.Ping ping) {
      answer(member, ping);
      return false;
    } else if (message instanceof Transfer transfer) {
      return transfer(member, transfer);
    } else if (message instanceof Command command) {
      commands.run(member, command);
    } else if (message instanceof Message.Standing standing) {
      director.stands(member, standing.position());
    } else if (message instanceof Message.Ready ready) {
      director.ready(member, ready);
    } else if (message instanceof Message.Reject reject) {
      director.reject(member, reject);
    } else if (message instanceof Message.Mismatch mismatch) {
      director.mismatch(member, mismatch, clock.getAsLong());
    } else {
      throw new ProtocolException(Refusal.Reason.MALFORMED, "A message came out of turn.");
    }
    return true;
  }

  private void answer(Member member, Message.Ping ping) {
    member.roundTrip = ping.roundTrip();
    member.depth = ping.depth();
    Integer[] roundTrips = {0, 0, 0, 0};
    int depth = ping.depth();
    for (Member player : members) {
      if (player.seated() && player.connected()) {
        roundTrips[player.seat] = player.roundTrip;
        depth = Math.min(depth, player.depth);
      }
    }
    member.send(new Message.Pong(ping.time(), depth, List.of(roundTrips)));
  }

  private boolean transfer(Member member, Transfer message) throws ProtocolException {
    if (message instanceof Transfer.Chunk chunk) {
      return transfers.add(member, chunk, clock.getAsLong());
    } else if (message instanceof Transfer.Received received) {
      return transfers.received(member, received);
    } else if (message instanceof Transfer.Header header) {
      upload(member, header);
    } else if (message instanceof Transfer.Request request
        && request.kind() == Transfer.Kind.MOVIE) {
      member.movieStart = request.epoch();
    } else {
      member.wantsGame = !member.hasGame();
    }
    return true;
  }

  /** Only the game's own state is worth a connection. Anything else that cannot go is declined. */
  private void upload(Member member, Transfer.Header header) throws ProtocolException {
    if (Transfers.isOffer(header.kind()) && !commands.mayDirect(member)) {
      Commands.decline(member, "Only a player can load or rewind.");
      return;
    }
    try {
      transfers.begin(member, header, clock.getAsLong());
    } catch (ProtocolException failure) {
      switch (header.kind()) {
        case STATE -> throw failure;
        case GAME -> withholdGame(failure.getMessage());
        case MOVIE -> member.movieStart = null;
        case LOAD, REWIND -> Commands.decline(member, failure.getMessage());
      }
    }
  }

  private void withholdGame(String cause) {
    for (Member member : members.where(candidate -> candidate.wantsGame)) {
      member.wantsGame = false;
      member.send(new Notice(Notice.Kind.NO_GAME, "", 0, cause));
    }
  }

  private void disconnect(Member member, @Nullable Refusal refusal) {
    if (member.connection != null) {
      member.connection.end(refusal);
      member.detach(clock.getAsLong());
      transfers.forget(member);
      director.forget(member);
    }
  }

  private void reconsider() {
    long now = clock.getAsLong();
    director.reconsider(now);
    if (!policy.sendsGames()) {
      withholdGame("This relay does not pass on games.");
    } else if (!sendsGame) {
      withholdGame("The host does not send the game.");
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

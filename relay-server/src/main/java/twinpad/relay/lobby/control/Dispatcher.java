package twinpad.relay.lobby.control;

import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import twinpad.protocol.Command;
import twinpad.protocol.GameChange;
import twinpad.protocol.Input;
import twinpad.protocol.InputBatch;
import twinpad.protocol.Message;
import twinpad.protocol.Notice;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Signal;
import twinpad.protocol.Transfer;
import twinpad.relay.lobby.Totals;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.sync.Director;
import twinpad.relay.lobby.sync.InputRelay;
import twinpad.relay.lobby.transfer.Transfers;

/** Takes each message of a member to the part of the lobby that it is for. */
final class Dispatcher {
  private final Lobby lobby;
  private final Members members;
  private final Transfers transfers;
  private final Director director;
  private final Commands commands;
  private final LongSupplier clock;
  private final UnaryOperator<String> iceServers;
  private final Totals totals;

  Dispatcher(
      Lobby lobby,
      Members members,
      Transfers transfers,
      Director director,
      Commands commands,
      LongSupplier clock,
      UnaryOperator<String> iceServers,
      Totals totals) {
    this.totals = totals;
    this.lobby = lobby;
    this.iceServers = iceServers;
    this.members = members;
    this.transfers = transfers;
    this.director = director;
    this.commands = commands;
    this.clock = clock;
  }

  /** Returns whether the message may have changed what the lobby should do next. */
  boolean handle(Member member, Message message) throws ProtocolException {
    InputRelay timeline = director.timeline();
    if (message instanceof Input input) {
      if (timeline != null) {
        timeline.accept(member, input);
        totals.inputs.increment();
      }
      return false;
    } else if (message instanceof InputBatch batch) {
      if (timeline != null) {
        timeline.accept(member, batch);
        totals.inputs.add(batch.count);
      }
      return false;
    } else if (message instanceof Message.Quality quality) {
      member.path = quality.path();
      totals.stalledFrames.add(quality.stalledFrames());
      return false;
    } else if (message instanceof Message.Ping ping) {
      answer(member, ping);
      return false;
    } else if (message instanceof Signal signal) {
      pass(member, signal);
      return false;
    } else if (message instanceof Command command) {
      commands.run(member, command);
    } else if (message instanceof GameChange change) {
      turn(member, change);
    } else if (!lobby.game().equals(member.game)) {
      // It is about the game before, and was sent before the member heard of this one.
      return false;
    } else if (message instanceof Transfer transfer) {
      return transfer(member, transfer);
    } else if (message instanceof Message.Standing standing) {
      director.stands(member, standing.position());
    } else if (message instanceof Message.Ready ready) {
      director.ready(member, ready);
    } else if (message instanceof Message.Reject reject) {
      director.reject(member, reject);
    } else if (message instanceof Message.Mismatch mismatch) {
      if (director.mismatch(member, mismatch, clock.getAsLong())) {
        totals.desyncs.increment();
      }
    } else {
      throw new ProtocolException(Refusal.Reason.MALFORMED, "A message came out of turn.");
    }
    return true;
  }

  void withholdGame(String cause) {
    for (Member member : members.where(candidate -> candidate.wantsGame)) {
      member.wantsGame = false;
      member.send(new Notice(Notice.Kind.NO_GAME, "", 0, cause));
    }
  }

  private void pass(Member sender, Signal signal) {
    Member peer = members.withId(signal.peer());
    if (peer != null
        && peer.speaksSecondVersion
        && peer.seated()
        && sender.seated()
        && !peer.equals(sender)) {
      peer.send(new Signal(sender.id, signal.attempt(), signal.text(), iceServers.apply(peer.id)));
    }
  }

  private void turn(Member member, GameChange change) {
    if (change.forAll()) {
      commands.changeGame(member, change.game());
    } else {
      member.game = change.game();
      member.forgetGame();
      transfers.forget(member);
      director.forget(member);
    }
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
      member.lacksDonor = false;
    }
    return true;
  }

  /** Only the game's own state is worth a connection. Anything else that cannot go is declined. */
  private void upload(Member member, Transfer.Header header) throws ProtocolException {
    if (Transfers.isOffer(header.kind()) && !members.mayDirect(member)) {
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
}

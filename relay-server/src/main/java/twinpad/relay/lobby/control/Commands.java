package twinpad.relay.lobby.control;

import org.jspecify.annotations.Nullable;
import twinpad.protocol.Command;
import twinpad.protocol.Notice;
import twinpad.protocol.Protocol;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Members;
import twinpad.relay.lobby.sync.Director;
import twinpad.relay.lobby.sync.InputRelay;

/** Carries out members' commands, and holds the rules of who may give which. */
final class Commands {
  private final Lobby lobby;
  private final Members members;
  private final Director director;

  Commands(Lobby lobby, Members members, Director director) {
    this.lobby = lobby;
    this.members = members;
    this.director = director;
  }

  void run(Member sender, Command command) {
    Command.Kind kind = command.kind();
    String obstacle =
        switch (kind) {
          case CHAT, RENAME, LEAVE, SEAT -> "";
          case PAUSE, RESUME, PLAY_ON, SAVE, RESET ->
              members.mayDirect(sender) ? "" : "Only a player can do that.";
          case LOCK, UNLOCK, SEND_GAME, KEEP_GAME, REMOVE, SEATS ->
              members.isHost(sender) ? "" : "Only the host can do that.";
        };
    if (!obstacle.isEmpty()) {
      decline(sender, obstacle);
      return;
    }
    switch (kind) {
      case CHAT -> director.announce(Notice.Kind.CHAT, sender.name, command.text());
      case RENAME -> sender.name = command.text().isEmpty() ? sender.name : command.text();
      case LEAVE ->
          lobby.dismiss(
              sender, Notice.Kind.LEFT, new Refusal(Refusal.Reason.LEFT, "You have left."));
      case SEAT -> move(sender, members.withId(command.text()), command.number());
      case PAUSE, RESUME -> pause(sender, kind == Command.Kind.PAUSE);
      case PLAY_ON -> playOn(sender);
      case SAVE -> save(sender);
      case RESET -> director.announce(Notice.Kind.RESET, sender.name, "");
      case LOCK, UNLOCK -> lobby.locked = kind == Command.Kind.LOCK;
      case SEND_GAME, KEEP_GAME -> lobby.sendsGame = kind == Command.Kind.SEND_GAME;
      case REMOVE -> remove(sender, members.withId(command.text()));
      case SEATS -> resize(sender, command.number());
    }
  }

  static void decline(Member member, String cause) {
    member.send(new Notice(Notice.Kind.DECLINED, "", 0, cause));
  }

  private void pause(Member sender, boolean paused) {
    if (director.paused != paused && director.phase() != Roster.Phase.OPEN) {
      director.paused = paused;
      director.announce(paused ? Notice.Kind.PAUSED : Notice.Kind.RESUMED, sender.name, "");
    }
  }

  private void playOn(Member sender) {
    // Someone without the game's state would start it afresh, over the heads of those who have it.
    if (sender.position == null || !sender.position.exists()) {
      decline(sender, "You do not have the shared game yet, so you cannot play on.");
      return;
    }
    director.vacancy = false;
    members.forEach(member -> member.awaited &= member.hasGame());
    lobby.replaceAbsentHost();
  }

  private void save(Member sender) {
    InputRelay timeline = director.timeline();
    if (timeline != null) {
      timeline.flush();
      director.announce(Notice.Kind.SAVED, sender.name, "");
    }
  }

  private void move(Member sender, @Nullable Member moved, int seat) {
    if (moved == null || seat < Protocol.NO_SEAT || seat >= members.seats) {
      decline(sender, "There is no such member or seat.");
      return;
    }
    Member displaced = members.inSeat(seat);
    boolean takesFreePlace = moved.equals(sender) && displaced == null;
    if (!members.isHost(sender) && !takesFreePlace && !sender.equals(displaced)) {
      decline(sender, "You can take a free seat or pass on your own. Only the host can do more.");
    } else if (moved.seat != seat) {
      if (displaced != null) {
        place(displaced, moved.seat);
      }
      place(moved, seat);
    }
  }

  private void place(Member member, int seat) {
    member.seat = seat;
    member.awaited &= member.seated();
    director.announce(
        Notice.Kind.SEATED, member.name, member.seated() ? String.valueOf(seat + 1) : "");
  }

  private void remove(Member sender, @Nullable Member member) {
    if (member == null || member.equals(sender)) {
      decline(sender, "There is no such member.");
    } else {
      lobby.dismiss(
          member,
          Notice.Kind.REMOVED,
          new Refusal(Refusal.Reason.REMOVED, "The host has removed you from the lobby."));
    }
  }

  private void resize(Member sender, int seats) {
    if (seats < 1 || seats > Protocol.MAX_SEATS || members.any(member -> member.seat >= seats)) {
      decline(sender, "A lobby has one to four seats, and only free ones can be taken away.");
    } else {
      members.seats = seats;
    }
  }
}

package twinpad.relay.lobby.control;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Command;
import twinpad.protocol.Listing;
import twinpad.protocol.Notice;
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
  private final Seating seating;

  Commands(Lobby lobby, Members members, Director director, Seating seating) {
    this.seating = seating;
    this.lobby = lobby;
    this.members = members;
    this.director = director;
  }

  void run(Member sender, Command command) {
    Command.Kind kind = command.kind();
    String obstacle =
        switch (kind) {
          case CHAT, RENAME, LEAVE, SEAT, QUEUE -> "";
          case PAUSE, RESUME, PLAY_ON, SAVE, RESET ->
              members.mayDirect(sender) ? "" : "Only a player can do that.";
          case LOCK, UNLOCK, SEND_GAME, KEEP_GAME, REMOVE, SEATS, ROTATE, PARDON, ROOM ->
              members.isHost(sender) ? "" : "Only the host can do that.";
        };
    if (!obstacle.isEmpty()) {
      decline(sender, obstacle);
      return;
    }
    switch (kind) {
      case CHAT -> lobby.chat.add(director.announce(Notice.Kind.CHAT, sender.name, command.text()));
      case RENAME -> sender.name = command.text().isEmpty() ? sender.name : command.text();
      case LEAVE -> lobby.leave(sender);
      case SEAT -> seating.move(sender, members.withId(command.text()), command.number());
      case PAUSE, RESUME -> pause(sender, kind == Command.Kind.PAUSE);
      case PLAY_ON -> playOn(sender);
      case SAVE -> save(sender);
      case RESET -> director.announce(Notice.Kind.RESET, sender.name, "");
      case LOCK, UNLOCK -> lobby.locked = kind == Command.Kind.LOCK;
      case SEND_GAME, KEEP_GAME -> lobby.sendsGame = kind == Command.Kind.SEND_GAME;
      case REMOVE -> remove(sender, members.withId(command.text()));
      case SEATS -> seating.resize(sender, command.number());
      case QUEUE -> seating.queue(sender, command.number() == 1);
      case ROTATE -> seating.rotate(sender);
      case PARDON -> members.pardon(id -> true);
      case ROOM -> members.room = command.text();
    }
  }

  void changeGame(Member sender, Listing game) {
    List<Member> unable = members.where(member -> member.connected() && !member.changesGames);
    if (!members.isHost(sender)) {
      decline(sender, "Only the host can change the game.");
    } else if (!unable.isEmpty()) {
      decline(
          sender,
          unable.get(0).name
              + " runs a release of Twinpad that cannot change games, and must reload or update first.");
    } else if (!game.equals(lobby.game())) {
      boolean same = game.title().equals(lobby.game().title());
      director.announce(
          Notice.Kind.LOADED, sender.name, game.title() + (same ? " with other settings" : ""));
      lobby.play(game);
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
    if (director.phase() == Roster.Phase.OPEN && members.isHost(sender)) {
      director.startsNow = true;
      return;
    }
    // Someone without the game's state would start it afresh, over the heads of those who have it.
    if (sender.position == null || !sender.position.exists()) {
      decline(sender, "You do not have the shared game yet, so you cannot play on.");
      return;
    }
    director.vacancy = false;
    members.forEach(member -> member.awaited &= member.hasGame());
    lobby.absence.replaceHost();
  }

  private void save(Member sender) {
    InputRelay timeline = director.timeline();
    if (timeline != null) {
      timeline.flush();
      director.announce(Notice.Kind.SAVED, sender.name, "");
    }
  }

  private void remove(Member sender, @Nullable Member member) {
    if (member == null || member.equals(sender)) {
      decline(sender, "There is no such member.");
    } else {
      lobby.expel(member);
    }
  }
}

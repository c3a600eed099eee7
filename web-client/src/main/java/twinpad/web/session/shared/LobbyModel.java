package twinpad.web.session.shared;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Game;
import twinpad.netplay.InviteLink;
import twinpad.netplay.LobbyView;
import twinpad.netplay.MemberView;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Stage;
import twinpad.protocol.Charter;
import twinpad.protocol.Presence;
import twinpad.protocol.Refusal;
import twinpad.web.input.Controls;
import twinpad.web.platform.Browser;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;

/** A lobby, or the lack of one, as the page shows it. */
public final class LobbyModel {
  private static final List<String> LOCAL_ADDRESSES =
      List.of("//localhost:", "//localhost/", "//127.", "//[::1]", "//0.0.0.0");

  private LobbyModel() {}

  public static Model withoutLobby(Browser.Site site, boolean invited, boolean sendsGame) {
    return offers(site, !invited, !invited)
        .put(Key.MEMBERS, List.of())
        .put(Key.OFFERS_SENDING, true)
        .put(Key.SENDS_GAME, site.sendsGames() && sendsGame);
  }

  private static Model offers(Browser.Site site, boolean canInvite, boolean canResume) {
    return new Model()
        .put(Key.CAN_INVITE, site.hasRelay() && canInvite)
        .put(Key.CAN_RESUME_SESSION, site.hasRelay() && canResume)
        .put(Key.CAN_SEND, site.sendsGames())
        .put(Key.SENDING_NOTE, site.sendsGames() ? "" : "This relay does not pass games on.");
  }

  public static Model of(Browser.Site site, LobbyConnection lobby) {
    Model model = offers(site, true, !lobby.hasScreen());
    model.values().putAll(lobby.connection().values());
    LobbyView view = lobby.view();
    boolean host = lobby.isHost();
    List<Model> members = new ArrayList<>();
    for (MemberView member : view.members()) {
      members.add(member(member, lobby));
    }
    return queueAndRoom(curtain(model, lobby), lobby)
        .put(Key.IN_LOBBY, true)
        .put(
            Key.INVITE,
            lobby.hasEnded() || view.stage() == Stage.CONNECTING
                ? ""
                : InviteLink.onPage(site.publicUrl(), lobby.client().secret()))
        .put(Key.WARNING, warning(site.publicUrl()))
        .put(Key.MEMBERS, members)
        .put(Key.IS_HOST, host)
        .put(
            Key.CAN_ADD_PLAYER,
            lobby.client().seat() >= 0 && lobby.localPlayers().players() != Controls.ALL_PLAYERS)
        .put(Key.LACKS_PADS, view.seats() > 2 && !takesFour(lobby.client().game()))
        .put(Key.SEATS, view.seats())
        .put(Key.LOCKED, view.locked())
        .put(Key.OFFERS_SENDING, host)
        .put(Key.SENDS_GAME, view.sendsGame());
  }

  private static Model queueAndRoom(Model model, LobbyConnection lobby) {
    Charter charter = lobby.client().charter();
    MemberView self = lobby.self();
    boolean possible = lobby.client().speaksSecondVersion() && !lobby.hasEnded();
    String queueing =
        charter.queue().contains(self.id()) ? "Stop waiting for a pad" : "Wait for a pad";
    return model
        .put(Key.QUEUE_LABEL, possible && self.seat() < 0 ? queueing : "")
        .put(Key.CAN_ROTATE, !charter.queue().isEmpty())
        .put(Key.CAN_PARDON, !charter.removed().isEmpty())
        .put(Key.CAN_KEEP, possible)
        .put(Key.ROOM, charter.room());
  }

  private static boolean takesFour(@Nullable Game game) {
    return game == null || game.buttons().padsPluggedIn() > 2;
  }

  private static Model curtain(Model model, LobbyConnection lobby) {
    LobbyView view = lobby.view();
    Stage stage = view.stage();
    boolean full = view.refusal() == Refusal.Reason.FULL;
    boolean covers = lobby.hasScreen() || stage == Stage.ENDED;
    return model
        .put(covers ? Key.CURTAIN : Key.STATUS, lobby.message())
        .put(
            Key.BUSY,
            stage == Stage.CONNECTING || stage == Stage.SYNCING || stage == Stage.RECONNECTING)
        .put(Key.PROGRESS, view.progress())
        .put(Key.CAN_RESUME, stage == Stage.PAUSED && lobby.client().seat() >= 0)
        .put(Key.CAN_PLAY_ON, stage == Stage.WAITING && lobby.client().seat() >= 0)
        .put(Key.CAN_WATCH, full)
        .put(Key.NEEDS_KEY, view.refusal() == Refusal.Reason.KEY)
        .put(Key.NEEDS_GAME, lobby.needsGame())
        .put(Key.CAN_RETRY, stage == Stage.ENDED && view.refusal() != Refusal.Reason.REMOVED)
        .put(Key.CAN_GIVE_UP, stage != Stage.PAUSED && stage != Stage.SYNCING);
  }

  static Model connection(NetplayClient client, LobbyView view) {
    String path =
        switch (client.path()) {
          case DIRECT -> "Direct";
          case TURN -> "Fast detour";
          case RELAY -> "Via the relay";
        };
    String frames = view.delay() == 1 ? " frame" : " frames";
    return new Model()
        .put(Key.LINK, "Ping " + client.ping() + " ms")
        .put(Key.INPUT_DELAY, " · Delay " + view.delay() + frames)
        .put(Key.PATH, " · " + path);
  }

  static String outage(Browser.Reach reach) {
    return switch (reach) {
      case OFFLINE -> "This device is offline.";
      case SILENT -> "Its server does not answer: it may be down or restarting.";
      case ANSWERS ->
          "Its server answers, but something on the way blocks WebSockets. Its check.html page tests that.";
    };
  }

  static boolean isFree(LobbyView view, int seat) {
    for (MemberView member : view.members()) {
      if (member.seat() == seat) {
        return false;
      }
    }
    return true;
  }

  private static String warning(String url) {
    boolean local = false;
    for (String address : LOCAL_ADDRESSES) {
      local |= url.contains(address);
    }
    return local
        ? "This link opens only on this computer. For a friend, open Twinpad by an address that"
            + " they can reach, such as this computer's address on the network, and invite again."
        : "";
  }

  private static Model member(MemberView member, LobbyConnection lobby) {
    MemberView viewer = lobby.self();
    boolean viewerIsHost = viewer.host();
    boolean here = lobby.localPlayers().holds(member.id());
    // Of two players, only the one with the first pad has something to hand over.
    boolean passes =
        viewer.seat() >= 0
            && !member.you()
            && member.presence() != Presence.AWAY
            && (viewer.seat() == 0 || member.seat() < 0);
    int waiting = lobby.client().charter().queue().indexOf(member.id());
    List<Model> places = new ArrayList<>();
    for (int seat = 0; seat < lobby.view().seats(); seat++) {
      if (viewerIsHost || seat == member.seat() || isFree(lobby.view(), seat)) {
        places.add(new Model().put(Key.ID, Integer.toString(seat)).put(Key.LABEL, place(seat)));
      }
    }
    places.add(new Model().put(Key.ID, "-1").put(Key.LABEL, place(-1)));
    return new Model()
        .put(Key.ID, member.id())
        .put(Key.NAME, member.name() + (member.you() ? " (you)" : here ? " (here)" : ""))
        .put(
            Key.DETAIL,
            detail(member) + (waiting < 0 ? "" : " · number " + (waiting + 1) + " in the queue"))
        .put(
            Key.PASS_LABEL,
            passes ? "Pass pad " + (viewer.seat() + 1) + " to " + member.name() : "")
        .put(Key.SEAT, member.seat())
        .put(Key.PLACES, places)
        .put(Key.CAN_MOVE, viewerIsHost || member.you())
        .put(Key.MOVE_LABEL, "Seat of " + member.name())
        .put(Key.CAN_REMOVE, here || (viewerIsHost && !member.you()))
        .put(Key.REMOVE_LABEL, "Remove " + member.name());
  }

  private static String place(int seat) {
    return seat < 0 ? "Watching" : "Pad " + (seat + 1);
  }

  private static String detail(MemberView member) {
    String state =
        switch (member.presence()) {
          case JOINED -> "here";
          case LOADING -> "loading";
          case READY -> "ready";
          case ACTIVE -> member.seat() < 0 ? "here" : member.ping() + " ms";
          case AWAY -> "away";
        };
    return place(member.seat()) + (member.host() ? " · host · " : " · ") + state;
  }
}

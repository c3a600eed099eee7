package twinpad.web.player;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Game;
import twinpad.netplay.InviteLink;
import twinpad.netplay.LobbyView;
import twinpad.netplay.MemberView;
import twinpad.netplay.Stage;
import twinpad.protocol.Refusal;
import twinpad.web.input.Controls;
import twinpad.web.store.Preferences;
import twinpad.web.view.Model;

/** A lobby, or the lack of one, as the page shows it. */
final class LobbyModel {
  private static final List<String> LOCAL_ADDRESSES =
      List.of("//localhost:", "//localhost/", "//127.", "//[::1]", "//0.0.0.0");

  private LobbyModel() {}

  static Model of(Services services, @Nullable Lobby lobby, boolean invited) {
    Browser.Site site = services.browser.site();
    boolean canInvite = site.hasRelay() && !invited;
    Model model =
        new Model()
            .put("canInvite", canInvite)
            .put("canResumeSession", canInvite && (lobby == null || !lobby.hasScreen()))
            .put("canSend", site.sendsGames())
            .put("sendingNote", site.sendsGames() ? "" : "This relay does not pass games on.");
    if (lobby == null) {
      return model
          .put("members", List.of())
          .put("offersSending", true)
          .put(
              "sendsGame",
              site.sendsGames() && services.preferences.flag(Preferences.Flag.SENDS_GAME));
    }
    LobbyView view = lobby.view();
    boolean host = lobby.isHost();
    List<Model> members = new ArrayList<>();
    for (MemberView member : view.members()) {
      members.add(member(member, view.seats(), host, lobby.couch().holds(member.id())));
    }
    return curtain(model, lobby)
        .put("inLobby", true)
        .put("invite", InviteLink.onPage(site.publicUrl(), lobby.client().secret()))
        .put("warning", warning(site.publicUrl()))
        .put("link", view.stage() == Stage.PLAYING ? pingAndDelay(view) : "")
        .put("members", members)
        .put("isHost", host)
        .put(
            "canAddPlayer",
            lobby.client().seat() >= 0 && lobby.couch().players() != Controls.ALL_PLAYERS)
        .put("lacksPads", view.seats() > 2 && !takesFour(lobby.client().game()))
        .put("seats", view.seats())
        .put("locked", view.locked())
        .put("offersSending", host)
        .put("sendsGame", view.sendsGame());
  }

  private static boolean takesFour(@Nullable Game game) {
    return game == null || game.buttons().padsPluggedIn() > 2;
  }

  private static Model curtain(Model model, Lobby lobby) {
    LobbyView view = lobby.view();
    Stage stage = view.stage();
    boolean full = view.refusal() == Refusal.Reason.FULL;
    boolean covers = lobby.hasScreen() || stage == Stage.ENDED;
    return model
        .put(covers ? "curtain" : "status", view.message())
        .put(
            "busy",
            stage == Stage.CONNECTING || stage == Stage.SYNCING || stage == Stage.RECONNECTING)
        .put("progress", view.progress())
        .put("canResume", stage == Stage.PAUSED && lobby.client().seat() >= 0)
        .put("canPlayOn", stage == Stage.WAITING && lobby.client().seat() >= 0)
        .put("canWatch", full)
        .put("canRetry", stage == Stage.ENDED && view.refusal() != Refusal.Reason.REMOVED)
        .put("canGiveUp", stage != Stage.PAUSED && stage != Stage.SYNCING);
  }

  private static String pingAndDelay(LobbyView view) {
    String frames = view.delay() == 1 ? " frame" : " frames";
    return "Ping " + view.ping() + " ms · Delay " + view.delay() + frames;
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

  private static Model member(MemberView member, int seats, boolean viewerIsHost, boolean here) {
    List<Model> places = new ArrayList<>();
    for (int seat = 0; seat < seats; seat++) {
      places.add(new Model().put("id", Integer.toString(seat)).put("label", place(seat)));
    }
    places.add(new Model().put("id", "-1").put("label", place(-1)));
    return new Model()
        .put("id", member.id())
        .put("name", member.name() + (member.you() ? " (you)" : here ? " (here)" : ""))
        .put("detail", detail(member))
        .put("seat", member.seat())
        .put("places", places)
        .put("canMove", viewerIsHost || member.you())
        .put("moveLabel", "Seat of " + member.name())
        .put("canRemove", here || (viewerIsHost && !member.you()))
        .put("removeLabel", "Remove " + member.name());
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

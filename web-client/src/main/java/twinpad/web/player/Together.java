package twinpad.web.player;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.netplay.InviteLink;
import twinpad.netplay.LobbyOptions;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Stage;
import twinpad.protocol.Command;
import twinpad.timeline.Timeline;
import twinpad.web.store.Preferences;
import twinpad.web.view.Choice;
import twinpad.web.view.Model;

/** The ways into a lobby and out of it. */
public final class Together {
  private static final int SEATS = 2;

  private final Services services;
  private final Session session;
  private final Loader loader;
  private final Runnable saveAsked;
  private String secret = "";
  private byte[] earlierTicket = {};
  private @Nullable Invitation invitation;

  Together(Services services, Session session, Loader loader, Runnable saveAsked) {
    this.loader = loader;
    this.saveAsked = saveAsked;
    this.services = services;
    this.session = session;
  }

  @JSExport
  public void invite() {
    if (session.lobby() != null || session.invited() || !services.browser.site().hasRelay()) {
      return;
    }
    boolean sends =
        services.preferences.flag(Preferences.Flag.SENDS_GAME)
            && services.browser.site().sendsGames();
    LobbyOptions options =
        new LobbyOptions(SEATS, SEATS, 0, sends, services.preferences.relayKey());
    enter(
        Lobby.Role.HOST,
        surroundings ->
            NetplayClient.host(surroundings, session.solo().game().withLatestRevision(), options));
  }

  /** Holds the solo game on its frame, so that the shared game starts exactly there. */
  @JSExport
  public void inviteToThisFrame() {
    if (session.shared() == null) {
      session.solo().paused = true;
      invite();
    }
  }

  /** Plays another game: as the copy that a lobby waits for, or after leaving the lobby. */
  void switchTo(Game game, Runnable load) throws BadInputException {
    Lobby lobby = session.lobby();
    Runnable play =
        () -> {
          services.notices.clear();
          services.keep(game);
          load.run();
        };
    if (lobby == null) {
      play.run();
      if (session.invited()) {
        services.notices.news("Your copy of " + game.title() + " is ready.");
      }
    } else if (lobby.needsGame()) {
      lobby.client().provideGame(game);
    } else {
      Runnable leaveAndPlay =
          () -> {
            leave();
            play.run();
          };
      services.questions.ask(
          "A lobby plays one game. Leave this one?",
          List.of(new Choice("Leave, and play " + game.title(), leaveAndPlay)));
    }
  }

  /** The address has changed during play. An invitation holds the solo game, so that is stored. */
  @JSExport
  public void visit(String fragment) {
    session.store(true);
    arriveAt(fragment);
  }

  /** The page's address has this fragment, which may be an invitation. */
  void arriveAt(String fragment) {
    if (!fragment.startsWith("#join") || !services.browser.site().hasRelay()) {
      return;
    }
    services.attempt(
        () -> {
          String invitedTo = InviteLink.secretOf(fragment);
          if (!invitedTo.equals(secret)) {
            leave();
            receiveInvitation(invitedTo);
          }
        });
  }

  private void receiveInvitation(String invitedTo) {
    secret = invitedTo;
    session.setInvited(true);
    services.seats.find(
        secret,
        services.browser.date(),
        (ticket, own) -> {
          earlierTicket = ticket;
          if (own) {
            takeSeatBack();
          } else if (session.invited() && secret.equals(invitedTo)) {
            invitation = new Invitation(services, secret, ticket.length > 0);
            publish();
          }
        });
  }

  @JSExport
  public void join() {
    enter(Lobby.Role.GUEST, surroundings -> NetplayClient.join(surroundings, secret, false));
  }

  @JSExport
  public void watch() {
    enter(Lobby.Role.GUEST, surroundings -> NetplayClient.join(surroundings, secret, true));
  }

  @JSExport
  public void takeSeatBack() {
    enter(Lobby.Role.RETURNING, surroundings -> NetplayClient.resume(surroundings, earlierTicket));
  }

  private void enter(Lobby.Role role, Lobby.Entrance entrance) {
    services.attempt(
        () -> {
          Lobby earlier = session.lobby();
          if (earlier != null && earlier.view().stage() != Stage.ENDED) {
            return; // A second tap on the same button.
          }
          Lobby lobby = new Lobby(services, session, role, entrance, saveAsked);
          secret = lobby.client().secret();
          session.store(true);
          session.setInvited(false);
          session.setLobby(lobby);
          lobby.store();
          publish();
        });
  }

  @JSExport
  public void setSendsGame(boolean sends) {
    services.preferences.set(Preferences.Flag.SENDS_GAME, sends);
    Lobby lobby = session.lobby();
    if (lobby != null) {
      lobby.command(sends ? Command.Kind.SEND_GAME : Command.Kind.KEEP_GAME);
    }
  }

  /** Leaves the lobby or the invitation. */
  @JSExport
  public void leave() {
    Lobby lobby = session.lobby();
    if (lobby != null) {
      session.keepCover();
      lobby.leave();
    }
    secret = "";
    session.setInvited(false);
    session.setLobby(null);
    session.play(session.solo());
    services.shelf.refresh();
    publish();
    if (lobby != null) {
      playOnAlone(lobby);
    }
  }

  /** The host's game goes on. A guest returns to its own, whose saves are left alone. */
  private void playOnAlone(Lobby lobby) {
    Timeline shared = lobby.log().timeline();
    if (shared == null) {
      return;
    }
    if (lobby.openedHere()) {
      loader.replace(shared, Solo.Mode.LIVE, "", () -> {});
    } else {
      Runnable load = () -> services.attempt(() -> loader.load(shared, () -> {}));
      services.notices.offer(
          "You are back in your own game.", new Choice("Go on with the shared one", load));
    }
  }

  private void publish() {
    services.page.show(
        "address", new Model().put("fragment", secret.isEmpty() ? "" : "#join=" + secret));
    if (invitation != null && !session.invited()) {
      invitation.close();
      invitation = null;
    }
    session.publish();
  }
}

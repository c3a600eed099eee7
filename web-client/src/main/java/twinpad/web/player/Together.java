package twinpad.web.player;

import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.StateFile;
import twinpad.nes.Nes;
import twinpad.netplay.InviteLink;
import twinpad.netplay.LobbyOptions;
import twinpad.netplay.NetplayClient;
import twinpad.protocol.Command;
import twinpad.web.store.Storage;
import twinpad.web.view.Model;

/** The ways into a lobby and out of it. */
public final class Together {
  private static final int SEATS = 2;

  private final Services services;
  private final Session session;
  private String secret = "";
  private byte[] earlierTicket = Storage.NOTHING;

  Together(Services services, Session session) {
    this.services = services;
    this.session = session;
  }

  @JSExport
  public void invite() {
    if (session.lobby() != null || session.invited()) {
      return;
    }
    boolean sends = services.preferences.sendsGame() && services.browser.site().sendsGames();
    LobbyOptions options =
        new LobbyOptions(SEATS, SEATS, 0, sends, services.preferences.relayKey());
    enter(
        Lobby.Role.HOST,
        surroundings -> NetplayClient.host(surroundings, session.solo().nes().game(), options));
  }

  /** The page's address has this fragment, which may be an invitation. */
  @JSExport
  public void visit(String fragment) {
    if (!fragment.startsWith("#join")) {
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
          publish();
          if (own) {
            takeSeatBack();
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
          Lobby lobby = new Lobby(services, session, role, entrance);
          secret = lobby.client().secret();
          session.solo().store();
          session.setInvited(false);
          session.setLobby(lobby);
          lobby.store();
          publish();
        });
  }

  @JSExport
  public void setSendsGame(boolean sends) {
    services.preferences.setSendsGame(sends);
    Lobby lobby = session.lobby();
    if (lobby != null) {
      lobby.command(sends ? Command.Kind.SEND_GAME : Command.Kind.KEEP_GAME);
    }
  }

  /** Leaves the lobby or the invitation. A shared game goes on alone from its confirmed frame. */
  @JSExport
  public void leave() {
    Lobby lobby = session.lobby();
    if (lobby != null) {
      lobby.store();
      lobby.client().leave();
      services.seats.giveUp(secret);
      services.attempt(() -> playOnAlone(lobby));
    }
    secret = "";
    session.setInvited(false);
    session.setLobby(null);
    publish();
  }

  private void playOnAlone(Lobby lobby) throws BadInputException {
    if (lobby.client().confirmedMachine() instanceof Nes confirmed) {
      Nes own = (Nes) StateFile.read(StateFile.write(confirmed), confirmed.game());
      session.play(new Solo(services, own, lobby.battery()));
    }
  }

  private void publish() {
    services.page.show(
        "address", new Model().put("fragment", secret.isEmpty() ? "" : "#join=" + secret));
    services.page.show(
        "invitation",
        new Model().put("open", session.invited()).put("canReturn", earlierTicket.length > 0));
    session.publish();
  }
}

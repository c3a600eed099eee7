package twinpad.web.session.active;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.netplay.InviteLink;
import twinpad.netplay.LobbyOptions;
import twinpad.netplay.NetplayClient;
import twinpad.protocol.Command;
import twinpad.web.library.Lines;
import twinpad.web.library.SaveEntry;
import twinpad.web.platform.Browser;
import twinpad.web.session.shared.Invitation;
import twinpad.web.session.shared.LobbyConnection.Role;
import twinpad.web.session.shared.RelayClients;
import twinpad.web.session.shared.SharedSession;
import twinpad.web.session.solo.SoloSession;
import twinpad.web.store.Preferences;
import twinpad.web.store.Seats;
import twinpad.web.store.Seats.Seat;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.View;

/** The ways into a lobby and out of it. */
public final class LobbyEntrance {
  /** Builds the session of a lobby. The seat is the one that is returned to, or an empty one. */
  public interface Sessions {
    SharedSession open(Role role, RelayClients.Entrance entrance, Seat seat)
        throws BadInputException;
  }

  /** Play starts when so many are seated. */
  private static final int FIRST_PLAYERS = 2;

  private static final Seat NO_SEAT = Seat.of(new byte[0]);

  private final ActiveSession active;
  private final GameSwitcher switcher;
  private final Turns turns;
  private final Lines lines;
  private final Sessions sessions;
  private final Seats seats;
  private final Rooms rooms;
  private final Browser browser;
  private final Preferences preferences;
  private final Notices notices;
  private String secret = "";

  private @Nullable Invitation invitation;

  public LobbyEntrance(
      ActiveSession active,
      GameSwitcher switcher,
      Turns turns,
      Lines lines,
      Sessions sessions,
      Seats seats,
      Browser browser,
      Preferences preferences,
      Notices notices) {
    this.active = active;
    this.switcher = switcher;
    this.turns = turns;
    this.lines = lines;
    this.sessions = sessions;
    this.seats = seats;
    rooms = new Rooms(seats, browser);
    this.browser = browser;
    this.preferences = preferences;
    this.notices = notices;
  }

  @JSExport
  public void invite() {
    turns.add(this::host);
  }

  @JSExport
  public void inviteToThisFrame() {
    turns.add(this::holdAndHost);
  }

  /** Holds the solo game on its frame, so that the shared game starts exactly there. For a job. */
  public void holdAndHost() throws BadInputException {
    if (active.isAlone()) {
      active.solo().hold();
      host();
      active.store(true);
    }
  }

  private void host() throws BadInputException {
    if (active.shared().isPresent() || active.isInvited() || !browser.site().hasRelay()) {
      return;
    }
    boolean sends = preferences.flag(Preferences.Flag.SENDS_GAME) && browser.site().sendsGames();
    Game game = active.solo().game().withLatestRevision();
    int seat = active.solo().ownLine().seat();
    int pads = Math.max(Math.max(FIRST_PLAYERS, seat + 1), game.buttons().padsPluggedIn());
    LobbyOptions options =
        new LobbyOptions(pads, FIRST_PLAYERS, seat, sends, preferences.relayKey());
    enter(Role.HOST, surroundings -> NetplayClient.host(surroundings, game, options), NO_SEAT);
  }

  /** The page's address has this fragment, which may be an invitation. */
  @JSExport
  public void visit(String fragment) {
    turns.add(() -> arriveAt(fragment));
  }

  /** The same for a job. */
  public void arriveAt(String fragment) throws BadInputException {
    if (!fragment.startsWith("#join") || !browser.site().hasRelay()) {
      return;
    }
    String invitedTo = InviteLink.secretOf(fragment);
    if (invitedTo.equals(secret)) {
      return;
    }
    exit(
        () -> {
          secret = invitedTo;
          active.showInvitation();
          findSeat(this::receiveInvitation);
        });
  }

  private void findSeat(Turns.Step<Seats.Found> next) {
    seats.find(secret, browser.date(), turns.await(next)::done);
  }

  private void receiveInvitation(Seats.Found found) {
    if (found.own()) {
      returnTo(found.seat());
    } else {
      invitation = new Invitation(browser, secret, found.exists());
      publish();
    }
  }

  /**
   * Takes the seat that this browser had. A second tab is another player, if there is room for one.
   */
  @JSExport
  public void join() {
    turns.add(() -> findSeat(found -> accept(found, false)));
  }

  @JSExport
  public void watch() {
    turns.add(() -> findSeat(found -> accept(found, true)));
  }

  private void accept(Seats.Found found, boolean watching) throws BadInputException {
    if (invitation == null && !watching) {
      return; // A second tap on the same button.
    }
    boolean retakes =
        !watching && found.exists() && (!found.inUse() || requireNonNull(invitation).isFull());
    if (retakes || found.seat().removed()) {
      returnTo(found.seat());
    } else {
      enterAsGuest(watching);
    }
  }

  /** Keeps an open invitation up to date. */
  public void tick() {
    if (invitation != null) {
      invitation.tick();
    }
  }

  /** Goes into one of the rooms that this browser keeps. */
  @JSExport
  public void openRoom(String roomSecret) {
    visit(InviteLink.onPage("", roomSecret));
    join();
  }

  public Rooms rooms() {
    return rooms;
  }

  private void enterAsGuest(boolean watching) throws BadInputException {
    if (!secret.isEmpty()) {
      enter(
          Role.GUEST, surroundings -> NetplayClient.join(surroundings, secret, watching), NO_SEAT);
    }
  }

  /** A host that still waits for friends gets back the game that it held for them. */
  private void returnTo(Seat seat) {
    Notices.Refusable enter =
        () -> {
          if (seat.paused()) {
            active.solo().pause();
          }
          enter(
              Role.RETURNING,
              surroundings -> NetplayClient.resume(surroundings, seat.ticket()),
              seat);
        };
    Optional<SaveEntry> held = seat.hosted() ? lines.find(seat.soloLine()) : Optional.empty();
    held.ifPresent(entry -> switcher.read(entry, line -> switcher.play(line, "")));
    turns.addNext(enter);
  }

  private void enter(Role role, RelayClients.Entrance entrance, Seat seat)
      throws BadInputException {
    Optional<SharedSession> earlier = active.shared();
    if (earlier.isPresent() && !earlier.get().lobby().hasEnded()) {
      return; // A second tap on the same button.
    }
    SharedSession session = sessions.open(role, entrance, seat);
    earlier.ifPresent(SharedSession::close);
    secret = session.lobby().client().secret();
    notices.withdrawOffers();
    active.enter(session);
    session.store(true);
    publish();
  }

  @JSExport
  public void setSendsGame(boolean sends) {
    preferences.set(Preferences.Flag.SENDS_GAME, sends);
    active
        .shared()
        .ifPresent(
            shared ->
                shared.lobby().command(sends ? Command.Kind.SEND_GAME : Command.Kind.KEEP_GAME));
  }

  /** Leaves the lobby or the invitation. */
  @JSExport
  public void leave() {
    turns.add(() -> exit(() -> {}));
  }

  /** The same for a job, which goes on with {@code then}. */
  public void exit(Notices.Refusable then) throws BadInputException {
    Optional<SharedSession> left = active.shared();
    left.ifPresent(
        shared -> {
          active.keepCover();
          shared.leave();
        });
    secret = "";
    active.exitLobby();
    publish();
    turns.addNext(then);
    if (left.isPresent()) {
      rooms.publish();
      playOnAlone(left.get());
    }
  }

  /** A game that was the host's own goes on. Anyone else returns to their own. */
  private void playOnAlone(SharedSession left) throws BadInputException {
    Optional<SaveEntry> shared = lines.find(left.lineId());
    SoloSession solo = active.solo();
    Notices.Refusable offer =
        () ->
            shared.ifPresent(
                entry ->
                    notices.offer(
                        "You are back in your own game.",
                        new Choice(
                            "Go on with the shared one",
                            () -> turns.add(() -> switcher.load(entry)))));
    if (solo.ownLine().isShared()) {
      switcher.continueGame(solo.game(), offer);
    } else if (left.wasHostedHere() && shared.isPresent()) {
      switcher.read(
          shared.get(),
          line ->
              switcher.switchTo(
                  lines.branch(line),
                  "Before playing together",
                  "You play on alone, from the shared game."));
    } else {
      offer.run();
    }
  }

  private void publish() {
    browser
        .page()
        .show(
            View.ADDRESS, new Model().put(Key.FRAGMENT, secret.isEmpty() ? "" : "#join=" + secret));
    if (invitation != null && !active.isInvited()) {
      invitation.close();
      invitation = null;
    }
    active.publish();
  }
}

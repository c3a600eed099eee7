package twinpad.web.session.shared;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.machine.Game;
import twinpad.netplay.LobbyView;
import twinpad.netplay.MemberView;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Stage;
import twinpad.protocol.Charter;
import twinpad.protocol.Command;
import twinpad.protocol.Presence;
import twinpad.protocol.Protocol;
import twinpad.protocol.Refusal;
import twinpad.web.platform.Browser;
import twinpad.web.store.Preferences;
import twinpad.web.viewmodel.Model;

/** This tab's place in a lobby, and the commands of the Together panel. */
public final class LobbyConnection {
  /** How this tab came in. */
  public enum Role {
    HOST,
    GUEST,
    RETURNING
  }

  private final NetplayClient client;
  private final LobbyPlayer player;
  private final LocalPlayers localPlayers;
  private final Preferences preferences;
  private final Browser browser;
  private final boolean newcomer;
  private LobbyView view;
  private int viewChanges = -1;
  private String nickname;
  private boolean direct;
  private boolean askedToStart;

  /** What the page shows besides the view. */
  private Model connection = new Model();

  private Charter charter;

  /** Why the relay cannot be reached; null while it can, and empty until that is known. */
  private @Nullable String outage;

  private boolean outageExplained;

  public LobbyConnection(
      NetplayClient client,
      LobbyPlayer player,
      LocalPlayers localPlayers,
      Preferences preferences,
      Browser browser,
      Role role) {
    this.client = client;
    this.player = player;
    this.localPlayers = localPlayers;
    this.preferences = preferences;
    this.browser = browser;
    newcomer = role == Role.GUEST;
    charter = client.charter();
    nickname = preferences.nickname();
    view = client.view();
    player.serve(client, role != Role.GUEST);
    passOnPreferences();
    if (role == Role.RETURNING) {
      localPlayers.recall();
    }
  }

  public NetplayClient client() {
    return client;
  }

  LobbyPlayer player() {
    return player;
  }

  LocalPlayers localPlayers() {
    return localPlayers;
  }

  LobbyView view() {
    return view;
  }

  /** Until the lobby has let this tab in, that is a spectator without an id. */
  MemberView self() {
    for (MemberView member : view.members()) {
      if (member.you()) {
        return member;
      }
    }
    return new MemberView("", "", Protocol.NO_SEAT, false, true, Presence.AWAY, 0);
  }

  boolean isHost() {
    return self().host();
  }

  /** The names of the other players. */
  List<String> friends() {
    List<String> names = new ArrayList<>();
    for (MemberView member : view.members()) {
      if (!member.you() && member.seat() >= 0) {
        names.add(member.name());
      }
    }
    return names;
  }

  /** False while the host plays on alone. */
  public boolean hasScreen() {
    return !player.presentsOwnGame() || client.drivesGame();
  }

  public boolean needsGame() {
    return player.lacksGame() && view.stage() == Stage.NEEDS_GAME;
  }

  public boolean hasEnded() {
    return view.stage() == Stage.ENDED;
  }

  /** The ping, the delay and the path, in words; empty unless the game runs. */
  Model connection() {
    return connection;
  }

  /** What goes on, or why it has ended. */
  String message() {
    return outage == null ? view.message() : view.message() + outage;
  }

  /** Why this tab cannot turn the lobby to another game; empty if it can. */
  public String obstacleToChange() {
    if (!isHost()) {
      return "Only the host can change the lobby's game.";
    }
    if (hasEnded() || view.stage() == Stage.CONNECTING || view.stage() == Stage.RECONNECTING) {
      return "The lobby is not connected.";
    }
    return client.speaksSecondVersion() ? "" : "This relay is too old to change a lobby's game.";
  }

  /** {@code accepted} runs when the lobby turns to the game, and must make it this tab's own. */
  public void propose(Game game, Runnable accepted) {
    player.propose(
        game,
        () -> {
          accepted.run();
          if (game.buttons().padsPluggedIn() > Math.max(2, view.seats())) {
            client.command(Command.seats(game.buttons().padsPluggedIn()));
          }
        });
  }

  /** Does what is due, and says whether the lobby looks different from the last time. */
  boolean refresh() {
    passOnPreferences();
    // In play, all that the rest of this method looks at comes from the relay.
    if (view.stage() == Stage.PLAYING && viewChanges == client.viewChanges()) {
      return false;
    }
    viewChanges = client.viewChanges();
    LobbyView before = view;
    Model connectionBefore = connection;
    boolean changed = charter.revision() != client.charter().revision() || outageExplained;
    view = client.view();
    charter = client.charter();
    connection = view.stage() == Stage.PLAYING ? LobbyModel.connection(client, view) : new Model();
    outageExplained = false;
    explainOutage();
    startForSpectators();
    takeFormerSeat();
    return changed || !view.equals(before) || !connection.equals(connectionBefore);
  }

  private void passOnPreferences() {
    String wanted = preferences.nickname();
    if (!wanted.isEmpty() && !wanted.equals(nickname)) {
      nickname = wanted;
      client.command(Command.rename(wanted));
    }
    if (direct != preferences.flag(Preferences.Flag.CONNECTS_DIRECTLY)) {
      direct = !direct;
      localPlayers.connectDirectly(direct);
    }
  }

  private void explainOutage() {
    if (view.refusal() != Refusal.Reason.UNREACHABLE) {
      outage = null;
    } else if (outage == null) {
      outage = "";
      browser.probeRelay(
          reach -> {
            outage = " " + LobbyModel.outage(reach);
            outageExplained = true;
          });
    }
  }

  /** A host who plays alone shares the game as soon as someone wants to watch it. */
  private void startForSpectators() {
    boolean watched = false;
    for (MemberView member : view.members()) {
      watched |= !member.you() && member.seat() < 0 && member.presence() == Presence.READY;
    }
    boolean due =
        watched
            && view.stage() == Stage.OPEN
            && isHost()
            && client.speaksSecondVersion()
            && !player.listener().solo().isPaused();
    if (due && !askedToStart) {
      command(Command.Kind.PLAY_ON);
    }
    askedToStart = due;
  }

  private void takeFormerSeat() {
    int seat = player.takeFormerSeat();
    if (newcomer
        && seat >= 0
        && seat < view.seats()
        && client.seat() >= 0
        && LobbyModel.isFree(view, seat)) {
      client.command(Command.seat(self().id(), seat));
    }
  }

  public void command(Command.Kind kind) {
    client.command(Command.of(kind));
  }

  @JSExport
  public void chat(String text) {
    if (!text.isBlank()) {
      client.command(Command.chat(text));
    }
  }

  @JSExport
  public void seat(String memberId, String seat) {
    client.command(Command.seat(memberId, Integer.parseInt(seat)));
  }

  @JSExport
  public void passPad(String memberId) {
    client.command(Command.seat(memberId, client.seat()));
  }

  @JSExport
  public void toggleQueue() {
    client.command(
        new Command(Command.Kind.QUEUE, charter.queue().contains(self().id()) ? 0 : 1, ""));
  }

  @JSExport
  public void rotate() {
    command(Command.Kind.ROTATE);
  }

  @JSExport
  public void pardon() {
    command(Command.Kind.PARDON);
  }

  /** Keeps the lobby for its members, or no longer if the name is empty. */
  @JSExport
  public void keepAs(String name) {
    client.command(new Command(Command.Kind.ROOM, 0, name));
  }

  @JSExport
  public void remove(String memberId) {
    if (!localPlayers.dismiss(memberId)) {
      client.command(Command.remove(memberId));
    }
  }

  /** Seats another player who sits at this screen. A host keeps the free seats for friends. */
  @JSExport
  public void addLocalPlayer() {
    if (isHost() && view.seats() < Protocol.MAX_SEATS) {
      client.command(Command.seats(view.seats() + 1));
    }
    localPlayers.add(nickname);
  }

  @JSExport
  public void setSeats(String count) {
    client.command(Command.seats(Integer.parseInt(count)));
  }

  @JSExport
  public void setLocked(boolean locked) {
    command(locked ? Command.Kind.LOCK : Command.Kind.UNLOCK);
  }

  @JSExport
  public void playOn() {
    command(Command.Kind.PLAY_ON);
  }

  @JSExport
  public void downloadTrace() {
    player.downloadTrace();
  }

  @JSExport
  public void retry() {
    client.retry(preferences.relayKey());
  }
}

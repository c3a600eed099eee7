package twinpad.web.session.shared;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSExport;
import twinpad.netplay.LobbyView;
import twinpad.netplay.MemberView;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Stage;
import twinpad.protocol.Command;
import twinpad.protocol.Protocol;
import twinpad.web.store.Preferences;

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
  private final Role role;
  private LobbyView view;
  private String nickname;

  public LobbyConnection(
      NetplayClient client,
      LobbyPlayer player,
      LocalPlayers localPlayers,
      Preferences preferences,
      Role role) {
    this.client = client;
    this.player = player;
    this.localPlayers = localPlayers;
    this.preferences = preferences;
    this.role = role;
    nickname = preferences.nickname();
    view = client.view();
    player.serve(client);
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

  boolean isHost() {
    for (MemberView member : view.members()) {
      if (member.you()) {
        return member.host();
      }
    }
    return false;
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
    return role == Role.GUEST || client.drivesGame();
  }

  public boolean needsGame() {
    return player.lacksGame() && view.stage() == Stage.NEEDS_GAME;
  }

  public boolean hasEnded() {
    return view.stage() == Stage.ENDED;
  }

  /** Passes a new nickname on, and says whether the lobby looks different from the last time. */
  boolean refresh() {
    String wanted = preferences.nickname();
    if (!wanted.isEmpty() && !wanted.equals(nickname)) {
      nickname = wanted;
      client.command(Command.rename(wanted));
    }
    LobbyView before = view;
    view = client.view();
    return !view.equals(before);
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
    client.retry();
  }
}

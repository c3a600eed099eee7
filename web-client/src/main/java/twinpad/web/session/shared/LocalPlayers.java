package twinpad.web.session.shared;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.GameId;
import twinpad.netplay.LobbyView;
import twinpad.netplay.MemberView;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Player;
import twinpad.netplay.Stage;
import twinpad.web.input.Controls;
import twinpad.web.platform.Browser;
import twinpad.web.store.Seats;
import twinpad.web.viewmodel.Notices;

/**
 * The further players at this screen in a shared game. Each is a member of the lobby with a client
 * of its own, so seats, reconnecting and repairs work for them as for anyone. They take each
 * other's inputs directly, and so never guess them.
 */
public final class LocalPlayers {
  private final RelayClients clients;
  private final Browser browser;
  private final Seats seats;
  private final Controls controls;
  private final Notices notices;
  private final NetplayClient first;
  private final List<Companion> companions = new ArrayList<>();
  private boolean direct;

  public LocalPlayers(
      NetplayClient first,
      RelayClients clients,
      Browser browser,
      Seats seats,
      Controls controls,
      Notices notices) {
    this.clients = clients;
    this.browser = browser;
    this.seats = seats;
    this.controls = controls;
    this.notices = notices;
    this.first = first;
  }

  /** A bit for each local player who is in the lobby. */
  int players() {
    int players = 1;
    for (Companion companion : companions) {
      players |= 1 << companion.player;
    }
    return players;
  }

  void add(String firstName) {
    int player = Integer.numberOfTrailingZeros(~players());
    if (player < Controls.PLAYERS) {
      // The relay names whoever has no name after their pad.
      String name = firstName.isEmpty() ? "" : firstName + " " + (player + 1);
      seat(player, name, surroundings -> NetplayClient.join(surroundings, first.secret(), false));
      notices.news(controls.equip(player));
    }
  }

  /** Brings back those who were here before a reload. */
  public void recall() {
    for (int each = 1; each < Controls.PLAYERS; each++) {
      int player = each;
      seats.find(
          place(player),
          browser.date(),
          found -> {
            if (found.exists()) {
              seat(
                  player,
                  "",
                  surroundings -> NetplayClient.resume(surroundings, found.seat().ticket()));
            }
          });
    }
  }

  private void seat(int player, String name, RelayClients.Entrance entrance) {
    notices.attempt(() -> companions.add(new Companion(player, name, entrance)));
    controls.setPlayers(players());
  }

  private String place(int player) {
    return first.secret() + "+" + player;
  }

  void connectDirectly(boolean wanted) {
    direct = wanted;
    first.connectDirectly(wanted);
    for (Companion companion : companions) {
      companion.client.connectDirectly(wanted);
    }
  }

  /** Runs the companions' frames. Call it just before the first player's client runs. */
  void run() {
    for (int i = 0; i < companions.size(); i++) {
      NetplayClient client = companions.get(i).client;
      client.overhear(first);
      for (int other = 0; other < companions.size(); other++) {
        client.overhear(companions.get(other).client);
      }
      companions.get(i).provideGame();
      client.tick();
      first.overhear(client);
    }
  }

  /** Stores each companion's ticket, or sends home one whom the relay has turned away. */
  void store() {
    for (Companion companion : new ArrayList<>(companions)) {
      LobbyView view = companion.client.view();
      if (view.stage() == Stage.ENDED) {
        notices.problem("Player " + (companion.player + 1) + ": " + view.message());
        dismiss(companion);
      } else {
        byte[] ticket = companion.client.save();
        seats.keep(place(companion.player), browser.date(), Seats.Seat.of(ticket));
      }
    }
  }

  boolean holds(String memberId) {
    return find(memberId) != null;
  }

  /** Says whether this member was one of the companions. */
  boolean dismiss(String memberId) {
    Companion companion = find(memberId);
    if (companion != null) {
      dismiss(companion);
    }
    return companion != null;
  }

  void dismissAll() {
    new ArrayList<>(companions).forEach(this::dismiss);
  }

  private void dismiss(Companion companion) {
    companion.client.leave();
    companions.remove(companion);
    seats.giveUp(place(companion.player));
    controls.setPlayers(players());
  }

  private @Nullable Companion find(String memberId) {
    for (Companion companion : companions) {
      for (MemberView member : companion.client.view().members()) {
        if (member.you() && member.id().equals(memberId)) {
          return companion;
        }
      }
    }
    return null;
  }

  private final class Companion implements Player {
    final int player;
    final NetplayClient client;
    private @Nullable GameId lacking;

    Companion(int player, String name, RelayClients.Entrance entrance) throws BadInputException {
      this.player = player;
      client = clients.connect(entrance, this, name);
      client.connectDirectly(direct);
    }

    @Override
    public int controls(int frame) {
      return controls.read(player);
    }

    @Override
    public void findGame(GameId id, String title) {
      lacking = id;
    }

    @Override
    public boolean changesGames() {
      return true;
    }

    /** The first player's copy, as soon as there is one. */
    void provideGame() {
      Game game = first.game();
      if (game != null && lacking != null && game.id().digest().equals(lacking.digest())) {
        lacking = null;
        notices.attempt(() -> client.provideGame(game));
      }
    }
  }
}

package twinpad.web.player;

import org.jspecify.annotations.Nullable;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;
import twinpad.web.store.Battery;
import twinpad.web.view.Model;

/** What is on the screen: the solo game, unless a lobby or an invitation has taken its place. */
final class Session {
  private final Services services;
  private Solo solo;
  private @Nullable Lobby lobby;
  private boolean invited;

  Session(Services services, NesGame first) {
    this.services = services;
    solo = new Solo(services, first.powerOn(), null);
  }

  Solo solo() {
    return solo;
  }

  @Nullable Lobby lobby() {
    return lobby;
  }

  /** The lobby, if its game is the one on the screen. */
  @Nullable Lobby shared() {
    return lobby != null && lobby.hasScreen() ? lobby : null;
  }

  void setLobby(@Nullable Lobby entered) {
    lobby = entered;
    publish();
  }

  boolean invited() {
    return invited;
  }

  void setInvited(boolean waiting) {
    invited = waiting;
  }

  /** Powers a game on with its battery save, in place of the solo game. */
  void open(NesGame game, Runnable opened) {
    solo.store();
    Nes nes = game.powerOn();
    new Battery(services.browser.storage(), services.notices, services.page, nes)
        .loadInto(
            nes,
            battery -> {
              play(new Solo(services, nes, battery));
              opened.run();
            });
  }

  void play(Solo next) {
    solo = next;
    publish();
  }

  /** Runs what is due by this time, and says when to come back. */
  double runUntil(double time) {
    double next = lobby == null ? Double.POSITIVE_INFINITY : lobby.run();
    if (shared() != null) {
      return next;
    }
    if (invited) {
      services.sound.rest();
      return next;
    }
    return Math.min(next, solo.runUntil(time));
  }

  void store() {
    if (lobby != null) {
      lobby.store();
    }
    if (shared() == null) {
      solo.store();
    }
  }

  /** The game on the screen; null while a lobby's game is still on its way. */
  @Nullable NesGame game() {
    Lobby shared = shared();
    return shared != null ? shared.game() : invited ? null : (NesGame) solo.nes().game();
  }

  void publish() {
    Lobby shared = shared();
    services.controls.setSolo(shared == null);
    boolean paused = shared == null ? solo.paused() : shared.paused();
    services.page.show(
        "playback", new Model().put("paused", paused).put("pauseLabel", paused ? "Play" : "Pause"));
    services.page.show("game", GameModel.of(game()));
    services.page.show("lobby", LobbyModel.of(services, lobby, !invited));
  }
}

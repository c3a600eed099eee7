package twinpad.web.player;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.timeline.Timeline;
import twinpad.web.input.Controls;
import twinpad.web.store.Keeper;
import twinpad.web.store.Preferences;
import twinpad.web.view.Model;

/** What is on the screen: the solo game, unless a lobby or an invitation has taken its place. */
final class Session {
  private final Services services;
  private Solo solo;
  private @Nullable Lobby lobby;
  private boolean invited;
  private boolean browsing;

  Session(Services services) {
    this.services = services;
    Timeline blank = Timeline.startingAt(services.library.builtIn().powerOn());
    Keeper unopened = new Keeper(services.saves, services.storageTrouble);
    solo = new Solo(services, blank, unopened, Solo.Mode.LIVE);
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
    setBrowsing(false);
    publish();
  }

  boolean invited() {
    return invited;
  }

  void setInvited(boolean waiting) {
    invited = waiting;
    setBrowsing(false);
  }

  /** The library covers the game, which then waits unless it is shared. */
  boolean browsing() {
    return browsing;
  }

  void setBrowsing(boolean open) {
    browsing = open;
    services.page.show("browsing", new Model().put("open", open));
  }

  /** Keeps the picture on the screen for the library. */
  void keepCover() {
    Timeline timeline = timeline();
    if (timeline != null && timeline.frame() > 0) {
      services.covers.keep(timeline.machine().game().id().digest(), services.screen.cover());
    }
  }

  /** The preferences have changed. */
  void restyle() {
    Preferences preferences = services.preferences;
    services.screen.liftSpriteLimit(preferences.flag(Preferences.Flag.ALL_SPRITES));
    boolean recoloured =
        services.screen.setColours(
            services.console.palette(preferences.palette(), preferences.paletteFile()));
    if (recoloured && solo.paused && shared() == null) {
      solo.drawStill();
    }
    publish();
  }

  void play(Solo next) {
    if (!next.game().id().equals(solo.game().id())) {
      keepCover();
    }
    solo = next;
    setBrowsing(false);
    if (game() != null && shared() == null) {
      solo.drawStill();
    }
    publish();
    publishShelf();
  }

  /** Runs what is due by this time, and says when to come back. */
  double runUntil(double time) {
    double next = lobby == null ? Double.POSITIVE_INFINITY : lobby.run();
    if (shared() != null) {
      return next;
    }
    if (invited || browsing) {
      services.sound.rest();
      return next;
    }
    return Math.min(next, solo.runUntil(time));
  }

  /** {@code always} also stores a solo game whose battery RAM has not changed. */
  void store(boolean always) {
    if (lobby != null) {
      lobby.store();
    }
    if (shared() == null && !invited) {
      solo.store(always);
    }
  }

  /** The timeline of the game on the screen; null while a lobby's game is still on its way. */
  @Nullable Timeline timeline() {
    Lobby shared = shared();
    return shared != null ? shared.log().timeline() : invited ? null : solo.timeline;
  }

  /** Of a shared game, this holds the confirmed frames only. */
  Timeline requireTimeline() throws BadInputException {
    Timeline timeline = timeline();
    if (timeline == null) {
      throw new BadInputException("The shared game has not started yet.");
    }
    return timeline;
  }

  @Nullable Game game() {
    Timeline timeline = timeline();
    return timeline == null ? null : timeline.machine().game();
  }

  void publish() {
    Game game = game();
    Lobby shared = shared();
    services.controls.setPlayers(shared == null ? Controls.ALL_PLAYERS : shared.couch().players());
    services.controls.setGame(game);
    services.page.show(
        "game",
        game == null
            ? new Model().put("title", "Shared game").put("cheats", List.of())
            : services.console.describe(game, lobby == null && !invited));
    services.page.show("lobby", LobbyModel.of(services, lobby, invited));
  }

  void publishShelf() {
    services.page.show("shelf", ShelfModel.of(services.shelf, game()));
  }
}

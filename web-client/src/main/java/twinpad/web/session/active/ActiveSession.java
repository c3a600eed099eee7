package twinpad.web.session.active;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import twinpad.machine.Game;
import twinpad.web.console.Console;
import twinpad.web.input.Controls;
import twinpad.web.library.GameNote;
import twinpad.web.library.Library;
import twinpad.web.library.Line;
import twinpad.web.output.Screen;
import twinpad.web.output.Sound;
import twinpad.web.platform.Browser;
import twinpad.web.session.PlaySession;
import twinpad.web.session.shared.LobbyModel;
import twinpad.web.session.shared.SharedSession;
import twinpad.web.session.solo.SoloSession;
import twinpad.web.store.Covers;
import twinpad.web.store.Preferences;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** Which session has the screen: the solo game, unless a lobby's game has taken its place. */
public final class ActiveSession {
  private final Browser browser;
  private final Console console;
  private final Controls controls;
  private final Screen screen;
  private final Sound sound;
  private final Preferences preferences;
  private final Covers covers;
  private final Library library;
  private final Runnable lineChanged;
  private SoloSession solo;
  private @Nullable SharedSession shared;
  private @Nullable Line published;
  private boolean invited;
  private boolean browsing;
  private boolean covered;

  public ActiveSession(
      SoloSession first,
      Browser browser,
      Console console,
      Controls controls,
      Screen screen,
      Sound sound,
      Preferences preferences,
      Covers covers,
      Library library,
      Runnable lineChanged) {
    solo = first;
    this.browser = browser;
    this.console = console;
    this.controls = controls;
    this.screen = screen;
    this.sound = sound;
    this.preferences = preferences;
    this.covers = covers;
    this.library = library;
    this.lineChanged = lineChanged;
  }

  public PlaySession current() {
    return shared != null && shared.lobby().hasScreen() ? shared : solo;
  }

  /** It waits behind a shared game. */
  public SoloSession solo() {
    return solo;
  }

  public boolean isAlone() {
    return current() == solo;
  }

  /** The lobby that this tab is in, also while the host plays on alone. */
  public Optional<SharedSession> shared() {
    return Optional.ofNullable(shared);
  }

  /** The game on the screen. There is none behind an invitation, or before a shared game starts. */
  public Optional<Game> game() {
    return invited ? Optional.empty() : current().line().map(Line::game);
  }

  void play(SoloSession next) {
    if (!next.game().id().digest().equals(solo.game().id().digest())) {
      keepCover();
    }
    solo = next;
    if (next.game().hasBattery()) {
      browser.page().show(View.PERSIST, new Model());
    }
    showSolo();
    store(true);
  }

  void enter(SharedSession lobby) {
    store(true);
    shared = lobby;
    invited = false;
    setBrowsing(false);
    publish();
  }

  void exitLobby() {
    shared = null;
    invited = false;
    showSolo();
  }

  private void showSolo() {
    setBrowsing(false);
    if (isAlone()) {
      solo.drawStill();
    }
    publish();
  }

  /** An invitation covers the game, which then waits. */
  public boolean isInvited() {
    return invited;
  }

  void showInvitation() {
    store(true);
    invited = true;
    setBrowsing(false);
  }

  /** The library covers the game, which then waits unless it is shared. */
  public boolean isBrowsing() {
    return browsing;
  }

  public void setBrowsing(boolean open) {
    browsing = open;
    browser.page().show(View.BROWSING, new Model().put(Key.OPEN, open));
  }

  /** A solo game waits behind a dialog or a phone's menu, and is then as it was, paused or not. */
  public void setCovered(boolean covered) {
    this.covered = covered;
  }

  /** Keeps the picture on the screen for the library. */
  public void keepCover() {
    game()
        .ifPresent(
            game -> {
              if (current().line().get().timeline().frame() > 0) {
                covers.keep(game.id().digest(), screen.cover());
              }
            });
  }

  /** The preferences have changed. */
  public void restyle() {
    screen.liftSpriteLimit(preferences.flag(Preferences.Flag.ALL_SPRITES));
    boolean recoloured =
        screen.setColours(console.palette(preferences.palette(), preferences.paletteFile()));
    if (recoloured && solo.isPaused() && isAlone()) {
      solo.drawStill();
    }
    publish();
  }

  /** Runs what is due by this time, and says when to come back. */
  public double runUntil(double time) {
    double next = shared == null ? Double.POSITIVE_INFINITY : shared.runUntil(time);
    if (!isAlone()) {
      return next;
    }
    if (invited || browsing || covered) {
      sound.rest();
      return next;
    }
    return Math.min(next, solo.runUntil(time));
  }

  /** {@code always} also stores a solo game whose battery RAM has not changed. */
  public void store(boolean always) {
    // A host's solo game may lose the screen at any moment, and its last frames count too.
    solo.store(always || shared != null);
    if (shared != null) {
      shared.store(always);
    }
  }

  public void publish() {
    Game game = game().orElse(null);
    Page page = browser.page();
    controls.setPlayers(current().localPlayers());
    controls.setGame(game);
    page.show(
        View.GAME,
        game == null
            ? new Model().put(Key.TITLE, "Shared game").put(Key.CHEATS, List.of())
            : describe(game));
    page.show(
        View.LOBBY,
        shared == null
            ? LobbyModel.withoutLobby(
                browser.site(), invited, preferences.flag(Preferences.Flag.SENDS_GAME))
            : LobbyModel.of(browser.site(), shared.lobby()));
    Line line = game == null ? null : current().line().get();
    if (line != published) {
      published = line;
      lineChanged.run();
    }
  }

  private Model describe(Game game) {
    GameNote note = library.noteOf(game.id().digest(), game.title());
    return console
        .describe(game, shared == null || shared.lobby().obstacleToChange().isEmpty())
        .put(Key.TITLE, note.title())
        .put(Key.PATCHED, note.isPatched());
  }
}

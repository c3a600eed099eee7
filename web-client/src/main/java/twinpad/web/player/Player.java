package twinpad.web.player;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.machine.Game;
import twinpad.web.console.Console;
import twinpad.web.input.Action;
import twinpad.web.input.Binder;
import twinpad.web.input.Controls;
import twinpad.web.output.Sound;
import twinpad.web.store.Preferences;
import twinpad.web.view.Model;
import twinpad.web.view.Notices;
import twinpad.web.view.Questions;

/** The whole player. The page's commands name one of its parts and a method of that part. */
public final class Player {
  private static final double STORE_MILLIS = 1000;
  private static final int STORES_PER_AUTOSAVE = 3;
  private static final double LIVE_VIEW_MILLIS = 250;
  private static final double LONGEST_SLEEP_MILLIS = 100;

  /**
   * A frame that is due this soon after the display takes a picture is run for that picture. The
   * display's times are exact and a timer's are not, so frames do not flicker across the boundary.
   */
  private static final double EARLY_MILLIS = 4;

  private final Services services;
  private final Session session;
  private final Together together;
  private final Loader loader;
  private final Files files;
  private final Playback playback;
  private final GameSettings settings;
  private final Slots slots;
  private final Exports exports;
  private final Home home;
  private double nextStoreAt;
  private int stores;
  private double nextViewAt;
  private Model playbackShown = new Model();

  public Player(Browser browser, Console console, Game builtIn) {
    services =
        new Services(
            browser, console, builtIn, this::shelfChanged, cause -> exports().offerRescue(cause));
    session = new Session(services);
    loader = new Loader(services, session);
    together = new Together(services, session, loader, () -> slots().saveShared());
    files = new Files(services, session, loader, together);
    playback = new Playback(services, session);
    settings = new GameSettings(services, session, loader);
    slots = new Slots(services, session, loader, together);
    exports = new Exports(services, session);
    home = new Home(services, session);
  }

  private void shelfChanged() {
    session.publishShelf();
    home.publish();
  }

  /** Opens the last game, and the invitation that the address's fragment may hold. */
  public void start(String fragment, Runnable started) {
    bindHotKeys(services.controls);
    services.preferences.load(session::restyle, services.controls.binder()::recall);
    services.shelf.refresh();
    if (!services.browser.site().secure()) {
      services.notices.news(
          "This page is on plain HTTP, so sound lags a little more than on HTTPS.");
    }
    Runnable ready =
        () -> {
          together.arriveAt(fragment);
          if (!session.invited() && services.browser.site().hasRelay()) {
            slots.offerSharedGame();
          }
          started.run();
        };
    if (services.browser.site().afterCrash()) {
      // What was open may be the cause, and opening it again would stop the player again.
      services.notices.problem(
          "After the error, Twinpad has started with its built-in game. Yours is in the library.");
      loader.insert(services.library.builtIn(), ready);
    } else if (services.browser.site().embedded()) {
      loader.resume(services.library.builtIn(), ready);
    } else {
      services.library.findLast(game -> loader.resume(game, ready));
    }
  }

  private void bindHotKeys(Controls controls) {
    controls.on(Action.PAUSE, playback::togglePause);
    controls.onHeld(Action.REWIND, playback::rewind);
    controls.onHeld(Action.HURRY, playback::hurry);
    controls.on(Action.STEP_BACK, playback::stepBack);
    controls.on(Action.STEP_FORWARD, playback::stepForward);
    controls.on(Action.QUICK_SAVE, slots::quickSave);
    controls.on(Action.QUICK_LOAD, slots::quickLoad);
    controls.on(Action.MUTE, services.preferences::toggleMute);
    controls.on(Action.SCREENSHOT, exports::screenshot);
    controls.on(Action.FULL_SCREEN, () -> askPage("toggleFullscreen"));
    controls.on(Action.HELP, () -> askPage("showKeys"));
  }

  private void askPage(String action) {
    services.page.show("act", new Model().put("action", action));
  }

  /** Does what is due, and returns how many milliseconds to sleep. */
  @JSExport
  public int tick() {
    double now = services.browser.now();
    double next = session.runUntil(now);
    services.notices.expire(now);
    services.controls.binder().tick(now);
    if (now >= nextStoreAt) {
      nextStoreAt = now + STORE_MILLIS;
      session.store(++stores % STORES_PER_AUTOSAVE == 0);
    }
    exports.watchVideo();
    if (now >= nextViewAt) {
      boolean live = session.shared() != null || session.solo().mode == Solo.Mode.LIVE;
      nextViewAt = now + (live ? LIVE_VIEW_MILLIS : 0);
      showPlayback();
    }
    return 1 + (int) Math.max(0, Math.min(LONGEST_SLEEP_MILLIS, next - services.browser.now()));
  }

  /** The page has sent a command, whose effect should show at once. */
  @JSExport
  public void commanded() {
    nextViewAt = 0;
  }

  private void showPlayback() {
    Model model =
        PlaybackModel.of(session, playback.mark())
            .put("canUndoLoad", loader.canUndo())
            .put("videoLabel", exports.isFilming() ? "Stop the video" : "Export a video");
    if (!model.equals(playbackShown)) {
      playbackShown = model;
      services.page.show("playback", model);
    }
  }

  @JSExport
  public void displayRefreshes(double time) {
    session.runUntil(time + EARLY_MILLIS);
  }

  /** The tab is being hidden, and may never run again. */
  @JSExport
  public void storeNow() {
    session.store(true);
    session.keepCover();
  }

  @JSExport
  public void copied(boolean done) {
    services.notices.news(
        done ? "Copied." : "The browser would not copy. Select the text instead.");
  }

  @JSExport
  public void qrFailed() {
    services.notices.problem("The QR code could not be loaded. Copy the link instead.");
  }

  @JSExport
  public void soundFailed() {
    services.notices.problem("This browser could not start the sound. Play goes on without it.");
  }

  @JSExport
  public void diagnose() {
    services.page.show("diagnostics", DiagnosticsModel.of(services, session));
  }

  @JSExport
  public Controls controls() {
    return services.controls;
  }

  @JSExport
  public Binder binder() {
    return services.controls.binder();
  }

  @JSExport
  public Home home() {
    return home;
  }

  @JSExport
  public Sound sound() {
    return services.sound;
  }

  @JSExport
  public Notices notices() {
    return services.notices;
  }

  @JSExport
  public Questions questions() {
    return services.questions;
  }

  @JSExport
  public Preferences preferences() {
    return services.preferences;
  }

  @JSExport
  public Files files() {
    return files;
  }

  @JSExport
  public Playback playback() {
    return playback;
  }

  @JSExport
  public GameSettings settings() {
    return settings;
  }

  @JSExport
  public Slots slots() {
    return slots;
  }

  @JSExport
  public Exports exports() {
    return exports;
  }

  @JSExport
  public Together together() {
    return together;
  }

  /** Null when there is none, as when a click and the end of a lobby cross. */
  @JSExport
  public @Nullable Lobby lobby() {
    return session.lobby();
  }
}

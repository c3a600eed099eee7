package twinpad.web.app;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.web.commands.Exports;
import twinpad.web.commands.FileCommands;
import twinpad.web.commands.Filming;
import twinpad.web.commands.GameSettings;
import twinpad.web.commands.Home;
import twinpad.web.commands.SaveCommands;
import twinpad.web.commands.Saving;
import twinpad.web.commands.TimeControls;
import twinpad.web.console.Console;
import twinpad.web.input.Action;
import twinpad.web.input.Binder;
import twinpad.web.input.Controls;
import twinpad.web.output.Sound;
import twinpad.web.platform.Browser;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.session.active.LobbyEntrance;
import twinpad.web.session.active.Rooms;
import twinpad.web.session.shared.LobbyConnection;
import twinpad.web.session.shared.SharedSession;
import twinpad.web.store.Preferences;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Questions;
import twinpad.web.viewmodel.View;

/** The whole player. The page's commands name one of its parts and a method of that part. */
public final class PlayerApp {
  private static final double STORE_MILLIS = 1000;
  private static final int STORES_PER_AUTOSAVE = 3;
  private static final double LIVE_VIEW_MILLIS = 250;
  private static final double LONGEST_SLEEP_MILLIS = 100;

  /**
   * A frame that is due this soon after the display takes a picture is run for that picture. The
   * display's times are exact and a timer's are not, so frames do not flicker across the boundary.
   */
  private static final double EARLY_MILLIS = 4;

  private final Browser browser;
  private final Assembly parts;
  private final ActiveSession active;
  private double nextStoreAt;
  private int stores;
  private double nextViewAt;
  private Model playbackShown = new Model();
  private @Nullable Machine machineShown;

  public PlayerApp(Browser browser, Console console, Game builtIn) {
    this.browser = browser;
    parts = new Assembly(browser, console, builtIn);
    active = parts.active;
  }

  /** Opens the last game, and the invitation that the address's fragment may hold. */
  public void start(String fragment, Runnable started) {
    bindHotKeys(parts.controls);
    parts.preferences.load(active::restyle, parts.controls.binder()::recall);
    parts.startup.run(fragment, started);
  }

  private void bindHotKeys(Controls controls) {
    TimeControls playback = parts.playback;
    controls.on(Action.PAUSE, playback::togglePause);
    controls.onHeld(Action.REWIND, playback::rewind);
    controls.onHeld(Action.HURRY, playback::hurry);
    controls.on(Action.STEP_BACK, playback::stepBack);
    controls.on(Action.STEP_FORWARD, playback::stepForward);
    controls.on(Action.QUICK_SAVE, parts.saving::quickSave);
    controls.on(Action.QUICK_LOAD, parts.saves::quickLoad);
    controls.on(Action.NEXT_SIDE, playback::nextSide);
    controls.on(Action.MUTE, parts.preferences::toggleMute);
    controls.on(Action.SCREENSHOT, parts.exports::screenshot);
    controls.on(Action.FULL_SCREEN, () -> askPage("toggleFullscreen"));
    controls.on(Action.HELP, () -> askPage("showKeys"));
  }

  private void askPage(String action) {
    browser.page().show(View.ACT, new Model().put(Key.ACTION, action));
  }

  /** Does what is due, and returns how many milliseconds to sleep. */
  @JSExport
  public int tick() {
    double now = browser.now();
    double next = active.runUntil(now);
    parts.notices.expire(now);
    parts.entrance.tick();
    parts.controls.binder().tick(now);
    if (now >= nextStoreAt) {
      nextStoreAt = now + STORE_MILLIS;
      store(++stores % STORES_PER_AUTOSAVE == 0);
    }
    if (now >= nextViewAt) {
      nextViewAt = now + (active.current().isLive() ? LIVE_VIEW_MILLIS : 0);
      showPlayback();
    }
    return 1 + (int) Math.max(0, Math.min(LONGEST_SLEEP_MILLIS, next - browser.now()));
  }

  /** The page has sent a command, whose effect should show at once. */
  @JSExport
  public void commanded() {
    nextViewAt = 0;
  }

  private void store(boolean always) {
    active.store(always);
    if (always) {
      parts.lines.retryFailedWrites();
      parts.library.retryFailedWrite();
    }
  }

  private void showPlayback() {
    // Going through time can lead to a span with other cheats, which has a machine of its own.
    Machine machine = active.solo().timeline().machine();
    if (machine != machineShown) {
      machineShown = machine;
      active.publish();
    }
    Model model =
        active
            .current()
            .playback()
            .put(Key.CAN_UNDO_LOAD, parts.switcher.canUndo())
            .put(Key.SIDE, parts.playback.side());
    if (!model.equals(playbackShown)) {
      playbackShown = model;
      browser.page().show(View.PLAYBACK, model);
    }
  }

  @JSExport
  public void displayRefreshes(double time) {
    active.runUntil(time + EARLY_MILLIS);
  }

  /** The tab is being hidden, and may never run again. */
  @JSExport
  public void storeNow() {
    active.store(true);
    active.keepCover();
  }

  /** A dialog or the menu has taken the player's hands off the game, or given them back. */
  @JSExport
  public void cover(boolean covered) {
    active.setCovered(covered);
  }

  /** The browser may delete what is stored. Saves and the library go on saying so. */
  @JSExport
  public void storageNotPromised() {
    if (!parts.preferences.flag(Preferences.Flag.WARNED_OF_STORAGE)) {
      parts.preferences.set(Preferences.Flag.WARNED_OF_STORAGE, true);
      parts.notices.offer(
          "This browser may delete your saves while you are away.",
          new Choice("Back them up", parts.exports::archive));
    }
  }

  @JSExport
  public void copied(boolean done) {
    parts.notices.news(done ? "Copied." : "The browser would not copy. Select the text instead.");
  }

  @JSExport
  public void qrFailed() {
    parts.notices.problem("The QR code could not be loaded. Copy the link instead.");
  }

  @JSExport
  public void partMissing() {
    parts.notices.problem("A part of Twinpad could not be loaded. Go online, and try again.");
  }

  @JSExport
  public void soundFailed() {
    parts.notices.problem("This browser could not start the sound. Play goes on without it.");
  }

  @JSExport
  public void diagnose() {
    browser
        .page()
        .show(
            View.DIAGNOSTICS,
            active
                .current()
                .diagnostics()
                .put(Key.BACKEND, browser.site().backend())
                .put(Key.GAME, active.game().map(game -> game.id().digest().hex()).orElse(""))
                .put(Key.SOUND, parts.sound.diagnostics()));
  }

  @JSExport
  public Controls controls() {
    return parts.controls;
  }

  @JSExport
  public Binder binder() {
    return parts.controls.binder();
  }

  @JSExport
  public Home home() {
    return parts.home;
  }

  @JSExport
  public Sound sound() {
    return parts.sound;
  }

  @JSExport
  public Notices notices() {
    return parts.notices;
  }

  @JSExport
  public Questions questions() {
    return parts.questions;
  }

  @JSExport
  public Preferences preferences() {
    return parts.preferences;
  }

  @JSExport
  public FileCommands files() {
    return parts.files;
  }

  /** A long batch has a place of its own, so that other files can be opened meanwhile. */
  @JSExport
  public FileCommands collection() {
    return parts.collection;
  }

  @JSExport
  public TimeControls playback() {
    return parts.playback;
  }

  @JSExport
  public GameSettings settings() {
    return parts.settings;
  }

  @JSExport
  public SaveCommands saves() {
    return parts.saves;
  }

  @JSExport
  public Saving saving() {
    return parts.saving;
  }

  @JSExport
  public Exports exports() {
    return parts.exports;
  }

  @JSExport
  public Filming filming() {
    return parts.filming;
  }

  @JSExport
  public LobbyEntrance together() {
    return parts.entrance;
  }

  @JSExport
  public Rooms rooms() {
    return parts.entrance.rooms();
  }

  /** Null when there is none, as when a click and the end of a lobby cross. */
  @JSExport
  public @Nullable LobbyConnection lobby() {
    return active.shared().map(SharedSession::lobby).orElse(null);
  }
}

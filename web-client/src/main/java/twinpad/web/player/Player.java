package twinpad.web.player;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.nes.NesGame;
import twinpad.netplay.NetplayClient;
import twinpad.state.Snapshot;
import twinpad.web.input.Controls;
import twinpad.web.output.Sound;
import twinpad.web.store.Preferences;
import twinpad.web.view.Model;
import twinpad.web.view.Notices;
import twinpad.web.view.Questions;

/** The whole player. The page's commands name one of its parts and a method of that part. */
public final class Player {
  private static final double STORE_MILLIS = 1000;
  private static final double LONGEST_SLEEP_MILLIS = 100;

  /**
   * A frame that is due this soon after the display takes a picture is run for that picture. The
   * display's times are exact and a timer's are not, so frames do not flicker across the boundary.
   */
  private static final double EARLY_MILLIS = 4;

  private final Services services;
  private final Session session;
  private final Together together;
  private final Files files;
  private final Playback playback;
  private double nextStoreAt;

  public Player(Browser browser, byte[] builtInGame) throws BadInputException {
    NesGame builtIn = NesGame.open("Brink.nes", builtInGame);
    services = new Services(browser, builtIn);
    session = new Session(services, builtIn);
    together = new Together(services, session);
    files = new Files(services, session, together);
    playback = new Playback(services, session);
  }

  /** Opens the last game, and the invitation that the address's fragment may hold. */
  public void start(String fragment, Runnable started) {
    services.controls.bind("KeyP", playback::togglePause);
    services.controls.bind("KeyM", services.preferences::toggleMute);
    services.controls.publishKeys();
    services.preferences.load(session::publish);
    services.library.publish();
    if (!services.browser.site().secure()) {
      services.notices.news(
          "This page is on plain HTTP, so sound lags a little more than on HTTPS.");
    }
    services.library.findLast(
        game ->
            session.open(
                game,
                () -> {
                  together.visit(fragment);
                  started.run();
                }));
  }

  /** Does what is due, and returns how many milliseconds to sleep. */
  @JSExport
  public int tick() {
    double now = services.browser.now();
    double next = session.runUntil(now);
    services.notices.expire(now);
    if (now >= nextStoreAt) {
      nextStoreAt = now + STORE_MILLIS;
      session.store();
    }
    return 1 + (int) Math.max(0, Math.min(LONGEST_SLEEP_MILLIS, next - services.browser.now()));
  }

  @JSExport
  public void displayRefreshes(double time) {
    session.runUntil(time + EARLY_MILLIS);
  }

  /** The tab is being hidden, and may never run again. */
  @JSExport
  public void storeNow() {
    session.store();
  }

  @JSExport
  public void copied(boolean done) {
    services.notices.news(
        done ? "Copied." : "The browser would not copy. Select the text instead.");
  }

  @JSExport
  public void soundFailed() {
    services.notices.problem("This browser could not start the sound. Play goes on without it.");
  }

  @JSExport
  public void diagnose() {
    Lobby shared = session.shared();
    NetplayClient client = shared == null ? null : shared.client();
    int soloFrame = session.solo().nes().frame();
    Map<Integer, Long> recent =
        client == null ? session.solo().recentHashes() : client.recentHashes();
    Model hashes = new Model();
    recent.forEach((frame, hash) -> hashes.put(frame.toString(), Snapshot.format(hash)));
    NesGame game = session.game();
    services.page.show(
        "diagnostics",
        new Model()
            .put("backend", services.browser.site().backend())
            .put("game", game == null ? "" : game.id().digest().hex())
            .put("stage", shared == null ? "SOLO" : shared.view().stage().name())
            .put("frame", client == null ? soloFrame : client.frame())
            .put("confirmedFrame", client == null ? soloFrame : client.confirmedFrame())
            .put("seat", client == null ? 0 : client.seat())
            .put("rollbacks", client == null ? 0 : client.rollbacks())
            .put("desyncs", client == null ? 0 : client.desyncs())
            .put("stalledFrames", client == null ? 0 : client.stalledFrames())
            .put("sound", services.sound.diagnostics())
            .put("hashes", hashes));
  }

  @JSExport
  public Controls controls() {
    return services.controls;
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
  public Together together() {
    return together;
  }

  /** Null when there is none, as when a click and the end of a lobby cross. */
  @JSExport
  public @Nullable Lobby lobby() {
    return session.lobby();
  }
}

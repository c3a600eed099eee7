package twinpad.web.player;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.machine.Machine;
import twinpad.machine.StateFile;
import twinpad.saves.Archive;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;
import twinpad.web.view.Choice;
import twinpad.web.view.Model;

/** The files that the player takes away: saves, movies, videos and the whole archive. */
public final class Exports {
  private final Services services;
  private final Session session;

  /** The game of which the page is recording a video. */
  private @Nullable Solo filming;

  Exports(Services services, Session session) {
    this.services = services;
    this.session = session;
  }

  /** Says that the game is not being stored, and offers the player another way to keep it. */
  void offerRescue(String cause) {
    services.notices.problem(
        cause + " Progress in this tab is not being saved.",
        new Choice("Download a save", this::state));
  }

  @JSExport
  public void state() {
    withGame(machine -> download(machine, ".tpstate", StateFile.write(machine)));
  }

  @JSExport
  public void battery() {
    withGame(machine -> download(machine, ".sav", machine.battery()));
  }

  @JSExport
  public void screenshot() {
    withGame(
        machine ->
            services.page.show(
                "screenshot",
                new Model().put("name", machine.game().title() + " " + machine.frame())));
  }

  @JSExport
  public void archive() {
    session.store(true);
    Archive.export(
        services.browser.storage(),
        services.reply(file -> services.page.download("Twinpad.tparchive", file)));
  }

  /** Marks where the next movie starts, or ends the take and hands it over. */
  @JSExport
  public void toggleTake() {
    Solo solo = session.solo();
    if (solo.taking) {
      movie();
    } else {
      solo.timeline.startTake();
    }
    solo.taking = !solo.taking;
  }

  @JSExport
  public void movie() {
    withGame(
        machine -> download(machine, ".tpmovie", MovieFile.write(take(session.requireTimeline()))));
  }

  @JSExport
  public void fm2() {
    withGame(
        machine ->
            download(
                machine,
                ".fm2",
                services.console.fm2(take(session.requireTimeline()), machine.game())));
  }

  /** An opened movie is handed over whole; a game, up to where it stands. */
  private Movie take(Timeline timeline) {
    boolean watching = session.shared() == null && session.solo().mode == Solo.Mode.MOVIE;
    return watching ? timeline.recording() : timeline.movie(takeStart(timeline));
  }

  private int takeStart(Timeline timeline) {
    return session.solo().taking ? timeline.takeStart() : timeline.firstFrame();
  }

  /** Replays the take, or the whole recording, while the page records picture and sound. */
  @JSExport
  public void toggleVideo() {
    Solo solo = session.solo();
    if (filming != null) {
      filming.paused = true;
    } else if (takeStart(solo.timeline) < solo.timeline.lastFrame()) {
      solo.mode = solo.mode == Solo.Mode.LIVE ? Solo.Mode.REVIEW : solo.mode;
      solo.seek(takeStart(solo.timeline));
      solo.speed = 1;
      solo.paused = false;
      filming = solo;
      showVideo(solo, true);
    }
  }

  boolean isFilming() {
    return filming != null;
  }

  /** Ends the video when its replay has stopped. */
  void watchVideo() {
    Solo solo = filming;
    if (solo != null && (solo.paused || session.timeline() != solo.timeline)) {
      filming = null;
      showVideo(solo, false);
    }
  }

  private void showVideo(Solo solo, boolean recording) {
    services.page.show(
        "video", new Model().put("recording", recording).put("title", solo.game().title()));
  }

  @JSExport
  public void videoFailed() {
    filming = null;
    services.notices.problem("This browser cannot record a video. Download the movie instead.");
  }

  private void withGame(Services.Step<Machine> step) {
    services.attempt(() -> step.take(session.requireTimeline().machine()));
  }

  private void download(Machine machine, String ending, byte[] file) {
    services.page.download(machine.game().title() + ending, file);
  }
}

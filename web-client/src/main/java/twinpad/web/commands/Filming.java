package twinpad.web.commands;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.machine.Machine;
import twinpad.timeline.Movie;
import twinpad.timeline.Timeline;
import twinpad.web.output.Screen;
import twinpad.web.session.active.ActiveSession;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/**
 * Gives the page a movie's frames for a video, each when it is asked for. They come from a machine
 * of their own, so nothing that the player does meanwhile gets into the video.
 */
public final class Filming {
  private static final int SAMPLE_RATE = 48_000;

  private final ActiveSession active;
  private final Screen screen;
  private final Notices notices;
  private final Page page;

  private @Nullable Timeline filmed;

  /** Tells a late request for a frame of a cancelled video from one for the present video. */
  private int videos;

  public Filming(ActiveSession active, Screen screen, Notices notices, Page page) {
    this.active = active;
    this.screen = screen;
    this.notices = notices;
    this.page = page;
  }

  /** Films the take that is running or was ended last, or else the whole recording. */
  @JSExport
  public void filmTake() {
    notices.attempt(() -> film(active.solo().takeOrRecording()));
  }

  @JSExport
  public void filmAll() {
    notices.attempt(() -> film(active.solo().timeline().recording()));
  }

  private void film(Movie movie) throws BadInputException {
    if (filmed != null) {
      throw new BadInputException("A video is being made. Wait for it, or cancel it.");
    } else if (movie.length() == 0) {
      throw new BadInputException("Nothing has been played yet, so there is no video.");
    }
    Game game = active.solo().game();
    Timeline timeline = Timeline.of(movie, game);
    timeline.setUpMachinesWith(
        machine -> {
          screen.dress(machine);
          machine.setSampleRate(SAMPLE_RATE);
        });
    filmed = timeline;
    page.show(
        View.VIDEO,
        new Model()
            .put(Key.RECORDING, true)
            .put(Key.ID, ++videos)
            .put(Key.TITLE, game.title())
            .put(Key.COUNT, movie.length())
            .put(Key.RATE, game.framesPerSecond())
            .put(Key.DEVICE_RATE, SAMPLE_RATE));
  }

  /** Sends the next frame's RGBA pixels, and its sound as 16-bit samples, low byte first. */
  @JSExport
  public void sendFrame(int video) {
    Timeline timeline = filmed;
    Model frame = new Model();
    if (timeline != null && video == videos) {
      timeline.play(true);
      Machine machine = timeline.lastRun();
      byte[] sound = new byte[machine.sampleCount() * Short.BYTES];
      for (int at = 0; at < sound.length; at++) {
        float level = Math.max(-1, Math.min(1, machine.samples()[at / Short.BYTES]));
        sound[at] = (byte) ((int) (level * Short.MAX_VALUE) >> (Byte.SIZE * (at % Short.BYTES)));
      }
      frame.put(Key.PICTURE, Screen.shrink(machine, 1)).put(Key.SOUND, sound);
    }
    page.show(View.VIDEO_FRAME, frame);
  }

  /** The page has its video, or the player no longer wants it. */
  @JSExport
  public void cancel() {
    filmed = null;
    page.show(View.VIDEO, new Model());
  }

  @JSExport
  public void failed(String cause) {
    cancel();
    notices.problem("The video could not be made. Download the movie instead. The cause: " + cause);
  }
}

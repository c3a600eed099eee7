package twinpad.web.api;

import org.teavm.jso.JSExport;
import twinpad.api.Playback;

/**
 * A movie that a script plays. After each frame that is drawn, the script has the console show it.
 */
public final class EmbeddedMovie {
  private final Playback playback;

  EmbeddedMovie(Playback playback) {
    this.playback = playback;
  }

  @JSExport
  public int firstFrame() {
    return playback.firstFrame();
  }

  @JSExport
  public int lastFrame() {
    return playback.lastFrame();
  }

  @JSExport
  public int frame() {
    return playback.frame();
  }

  @JSExport
  public boolean runFrame() {
    return playback.runFrame();
  }

  @JSExport
  public boolean skipFrame() {
    return playback.skipFrame();
  }

  @JSExport
  public void seek(int frame) {
    playback.seek(frame);
  }

  @JSExport
  public String check() {
    return playback.check().name();
  }

  @JSExport
  public String explainCheck() {
    return playback.explainCheck();
  }
}

package twinpad.web.sync;

import twinpad.saves.Reply;
import twinpad.saves.Storage;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.View;

/** All that sync needs from outside, so that it also runs on the JVM. */
public interface SyncPlatform {
  /**
   * Where sync runs.
   *
   * @param pageUrl the page's address as other devices reach it
   * @param tabId that of the player beside it
   */
  record Whereabouts(String pageUrl, String tabId, String deviceName) {}

  /** The player in the same tab. Its ids are those of {@code SaveEntry}. */
  interface TabPlayer {
    void slotsChanged();

    void biosChanged();

    void goOn(String id, boolean paused);

    void goOnTogether(String id);

    void tell(String news);
  }

  Whereabouts whereabouts();

  TabPlayer player();

  void show(View view, Model model);

  Storage storage();

  /** Replies with the body of the answer, whatever its status, and fails if there is none. */
  void post(byte[] call, Reply<byte[]> reply);

  void after(int millis, Runnable action);

  /** Milliseconds on a clock that never jumps. */
  double now();

  byte[] randomBytes(int count);
}

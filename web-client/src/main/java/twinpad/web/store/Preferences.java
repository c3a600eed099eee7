package twinpad.web.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSExport;
import twinpad.saves.Storage;
import twinpad.web.view.Model;
import twinpad.web.view.Page;

/** The player's choices that do not affect emulation. Each is an entry of its own, as text. */
public final class Preferences {
  private static final int MOST_RUN_AHEAD = 3;

  private final Notes notes;
  private final Page page;
  private final Map<String, String> values = new HashMap<>();
  private Runnable changed = () -> {};
  private int runAhead;

  public Preferences(Storage storage, Page page) {
    notes = new Notes(storage, "preference/");
    this.page = page;
  }

  public void load(Runnable onChange) {
    changed = onChange;
    notes.readAll(
        entries -> {
          entries.forEach((key, value) -> values.put(key, new String(value, UTF_8)));
          publish();
        });
  }

  public String nickname() {
    return values.getOrDefault("nickname", "");
  }

  @JSExport
  public void setNickname(String name) {
    set("nickname", name.trim());
  }

  /** What a private relay asks of those who open lobbies. */
  public String relayKey() {
    return values.getOrDefault("relayKey", "");
  }

  @JSExport
  public void setRelayKey(String key) {
    set("relayKey", key.trim());
  }

  public boolean sendsGame() {
    return number("sendsGame", 1, 1) == 1;
  }

  public void setSendsGame(boolean sends) {
    set("sendsGame", sends ? "1" : "0");
  }

  /** How many frames ahead of the game its picture is drawn. */
  public int runAhead() {
    return runAhead;
  }

  @JSExport
  public void setRunAhead(String frames) {
    set("runAhead", frames);
  }

  public boolean allSprites() {
    return number("allSprites", 0, 1) == 1;
  }

  @JSExport
  public void setAllSprites(boolean all) {
    set("allSprites", all ? "1" : "0");
  }

  @JSExport
  public void setVolume(int percent) {
    set("volume", Integer.toString(percent));
    set("muted", "0");
  }

  @JSExport
  public void toggleMute() {
    set("muted", muted() ? "0" : "1");
  }

  private boolean muted() {
    return number("muted", 0, 1) == 1;
  }

  private int number(String name, int usual, int most) {
    try {
      return Math.max(0, Math.min(most, Integer.parseInt(values.getOrDefault(name, ""))));
    } catch (NumberFormatException neverSet) {
      return usual;
    }
  }

  private void set(String name, String value) {
    if (!value.equals(values.put(name, value))) {
      notes.write(name, value.getBytes(UTF_8));
      publish();
    }
  }

  private void publish() {
    int volume = number("volume", 80, 100);
    runAhead = number("runAhead", 0, MOST_RUN_AHEAD);
    page.show(
        "preferences",
        new Model()
            .put("nickname", nickname())
            .put("relayKey", relayKey())
            .put("runAhead", runAhead)
            .put("allSprites", allSprites())
            .put("volume", volume)
            .put("muted", muted())
            // Loudness is heard roughly as the square root of the gain.
            .put("gain", muted() ? 0 : volume * volume / 10_000.0));
    changed.run();
  }
}

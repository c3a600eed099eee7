package twinpad.web.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSExport;
import twinpad.web.view.Model;
import twinpad.web.view.Page;

/** The player's choices that do not affect emulation. Each is an entry of its own, as text. */
public final class Preferences {
  private static final String PREFIX = "preference/";

  private final Storage storage;
  private final Page page;
  private final Map<String, String> values = new HashMap<>();
  private Runnable changed = () -> {};

  public Preferences(Storage storage, Page page) {
    this.storage = storage;
    this.page = page;
  }

  public void load(Runnable onChange) {
    changed = onChange;
    storage.readAll(
        PREFIX,
        entries -> {
          entries.forEach(
              (key, value) -> values.put(key.substring(PREFIX.length()), new String(value, UTF_8)));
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
      storage.write(Map.of(), Map.of(PREFIX + name, value.getBytes(UTF_8)), outcome -> {});
      publish();
    }
  }

  private void publish() {
    int volume = number("volume", 80, 100);
    page.show(
        "preferences",
        new Model()
            .put("nickname", nickname())
            .put("relayKey", relayKey())
            .put("volume", volume)
            .put("muted", muted())
            // Loudness is heard roughly as the square root of the gain.
            .put("gain", muted() ? 0 : volume * volume / 10_000.0));
    changed.run();
  }
}

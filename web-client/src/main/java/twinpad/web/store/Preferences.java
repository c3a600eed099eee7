package twinpad.web.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSExport;
import twinpad.saves.Storage;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** The player's choices that do not affect emulation. Each is an entry of its own. */
public final class Preferences {
  /** A choice that is on or off. */
  public enum Flag {
    SENDS_GAME(Key.SENDS_GAME, true),
    CONNECTS_DIRECTLY(Key.CONNECTS_DIRECTLY, true),
    MUTED(Key.MUTED, false),
    ALL_SPRITES(Key.ALL_SPRITES, false),
    WHOLE_SCALE(Key.WHOLE_SCALE, false),
    WIDE_PIXELS(Key.WIDE_PIXELS, false),
    CROP_OVERSCAN(Key.CROP_OVERSCAN, false),
    CRT(Key.CRT, false),
    HAPTICS(Key.HAPTICS, true),
    WARNED_OF_STORAGE(Key.WARNED_OF_STORAGE, false);

    /** Also its name in storage. */
    private final Key key;

    private final boolean usual;

    Flag(Key key, boolean usual) {
      this.key = key;
      this.usual = usual;
    }
  }

  private static final int MOST_RUN_AHEAD = 3;
  private static final String PALETTE_FILE = "paletteFile";
  private static final String BIOS = "bios";

  private final Notes notes;
  private final Page page;
  private final Map<String, String> values = new HashMap<>();
  private Runnable changed = () -> {};
  private int runAhead;
  private byte[] paletteFile = Notes.NOTHING;
  private byte[] bios = Notes.NOTHING;

  public Preferences(Storage storage, Page page) {
    notes = new Notes(storage, "preference/");
    this.page = page;
  }

  public void load(Runnable onChange, Runnable loaded) {
    changed = onChange;
    notes.readAll(
        entries -> {
          entries.forEach((key, value) -> values.put(key, new String(value, UTF_8)));
          paletteFile = entries.getOrDefault(PALETTE_FILE, Notes.NOTHING);
          bios = entries.getOrDefault(BIOS, Notes.NOTHING);
          publish();
          loaded.run();
        });
  }

  /** Sync has changed what is stored. */
  @JSExport
  public void reload() {
    load(changed, changed);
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

  public boolean flag(Flag flag) {
    return number(flag.key.wireName(), flag.usual ? 1 : 0, 1) == 1;
  }

  public void set(Flag flag, boolean on) {
    setFlag(flag.key.wireName(), on);
  }

  @JSExport
  public void setFlag(String key, boolean on) {
    set(key, on ? "1" : "0");
  }

  /** The same choice as "Connect directly", as an invitation puts it. */
  @JSExport
  public void hideAddress(boolean hidden) {
    set(Flag.CONNECTS_DIRECTLY, !hidden);
  }

  public String palette() {
    return values.getOrDefault("palette", "composite");
  }

  @JSExport
  public void setPalette(String name) {
    set("palette", name);
  }

  public byte[] paletteFile() {
    return paletteFile;
  }

  public void setPaletteFile(byte[] file) {
    paletteFile = file;
    notes.write(PALETTE_FILE, file);
    setPalette("file");
    publish();
  }

  /** The firmware that the player has supplied for games that need one; empty if none. */
  public byte[] bios() {
    return bios;
  }

  public void setBios(byte[] file) {
    bios = file;
    notes.write(BIOS, file);
  }

  @JSExport
  public void setLibraryOrder(String order) {
    set("libraryOrder", order);
  }

  public String bindings(String device) {
    return values.getOrDefault("bindings/" + device, "");
  }

  public void setBindings(String device, String text) {
    set("bindings/" + device, text);
  }

  /**
   * The player that was chosen for a gamepad, counted among those of its make; or {@code usual}.
   */
  public int playerOf(String device, int ordinal, int usual) {
    // It is stored one higher, since a gamepad that is turned off has player -1.
    return number("player/" + ordinal + "/" + device, usual + 1, Integer.MAX_VALUE) - 1;
  }

  public void setPlayerOf(String device, int ordinal, int player) {
    set("player/" + ordinal + "/" + device, Integer.toString(player + 1));
  }

  /** How many frames ahead of the game its picture is drawn. */
  public int runAhead() {
    return runAhead;
  }

  @JSExport
  public void setRunAhead(String frames) {
    set("runAhead", frames);
  }

  @JSExport
  public void setVolume(int percent) {
    set("volume", Integer.toString(percent));
    set(Flag.MUTED, false);
  }

  @JSExport
  public void toggleMute() {
    set(Flag.MUTED, !flag(Flag.MUTED));
  }

  private int number(String name, int usual, int most) {
    String value = values.get(name);
    try {
      return value == null ? usual : Math.max(0, Math.min(most, Integer.parseInt(value)));
    } catch (NumberFormatException damaged) {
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
    Model model = new Model();
    for (Flag flag : Flag.values()) {
      model.put(flag.key, flag(flag));
    }
    page.show(
        View.PREFERENCES,
        model
            .put(Key.NICKNAME, nickname())
            .put(Key.RELAY_KEY, relayKey())
            .put(Key.RUN_AHEAD, runAhead)
            .put(Key.LIBRARY_ORDER, values.getOrDefault("libraryOrder", "played"))
            .put(Key.PALETTE, palette())
            .put(Key.HAS_PALETTE_FILE, paletteFile.length > 0)
            .put(Key.VOLUME, volume)
            // Loudness is heard roughly as the square root of the gain.
            .put(Key.GAIN, flag(Flag.MUTED) ? 0 : volume * volume / 10_000.0));
    changed.run();
  }
}

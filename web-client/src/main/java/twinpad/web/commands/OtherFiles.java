package twinpad.web.commands;

import twinpad.bytes.BadInputException;
import twinpad.web.console.Console;
import twinpad.web.store.Preferences;
import twinpad.web.viewmodel.Choice;
import twinpad.web.viewmodel.Key;
import twinpad.web.viewmodel.Model;
import twinpad.web.viewmodel.Notices;
import twinpad.web.viewmodel.Page;
import twinpad.web.viewmodel.View;

/** Opens the files that hold no progress: palettes, cheats and traces. */
public final class OtherFiles {
  private final Console console;
  private final Preferences preferences;
  private final GameSettings settings;
  private final Notices notices;
  private final Page page;

  public OtherFiles(
      Console console, Preferences preferences, GameSettings settings, Notices notices, Page page) {
    this.console = console;
    this.settings = settings;
    this.preferences = preferences;
    this.notices = notices;
    this.page = page;
  }

  void usePalette(String name, byte[] file) throws BadInputException {
    console.checkPaletteFile(file);
    preferences.setPaletteFile(file);
    notices.news("The picture now has the colours of " + name + ".");
  }

  void addCheats(byte[] file) {
    settings.addCheatFile(file);
  }

  /** A browser opens another tab only upon a click, and a drop is none. */
  void offerInspector(String name, byte[] file) {
    Model trace = new Model().put(Key.NAME, name).put(Key.FILE, file);
    notices.offer(
        name + " is a trace.",
        new Choice("Open it in the Inspector", () -> page.show(View.INSPECT, trace)));
  }
}

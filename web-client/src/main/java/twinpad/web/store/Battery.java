package twinpad.web.store;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import twinpad.bytes.BadInputException;
import twinpad.nes.Nes;
import twinpad.web.view.Choice;
import twinpad.web.view.Notices;
import twinpad.web.view.Page;

/** One game's battery save. It is only written over the version that this tab last saw. */
public final class Battery {
  private final Storage storage;
  private final Notices notices;
  private final Page page;
  private final String key;
  private final String fileName;
  private byte[] stored = Storage.NOTHING;
  private byte[] latest = Storage.NOTHING;
  private boolean writing;
  private boolean stopped;

  public Battery(Storage storage, Notices notices, Page page, Nes nes) {
    this.storage = storage;
    this.notices = notices;
    this.page = page;
    key = "battery/" + nes.game().id().digest().hex();
    fileName = nes.game().title() + ".sav";
  }

  public void loadInto(Nes nes, Consumer<Battery> loaded) {
    storage.read(
        key,
        save -> {
          stored = save;
          try {
            if (save.length > 0) {
              nes.loadBattery(save);
            }
          } catch (BadInputException refusal) {
            stop(refusal.getMessage());
          }
          latest = nes.battery();
          loaded.accept(this);
        });
  }

  /** Stores the machine's battery RAM, if it has changed. */
  public void keep(Nes nes) {
    byte[] save = nes.battery();
    if (writing || Arrays.equals(save, latest)) {
      return;
    }
    latest = save;
    if (stopped) {
      return;
    }
    writing = true;
    storage.write(
        Map.of(key, stored),
        Map.of(key, save),
        outcome -> {
          writing = false;
          switch (outcome) {
            case WRITTEN -> stored = save;
            case CONFLICT -> stop("Another tab has saved this game.");
            case FAILED -> stop("This browser's storage is full or blocked.");
          }
        });
  }

  private void stop(String cause) {
    stopped = true;
    notices.problem(
        cause + " Progress in this tab is not being saved.",
        new Choice("Download the save", () -> page.download(fileName, latest)));
  }
}

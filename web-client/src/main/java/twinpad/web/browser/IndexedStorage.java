package twinpad.web.browser;

import java.util.LinkedHashMap;
import java.util.Map;
import twinpad.saves.Reply;
import twinpad.saves.Storage;

/** Storage in IndexedDB. */
final class IndexedStorage implements Storage {
  private static final String FAILURE = "This browser's storage is full or blocked.";

  private final Host.Database database;

  IndexedStorage(Host.Database database) {
    this.database = database;
  }

  @Override
  public void read(String prefix, Reply<Map<String, byte[]>> reply) {
    Map<String, byte[]> entries = new LinkedHashMap<>();
    database.read(prefix, entries::put, () -> reply.done(entries), () -> reply.failed(FAILURE));
  }

  @Override
  public void write(
      String guardKey, byte[] expected, Map<String, byte[]> changes, Reply<Boolean> reply) {
    database.write(
        guardKey, expected, JsValues.object(changes), reply::done, () -> reply.failed(FAILURE));
  }
}

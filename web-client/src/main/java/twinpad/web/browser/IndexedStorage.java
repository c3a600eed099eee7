package twinpad.web.browser;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import twinpad.web.store.Storage;

/** Storage in IndexedDB. */
final class IndexedStorage implements Storage {
  private final Host.Database database;

  IndexedStorage(Host.Database database) {
    this.database = database;
  }

  @Override
  public void read(String key, Consumer<byte[]> done) {
    readRange(key, key, entries -> done.accept(entries.getOrDefault(key, NOTHING)));
  }

  @Override
  public void readAll(String prefix, Consumer<Map<String, byte[]>> done) {
    readRange(prefix, prefix + Character.MAX_VALUE, done);
  }

  private void readRange(String first, String last, Consumer<Map<String, byte[]>> done) {
    Map<String, byte[]> entries = new LinkedHashMap<>();
    database.read(first, last, entries::put, () -> done.accept(entries));
  }

  @Override
  public void write(
      Map<String, byte[]> expected, Map<String, byte[]> changes, Consumer<Outcome> done) {
    database.write(
        JsValues.object(expected),
        JsValues.object(changes),
        outcome -> done.accept(Outcome.valueOf(outcome)));
  }
}

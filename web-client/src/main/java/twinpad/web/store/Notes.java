package twinpad.web.store;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import twinpad.saves.Storage;

/**
 * Small entries under one prefix, for which the last writer wins and a failure needs no word of its
 * own: the game's automatic save already tells the player that storage does not work.
 */
final class Notes {
  static final byte[] NOTHING = {};
  private static final String NEVER_WRITTEN = "unguarded";

  private final Storage storage;
  private final String prefix;

  Notes(Storage storage, String prefix) {
    this.storage = storage;
    this.prefix = prefix;
  }

  void readAll(Consumer<Map<String, byte[]>> done) {
    read("", done);
  }

  /** The entries whose names start like this. */
  void read(String start, Consumer<Map<String, byte[]>> done) {
    storage.read(
        prefix + start,
        Replies.orElse(
            Map.of(),
            entries -> {
              Map<String, byte[]> byName = new HashMap<>();
              entries.forEach((key, value) -> byName.put(key.substring(prefix.length()), value));
              done.accept(byName);
            }));
  }

  void write(String name, byte[] value) {
    storage.write(
        NEVER_WRITTEN, NOTHING, Map.of(prefix + name, value), Replies.orElse(false, written -> {}));
  }
}

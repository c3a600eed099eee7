package twinpad.web.player;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;
import twinpad.web.store.Storage;

/** Storage that, like a browser's, answers later. Several tabs can share one. */
final class MemoryStorage implements Storage {
  final TreeMap<String, byte[]> entries = new TreeMap<>();
  boolean full;
  private final Queue<Runnable> requests = new ArrayDeque<>();

  @Override
  public void read(String key, Consumer<byte[]> done) {
    requests.add(() -> done.accept(entries.getOrDefault(key, NOTHING)));
  }

  @Override
  public void readAll(String prefix, Consumer<Map<String, byte[]>> done) {
    requests.add(() -> done.accept(Map.copyOf(entries.subMap(prefix, prefix + '\uffff'))));
  }

  @Override
  public void write(
      Map<String, byte[]> expected, Map<String, byte[]> changes, Consumer<Outcome> done) {
    requests.add(() -> done.accept(commit(expected, changes)));
  }

  private Outcome commit(Map<String, byte[]> expected, Map<String, byte[]> changes) {
    if (full) {
      return Outcome.FAILED;
    }
    for (Map.Entry<String, byte[]> entry : expected.entrySet()) {
      if (!Arrays.equals(entry.getValue(), entries.getOrDefault(entry.getKey(), NOTHING))) {
        return Outcome.CONFLICT;
      }
    }
    entries.putAll(changes);
    entries.values().removeIf(value -> value.length == 0);
    return Outcome.WRITTEN;
  }

  void answerAll() {
    while (!requests.isEmpty()) {
      requests.remove().run();
    }
  }
}

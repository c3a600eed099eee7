package twinpad.web.store;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import twinpad.saves.Reply;
import twinpad.saves.Storage;

/** Storage that, like a browser's, answers later. Several tabs can share one. */
public final class MemoryStorage implements Storage {
  public final TreeMap<String, byte[]> entries = new TreeMap<>();
  public boolean full;

  /** How many pages have opened it, so that each can draw other random numbers. */
  public int visits;

  private final Queue<Runnable> requests = new ArrayDeque<>();

  @Override
  public void read(String prefix, Reply<Map<String, byte[]>> reply) {
    requests.add(() -> reply.done(Map.copyOf(entries.subMap(prefix, prefix + '\uffff'))));
  }

  @Override
  public void write(
      String guardKey, byte[] expected, Map<String, byte[]> changes, Reply<Boolean> reply) {
    requests.add(
        () -> {
          if (full) {
            reply.failed("Storage is full or blocked.");
            return;
          }
          boolean unchanged = Arrays.equals(expected, entries.getOrDefault(guardKey, new byte[0]));
          if (unchanged) {
            entries.putAll(changes);
            entries.values().removeIf(value -> value.length == 0);
          }
          reply.done(unchanged);
        });
  }

  public void answerAll() {
    while (!requests.isEmpty()) {
      requests.remove().run();
    }
  }
}

package twinpad.saves;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Storage that answers later, as a browser's does, and can be full. */
public final class MemoryStorage implements Storage {
  final Map<String, byte[]> entries = new TreeMap<>();
  final Queue<Runnable> pending = new ArrayDeque<>();
  boolean full;
  int bytesWritten;

  @Override
  public void read(String prefix, Reply<Map<String, byte[]>> reply) {
    pending.add(
        () -> {
          Map<String, byte[]> found = new TreeMap<>(entries);
          found.keySet().removeIf(key -> !key.startsWith(prefix));
          reply.done(found);
        });
  }

  @Override
  public void write(
      String guardKey, byte[] expected, Map<String, byte[]> changes, Reply<Boolean> reply) {
    pending.add(
        () -> {
          if (full) {
            reply.failed("Storage is full.");
            return;
          }
          boolean unchanged = Arrays.equals(entries.getOrDefault(guardKey, new byte[0]), expected);
          if (unchanged) {
            entries.putAll(changes);
            entries.values().removeIf(value -> value.length == 0);
            changes.values().forEach(value -> bytesWritten += value.length);
          }
          reply.done(unchanged);
        });
  }

  /** Runs a call to its end, and returns its value. A failure is thrown with its sentence. */
  <T> T await(Consumer<Reply<T>> call) {
    Outcome<T> outcome = new Outcome<>();
    call.accept(outcome);
    while (!pending.isEmpty()) {
      pending.remove().run();
    }
    if (outcome.replies != 1 || outcome.cause != null) {
      throw new IllegalStateException(outcome.replies + " replies: " + outcome.cause);
    }
    return outcome.value;
  }

  static final class Outcome<T> implements Reply<T> {
    T value;
    String cause;
    int replies;

    @Override
    public void done(T value) {
      this.value = value;
      replies++;
    }

    @Override
    public void failed(String cause) {
      this.cause = cause;
      replies++;
    }
  }
}

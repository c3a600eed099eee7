package twinpad.tests.player;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import twinpad.saves.Reply;
import twinpad.saves.Storage;
import twinpad.tests.netplay.World;

/** One browser's storage. Requests take effect in order, and their answers come in any order. */
final class Profile {
  static final String FAILURE = "This browser's storage is full or blocked.";
  private static final int LONGEST_DELAY = 120;

  final TreeMap<String, byte[]> entries = new TreeMap<>();

  /** The share of writes that fail. */
  double failing;

  int tabsOpened;

  /** Each hears the keys of every transaction. */
  final List<Consumer<Set<String>>> listeners = new ArrayList<>();

  /** Null if its relay keeps none. */
  SimulatedLibraries libraries;

  String name = "Browser";
  boolean online = true;

  /** The share of sync's answers that never come. */
  double losing;

  /** How many milliseconds its calendar is ahead. */
  long clockError;

  private final World world;
  private final Map<String, String> lastWriters = new HashMap<>();
  private double busyUntil;

  Profile(World world) {
    this.world = world;
  }

  Profile copy() {
    Profile copy = new Profile(world);
    copy.entries.putAll(entries);
    return copy;
  }

  Storage storageOf(SimulatedTab tab) {
    return new Storage() {
      @Override
      public void read(String prefix, Reply<Map<String, byte[]>> reply) {
        request(
            tab,
            () -> {
              Map<String, byte[]> found = new TreeMap<>(entries.subMap(prefix, prefix + '\uffff'));
              tab.metAnotherTab |= !tab.id.equals(lastWriters.getOrDefault(slotOf(prefix), tab.id));
              return () -> reply.done(found);
            });
      }

      @Override
      public void write(
          String guardKey, byte[] expected, Map<String, byte[]> changes, Reply<Boolean> reply) {
        request(
            tab,
            () -> {
              if (world.random.nextDouble() < failing) {
                tab.writeHasFailed = true;
                return () -> reply.failed(FAILURE);
              }
              boolean unchanged =
                  Arrays.equals(expected, entries.getOrDefault(guardKey, new byte[0]));
              if (unchanged) {
                entries.putAll(changes);
                entries.values().removeIf(value -> value.length == 0);
                lastWriters.put(guardKey, tab.id);
                listeners.forEach(listener -> listener.accept(Set.copyOf(changes.keySet())));
              } else {
                tab.metAnotherTab |= !tab.id.equals(lastWriters.get(guardKey));
              }
              return () -> reply.done(unchanged);
            });
      }
    };
  }

  /** The key of the slot that a key of its content, or its own key, belongs to. */
  private static String slotOf(String key) {
    return key.replaceFirst("^content/", "slot/").replaceFirst("[^/]*$", "");
  }

  private void request(SimulatedTab tab, Supplier<Runnable> transaction) {
    busyUntil = Math.max(busyUntil, world.now() + world.random.nextInt(LONGEST_DELAY) / 4.0);
    world.at(
        busyUntil,
        tab.whileAlive(
            () ->
                world.after(
                    world.random.nextInt(LONGEST_DELAY), tab.whileAlive(transaction.get()))));
  }
}

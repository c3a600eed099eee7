package twinpad.web.sync;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import twinpad.protocol.sync.SyncAnswer.Refused;
import twinpad.protocol.sync.SyncAnswer.Why;
import twinpad.saves.Slot;
import twinpad.web.library.PlayedPlace;
import twinpad.web.sync.LocalLibrary.ItemCopy;

/** Keeps this browser's library and the relay's alike, one round at a time. */
final class LibraryReplica {
  /**
   * How a round ended.
   *
   * @param left how many items wait for the next
   * @param trouble why some were passed over; empty if none was
   */
  record RoundResult(int left, String trouble) {}

  private record Task(
      String key, ItemKind kind, Resolution resolution, boolean deletes, long order) {}

  private record Setback(double until, String text) {}

  /** What arrives is looked at first, and what makes room is sent first. */
  private static final Comparator<Task> URGENT_FIRST =
      Comparator.<Task, Boolean>comparing(task -> task.kind.isGameFile() && !task.deletes)
          .thenComparing(task -> task.resolution == Resolution.SEND)
          .thenComparing(task -> !task.deletes)
          .thenComparing(task -> task.kind)
          .thenComparing(task -> -task.order);

  /** So that saves never wait long behind a large collection. */
  private static final int GAMES_PER_ROUND = 8;

  /** Games' files leave this part of the quota to saves. */
  private static final int RESERVED_PARTS = 16;

  private static final int SETBACK_MILLIS = 60_000;

  final LocalLibrary local;
  final RelayLibrary relay;

  private final SyncPlatform platform;
  private final String device;
  private final ItemExchange exchange;

  /** The items that were refused or are damaged, and are left alone for a while. */
  private final Map<String, Setback> setbacks = new HashMap<>();

  /** The library's size as far as this round can tell. */
  private long used;

  private int retries;

  LibraryReplica(SyncPlatform platform, Membership membership) {
    this.platform = platform;
    device = membership.device();
    local = new LocalLibrary(platform, membership);
    relay = new RelayLibrary(platform, membership);
    exchange = new ItemExchange(platform, membership, local, relay);
  }

  /** Finds out what both sides hold. */
  void look(Errand errand, Runnable done) {
    local.refresh(errand, () -> relay.list(errand, () -> local.refresh(errand, done)));
  }

  void retrySetbacks() {
    setbacks.clear();
  }

  /** Works off what {@link #look} has found, and tells {@code progress} how many items are left. */
  void settle(boolean wasApart, Errand errand, IntConsumer progress, Consumer<RoundResult> done) {
    used = relay.summary().used();
    retries = 0;
    List<Task> tasks = plan();
    tasks.sort(URGENT_FIRST);
    Deque<Task> queue = new ArrayDeque<>(tasks);
    next(
        queue,
        GAMES_PER_ROUND,
        wasApart,
        errand,
        progress,
        () ->
            done.accept(
                new RoundResult(
                    queue.isEmpty() ? Math.max(retries, plan().isEmpty() ? 0 : 1) : queue.size(),
                    trouble())));
  }

  private List<Task> plan() {
    Set<String> keys = local.keys();
    Map<String, Long> played = new HashMap<>();
    for (RelayItem item : relay.items()) {
      keys.add(item.key);
      if (item.progress != null) {
        played.merge(Slot.gameOf(item.key), item.order(), Math::max);
      }
    }
    List<Task> tasks = new ArrayList<>();
    Map<String, Setback> standing = new HashMap<>();
    for (String key : keys) {
      ItemKind kind = ItemKind.of(key);
      if (kind == null || local.isUnreadable(key) || relay.hides(key)) {
        continue;
      }
      StoredItem item = local.item(key, kind);
      Resolution resolution = Resolution.of(item, local.ledger(key), relay.item(key));
      boolean deletes = item.isAbsent() && resolution == Resolution.SEND;
      Setback setback = setbacks.get(key);
      if (resolution == Resolution.SETTLED || (!deletes && isHeldBack(item, resolution))) {
        continue;
      }
      if (setback != null && setback.until > platform.now() && !deletes) {
        standing.put(key, setback);
      } else {
        long order =
            kind == ItemKind.GAME ? played.getOrDefault(Slot.gameOf(key), 0L) : item.order();
        tasks.add(new Task(key, kind, resolution, deletes, order));
      }
    }
    setbacks.keySet().retainAll(standing.keySet());
    return tasks;
  }

  private boolean isHeldBack(StoredItem item, Resolution resolution) {
    return resolution == Resolution.SEND
        && (item.kind.isGameFile()
            ? !relay.summary().takesGames()
            : isInTheWay(item) && item.progress != null && !item.progress.isLeft());
  }

  /**
   * A new device switches its game on before it hears of the library. That must not count as the
   * last play.
   */
  boolean isInTheWay(StoredItem item) {
    if (item.progress == null
        || !item.progress.isBlank()
        || item.order() == 0
        || relay.item(item.key) != null) {
      return false;
    }
    RelayItem latest = relay.latest(item.forkKey());
    return latest != null && !latest.head.device().equals(device);
  }

  private void next(
      Deque<Task> queue,
      int games,
      boolean wasApart,
      Errand errand,
      IntConsumer progress,
      Runnable done) {
    progress.accept(queue.size());
    if (queue.isEmpty() || games == 0) {
      done.run();
      return;
    }
    Task task = queue.remove();
    Runnable goOn =
        () ->
            next(queue, games - (task.kind.isGameFile() ? 1 : 0), wasApart, errand, progress, done);
    Errand part =
        errand.part(
            refusal -> {
              switch (refusal.why()) {
                case STALE, MISSING -> retries++;
                case FULL, MALFORMED -> setBack(task, refusal, queue);
                default -> {
                  errand.fail(refusal);
                  return;
                }
              }
              goOn.run();
            });
    local.copy(task.key, task.kind, part, copy -> perform(task, copy, wasApart, part, goOn));
  }

  private void perform(Task task, ItemCopy copy, boolean wasApart, Errand errand, Runnable done) {
    StoredItem item = copy.item();
    if (task.deletes) {
      retrySetbacks();
    }
    if (item.slot != null && isInTheWay(item)) {
      if (isHeldBack(item, Resolution.SEND)) {
        done.run();
      } else {
        local.replace(item, PlayedPlace.putLast(item.slot).record(), errand, done);
      }
    } else if (takesSavesRoom(task, copy)) {
      errand.fail(
          new Refused(
              Why.FULL,
              "Your library on this relay has no room for more games. Delete some that you no longer need, or ask whoever runs it for more."));
    } else {
      exchange.settle(copy, wasApart, errand, done);
    }
  }

  private boolean takesSavesRoom(Task task, ItemCopy copy) {
    if (!isNewGame(task)) {
      return false;
    }
    for (byte[] piece : copy.content()) {
      used += piece.length;
    }
    long quota = relay.summary().quota();
    return used > quota - quota / RESERVED_PARTS;
  }

  private boolean isNewGame(Task task) {
    RelayItem remote = relay.item(task.key);
    return task.kind.isGameFile()
        && task.resolution == Resolution.SEND
        && !task.deletes
        && (remote == null || remote.version.isAbsent());
  }

  /** When one game does not fit, those that were played less recently wait with it. */
  private void setBack(Task task, Refused refusal, Deque<Task> queue) {
    boolean full = refusal.why() == Why.FULL;
    Setback setback =
        new Setback(
            platform.now() + SETBACK_MILLIS,
            refusal.text() + (full ? " What does not fit stays in this browser." : ""));
    setbacks.put(task.key, setback);
    for (Task other : queue) {
      if (full && isNewGame(other)) {
        setbacks.put(other.key, setback);
      }
    }
    queue.removeIf(other -> setbacks.containsKey(other.key));
  }

  private String trouble() {
    if (!setbacks.isEmpty()) {
      return setbacks.values().iterator().next().text;
    }
    return relay.hasUnreadable()
        ? "Some of the library needs a later Twinpad. Close its tabs and open it again."
        : "";
  }
}

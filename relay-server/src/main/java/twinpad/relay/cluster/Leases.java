package twinpad.relay.cluster;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twinpad.relay.lobby.connection.Ownership;

/**
 * This node's leases on lobbies. A lease is a Redis key that expires. Its holder gives up the lobby
 * by its own clock some time before that, so no other node can start while it still runs.
 */
final class Leases implements AutoCloseable {
  static final int TERM_MILLIS = 3000;
  static final int RENEW_MILLIS = 500;

  /** Counted from before the request, and short of the term by more than any clock drifts. */
  private static final long USABLE_NANOS = TimeUnit.MILLISECONDS.toNanos(TERM_MILLIS - 250);

  private static final String KEY = "twinpad:lobby:";
  private static final String SERVER_KEY = "twinpad:server";

  /**
   * A Redis that has restarted may have forgotten leases that are still in use, so for one term it
   * grants none. Returns the holder, or nothing during that time.
   */
  private static final String ACQUIRE =
      """
      local run = string.match(redis.call('INFO', 'server'), 'run_id:(%w+)')
      if redis.call('GET', KEYS[1]) ~= run then
        redis.call('SET', KEYS[1], run)
        redis.call('SET', KEYS[2], 1, 'PX', ARGV[1])
      end
      local settled = redis.call('EXISTS', KEYS[2]) == 0
      if #KEYS == 2 then return settled and 'settled' end
      if settled then redis.call('SET', KEYS[3], ARGV[2], 'NX', 'PX', ARGV[1]) end
      return redis.call('GET', KEYS[3])
      """;

  /** Sets each key again unless another holds it, which also restores what a restart has lost. */
  private static final String RENEW =
      """
      local kept = {}
      for i, key in ipairs(KEYS) do
        local holder = redis.call('GET', key)
        kept[i] = 0
        if not holder or holder == ARGV[i + 1] then
          redis.call('SET', key, ARGV[i + 1], 'PX', ARGV[1])
          kept[i] = 1
        end
      end
      return kept
      """;

  private static final String RELEASE =
      """
      for i, key in ipairs(KEYS) do
        if redis.call('GET', key) == ARGV[i + 1] then redis.call('DEL', key) end
      end
      """;

  private final String node;
  private final RedisLine redis;
  private final Map<String, Lease> held = new ConcurrentHashMap<>();
  private final AtomicLong fences = new AtomicLong();

  /** One tenure. Its fence, never used again, keeps it from renewing or releasing a later one. */
  private static final class Lease {
    final String key;
    final String fence;
    private volatile long deadline;
    private volatile boolean over;

    Lease(String key, String fence, long askedAt) {
      this.key = key;
      this.fence = fence;
      deadline = askedAt + USABLE_NANOS;
    }

    boolean valid() {
      if (System.nanoTime() - deadline >= 0) {
        over = true;
      }
      return !over;
    }

    void extend(long askedAt) {
      if (valid()) {
        deadline = askedAt + USABLE_NANOS;
      }
    }

    void end() {
      over = true;
    }
  }

  Leases(String node, RedisAddress address) {
    this.node = node;
    redis = new RedisLine(address);
  }

  Ownership.@Nullable Here own(String lobbyId) {
    Lease lease = held.get(KEY + lobbyId);
    return lease == null || !lease.valid() ? null : new Ownership.Here(lease::valid, lease::end);
  }

  /** Takes the lease if it is free. Returns the node that holds it now, or null if none may yet. */
  synchronized @Nullable String acquire(String lobbyId) throws IOException {
    String key = KEY + lobbyId;
    String fence = node + " " + fences.incrementAndGet();
    long askedAt = System.nanoTime();
    String holder =
        (String) run(ACQUIRE, List.of(SERVER_KEY, SERVER_KEY + ":new", key), List.of(fence));
    if (fence.equals(holder)) {
      held.put(key, new Lease(key, fence, askedAt));
    }
    return holder == null ? null : holder.substring(0, holder.indexOf(' '));
  }

  /** Renews the leases in use and frees the others. Returns whether Redis grants new ones. */
  boolean renew() throws IOException {
    Map<Boolean, List<Lease>> leases =
        held.values().stream().collect(Collectors.partitioningBy(Lease::valid));
    List<Lease> current = requireNonNull(leases.get(true));
    List<Lease> ended = requireNonNull(leases.get(false));
    ended.forEach(lease -> held.remove(lease.key, lease));
    long askedAt = System.nanoTime();
    List<?> kept = (List<?>) requireNonNull(runOn(RENEW, current));
    for (int i = 0; i < current.size(); i++) {
      if (kept.get(i).equals(1L)) {
        current.get(i).extend(askedAt);
      } else {
        current.get(i).end();
      }
    }
    runOn(RELEASE, ended);
    return run(ACQUIRE, List.of(SERVER_KEY, SERVER_KEY + ":new"), List.of()) != null;
  }

  @Override
  public void close() {
    redis.close();
  }

  private @Nullable Object runOn(String script, List<Lease> leases) throws IOException {
    return run(
        script,
        leases.stream().map(lease -> lease.key).toList(),
        leases.stream().map(lease -> lease.fence).toList());
  }

  private @Nullable Object run(String script, List<String> keys, List<String> fences)
      throws IOException {
    List<String> arguments =
        Stream.concat(Stream.of(String.valueOf(TERM_MILLIS)), fences.stream()).toList();
    return redis.call(jedis -> jedis.eval(script, keys, arguments));
  }
}

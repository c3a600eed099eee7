package twinpad.relay.cluster;

import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisException;

/** One connection to Redis, which is opened again after a failure. */
final class RedisLine implements AutoCloseable {
  private static final int TIMEOUT_MILLIS = 1000;

  /** Callers who queued behind a timeout fail at once, and do not each wait out their own. */
  private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final RedisAddress address;
  private volatile @Nullable Jedis jedis;
  private long failedAt = System.nanoTime() - REST_NANOS;

  RedisLine(RedisAddress address) {
    this.address = address;
  }

  synchronized <T> T call(Function<Jedis, T> work) throws IOException {
    if (System.nanoTime() - failedAt < REST_NANOS) {
      throw new IOException("Redis has just failed.");
    }
    try {
      Jedis open = jedis == null ? open() : jedis;
      jedis = open;
      return work.apply(open);
    } catch (JedisException failure) {
      failedAt = System.nanoTime();
      close();
      Throwable cause = failure;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new IOException(cause.getMessage(), failure);
    }
  }

  /** Also ends a call that is blocked in another thread. */
  @Override
  public void close() {
    Jedis old = jedis;
    jedis = null;
    try {
      if (old != null) {
        old.close();
      }
    } catch (JedisException broken) {
      // Flushing a dead socket fails, and the socket is closed all the same.
    }
  }

  private Jedis open() {
    return new Jedis(
        address.server,
        address
            .config()
            .resp2()
            .timeoutMillis(TIMEOUT_MILLIS)
            // A subscriber hears its own heartbeat, so silence means that the line is dead.
            .blockingSocketTimeoutMillis(Leases.TERM_MILLIS)
            .build());
  }
}

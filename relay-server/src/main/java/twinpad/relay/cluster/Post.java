package twinpad.relay.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.Response;

/** Publishes to other nodes from a thread of its own, all that is waiting in one round trip. */
final class Post {
  /** Past this, letters are dropped, and the gap closes their tunnels. */
  private static final long MAX_QUEUED_BYTES = 16 << 20;

  private static final int LETTER_BYTES = 128;
  private static final int MAX_BATCH = 512;

  private final RedisLine redis;
  private final BlockingQueue<Letter> letters = new LinkedBlockingQueue<>();
  private final AtomicLong queuedBytes = new AtomicLong();
  private volatile boolean finishing;

  private record Letter(String node, ByteBuffer content, Runnable undeliverable) {
    int size() {
      return content.capacity() + LETTER_BYTES;
    }
  }

  Post(RedisAddress address) {
    redis = new RedisLine(address);
  }

  static byte[] channelOf(String node) {
    return ("twinpad:node:" + node).getBytes(UTF_8);
  }

  /** Never blocks. If Redis fails or the node is not listening, says so on the post's thread. */
  void send(String node, byte[] content, Runnable undeliverable) {
    Letter letter = new Letter(node, ByteBuffer.wrap(content), undeliverable);
    if (queuedBytes.get() < MAX_QUEUED_BYTES) {
      queuedBytes.addAndGet(letter.size());
      letters.add(letter);
    }
  }

  /** Makes {@link #run} return once all has been sent. */
  void finish() {
    finishing = true;
  }

  void run() throws InterruptedException {
    List<Letter> batch = new ArrayList<>();
    while (!finishing || !letters.isEmpty()) {
      Letter first = letters.poll(100, TimeUnit.MILLISECONDS);
      if (first != null) {
        batch.add(first);
        letters.drainTo(batch, MAX_BATCH);
        batch.forEach(letter -> queuedBytes.addAndGet(-letter.size()));
        undelivered(batch).forEach(letter -> letter.undeliverable().run());
        batch.clear();
      }
    }
    redis.close();
  }

  private List<Letter> undelivered(List<Letter> batch) {
    try {
      return redis.call(jedis -> publish(jedis, batch));
    } catch (IOException failure) {
      return batch;
    }
  }

  private static List<Letter> publish(Jedis jedis, List<Letter> batch) {
    List<Response<Long>> listeners = new ArrayList<>();
    try (Pipeline pipeline = jedis.pipelined()) {
      batch.forEach(
          letter ->
              listeners.add(pipeline.publish(channelOf(letter.node()), letter.content().array())));
    }
    return IntStream.range(0, batch.size())
        .filter(i -> listeners.get(i).get() == 0)
        .mapToObj(batch::get)
        .toList();
  }
}

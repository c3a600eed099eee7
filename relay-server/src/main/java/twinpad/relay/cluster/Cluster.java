package twinpad.relay.cluster;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.BinaryJedisPubSub;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.relay.lobby.connection.Inbox;
import twinpad.relay.lobby.connection.Link;
import twinpad.relay.lobby.connection.Ownership;

/**
 * Joins a relay to others through Redis or Valkey. Redis holds only who owns which lobby, and
 * carries the sockets that landed on another node. To the players, any failure is a relay restart.
 */
public final class Cluster implements Ownership, AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Cluster.class);
  private static final int RESUBSCRIBE_MILLIS = 250;
  private static final int FAREWELL_MILLIS = 1000;
  private static final String DEAF =
      "Redis passes no messages between the nodes. Its user needs the channels &twinpad:*, and +publish and +subscribe.";

  private final String node = UUID.randomUUID().toString();
  private final RedisAddress server;
  private final Leases leases;
  private final Post post;
  private final Tunnels tunnels;
  private final RedisLine subscription;
  private final List<Thread> threads = new ArrayList<>();
  private volatile String trouble = "";

  /** When this node last heard its own heartbeat, which shows that it may publish and subscribe. */
  private volatile long heardAt = System.nanoTime();

  private final CountDownLatch firstHeard = new CountDownLatch(1);
  private volatile boolean closed;

  private interface Work {
    void run() throws InterruptedException;
  }

  public Cluster(URI address) {
    server = new RedisAddress(address);
    leases = new Leases(node, server);
    post = new Post(server);
    tunnels = new Tunnels(node, post);
    subscription = new RedisLine(server);
  }

  /** Waits until Redis grants leases, then hands the sockets of other nodes to {@code lobbies}. */
  public void join(Function<Link, Inbox> lobbies) throws IOException {
    try {
      while (!leases.renew()) {
        Thread.sleep(Leases.RENEW_MILLIS);
      }
      heardAt = System.nanoTime();
      start("post", post::run);
      start("leases", this::keepLeases);
      start("subscription", () -> listen(lobbies));
      if (!firstHeard.await(2 * Leases.TERM_MILLIS, TimeUnit.MILLISECONDS)) {
        throw new IOException(DEAF);
      }
    } catch (IOException | InterruptedException failure) {
      throw new IOException("cannot use Redis at " + server + ": " + failure.getMessage(), failure);
    }
  }

  /** Why this node cannot work with the others now; empty if it can. */
  public String trouble() {
    return trouble;
  }

  @Override
  public Claim claim(String lobbyId, Link client) throws ProtocolException {
    try {
      String owner = leases.own(lobbyId) == null ? leases.acquire(lobbyId) : node;
      Here lease = leases.own(lobbyId);
      if (lease != null) {
        return lease;
      } else if (owner != null && !owner.equals(node)) {
        return new Elsewhere(tunnels.open(owner, client));
      }
    } catch (IOException failure) {
      LOG.debug("A lobby's owner is unknown.", failure);
    }
    throw new ProtocolException(
        Refusal.Reason.RECONNECT, "The relays are regrouping. Try again in a few seconds.");
  }

  /** Call it after the relay has closed its lobbies: their leases are then free at once. */
  @Override
  public void close() {
    closed = true;
    post.finish();
    subscription.close();
    try {
      for (Thread thread : threads) {
        thread.join(FAREWELL_MILLIS);
      }
    } catch (InterruptedException impatient) {
      Thread.currentThread().interrupt();
    }
  }

  private void keepLeases() throws InterruptedException {
    while (!closed) {
      Thread.sleep(Leases.RENEW_MILLIS);
      renew();
      post.send(node, new byte[0], () -> {});
    }
    // The last round may have begun before the lobbies closed.
    renew();
    leases.close();
  }

  private void renew() {
    String found;
    String detail = "";
    try {
      leases.renew();
      boolean deaf =
          System.nanoTime() - heardAt > TimeUnit.MILLISECONDS.toNanos(Leases.TERM_MILLIS);
      found = deaf ? DEAF : "";
    } catch (IOException failure) {
      found = "Redis cannot be reached.";
      detail = String.valueOf(failure.getMessage());
      heardAt = System.nanoTime(); // Silence in an outage says nothing of its channels.
    }
    if (!found.equals(trouble) && firstHeard.getCount() == 0) {
      if (found.isEmpty()) {
        LOG.info("Redis at {} is back.", server);
      } else {
        LOG.warn("{}: {} {}", server, found, detail);
      }
    }
    trouble = found;
  }

  private void listen(Function<Link, Inbox> lobbies) throws InterruptedException {
    while (!closed) {
      try {
        subscription.call(
            jedis -> {
              jedis.subscribe(new Listener(lobbies), Post.channelOf(node));
              return true;
            });
      } catch (IOException lost) {
        tunnels.failAll();
        Thread.sleep(RESUBSCRIBE_MILLIS);
      }
    }
  }

  private void start(String name, Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (InterruptedException stopped) {
                Thread.currentThread().interrupt();
              }
            },
            "cluster " + name);
    thread.setDaemon(true);
    threads.add(thread);
    thread.start();
  }

  private final class Listener extends BinaryJedisPubSub {
    private final Function<Link, Inbox> lobbies;

    Listener(Function<Link, Inbox> lobbies) {
      this.lobbies = lobbies;
    }

    @Override
    public void onMessage(byte[] channel, byte[] message) {
      try {
        // Anything shorter is this node's own heartbeat.
        if (message.length >= NodeMessage.HEADER_BYTES) {
          tunnels.receive(NodeMessage.read(message), lobbies);
        } else {
          heardAt = System.nanoTime();
          firstHeard.countDown();
        }
      } catch (RuntimeException bug) {
        LOG.error("A message from another node failed.", bug);
      }
    }
  }
}

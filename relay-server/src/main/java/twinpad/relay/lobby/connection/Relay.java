package twinpad.relay.lobby.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Hello;
import twinpad.protocol.InputPath;
import twinpad.protocol.Peek;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.Totals;
import twinpad.relay.lobby.control.Lobby;
import twinpad.relay.lobby.transfer.TransferMemory;
import twinpad.relay.lobby.transfer.Transfers;

/**
 * All lobbies of one process, with no socket, thread or clock of its own. Any thread may call it;
 * lobbies lock apart, so that one never waits for another's game.
 */
public final class Relay {
  /** How often {@link #tick} is to be called. */
  public static final int TICK_MILLIS = 50;

  static final Refusal RESTARTING =
      new Refusal(Refusal.Reason.RECONNECT, "The relay is restarting.");

  final Policy policy;
  final Ownership ownership;
  final Totals totals = new Totals();
  private final LongSupplier clock;
  private final UnaryOperator<String> iceServers;
  private final Consumer<Refusal.Reason> refusals;
  private final Map<String, Lobby> lobbies = new ConcurrentHashMap<>();
  private final Map<Long, Connection> connections = new ConcurrentHashMap<>();
  private final Map<String, Integer> connectionsByAddress = new ConcurrentHashMap<>();
  private final Openings openings;
  private final TransferMemory transferMemory;
  private final AtomicLong serials = new AtomicLong();
  private volatile boolean closed;

  /** A relay that is alone and unwatched. */
  public Relay(Policy policy, LongSupplier clock) {
    this(policy, clock, Ownership.ALONE, reason -> {}, member -> "{}");
  }

  /**
   * The clock counts milliseconds. {@code refusals} hears of each connection that is refused.
   * {@code iceServers} gives what a member, by its id, is told of STUN and TURN servers.
   */
  public Relay(
      Policy policy,
      LongSupplier clock,
      Ownership ownership,
      Consumer<Refusal.Reason> refusals,
      UnaryOperator<String> iceServers) {
    this.iceServers = iceServers;
    this.ownership = ownership;
    this.policy = policy;
    transferMemory = new TransferMemory(policy);
    openings = new Openings(policy);
    this.clock = clock;
    this.refusals = refusals;
  }

  public Inbox connect(Link link) {
    Connection connection = new Connection(this, link, serials.incrementAndGet());
    connections.put(connection.serial, connection);
    int fromAddress = connectionsByAddress.merge(link.address(), 1, Integer::sum);
    if (closed) {
      connection.end(RESTARTING);
    } else if (fromAddress > policy.limit(Limit.CONNECTIONS_PER_ADDRESS)) {
      connection.end(
          new Refusal(Refusal.Reason.BUSY, "Your address has too many connections to this relay."));
    } else if (connections.size() > policy.limit(Limit.CONNECTIONS)) {
      connection.end(new Refusal(Refusal.Reason.BUSY, "This relay is full. Try again later."));
    }
    return connection;
  }

  public void tick() {
    long now = now();
    for (Connection connection : connections.values()) {
      if (now - connection.lastHeard() >= policy.millis(Limit.SILENCE_SECONDS)) {
        connection.drop(
            new Refusal(Refusal.Reason.RECONNECT, "The connection was silent for too long."));
      }
    }
    lobbies.forEach(
        (id, lobby) -> {
          lobby.tick();
          if (lobby.abandoned()) {
            closeIfAbandoned(id, lobby);
          }
        });
    openings.forgetIdle(now);
  }

  /** Tells every client to reconnect, and takes no more. */
  public synchronized void close() {
    closed = true;
    lobbies.values().forEach(lobby -> lobby.close(RESTARTING));
    lobbies.clear();
    connections.values().forEach(connection -> connection.end(RESTARTING));
  }

  public int lobbyCount() {
    return lobbies.size();
  }

  public int connectionCount() {
    return connections.size();
  }

  public Totals totals() {
    return totals;
  }

  /** The players of running games who hear the others by this path. */
  public long playersOn(InputPath path) {
    return lobbies.values().stream().mapToLong(lobby -> lobby.playersOn(path)).sum();
  }

  public int waitingTransfers() {
    return transferMemory.waiting();
  }

  public long transferBytes() {
    return transferMemory.total();
  }

  long now() {
    return clock.getAsLong();
  }

  synchronized Connection.Place admit(
      Connection connection, Hello hello, String id, Ownership.Here lease)
      throws ProtocolException {
    Lobby lobby = lobbies.get(id);
    if (lobby == null || closeIfAbandoned(id, lobby)) {
      try {
        permitOpening(hello, connection.address());
        lobby =
            new Lobby(
                hello,
                policy,
                clock,
                new Transfers(policy, transferMemory, connection.address()),
                lease.valid(),
                lease.release(),
                iceServers,
                totals);
      } catch (ProtocolException refusal) {
        lease.release().run();
        throw refusal;
      }
      lobbies.put(id, lobby);
    }
    return new Connection.Place(lobby, lobby.admit(connection, hello));
  }

  synchronized Peek.Answer peek(String id, Ownership.Here lease) throws ProtocolException {
    Lobby lobby = lobbies.get(id);
    if (lobby == null || closeIfAbandoned(id, lobby)) {
      lease.release().run();
      throw noLobby();
    }
    return lobby.peek();
  }

  private static ProtocolException noLobby() {
    return new ProtocolException(
        Refusal.Reason.NO_LOBBY,
        "There is no lobby at this link now. It has closed, or nobody has opened it yet.");
  }

  void ended(Connection connection, @Nullable Refusal refusal) {
    connections.remove(connection.serial);
    connectionsByAddress.compute(
        connection.address(), (address, count) -> count == null || count == 1 ? null : count - 1);
    if (refusal != null && refusal.reason() != Refusal.Reason.LEFT) {
      refusals.accept(refusal.reason());
    }
  }

  /** Returns if this relay will open the lobby that the hello remembers. */
  private void permitOpening(Hello hello, String address) throws ProtocolException {
    Roster memory = hello.memory();
    if (closed) {
      throw new ProtocolException(RESTARTING.reason(), RESTARTING.text());
    }
    if (memory == null) {
      throw noLobby();
    }
    if (!openings.permit(address, memory, now())) {
      throw new ProtocolException(
          Refusal.Reason.BUSY, "Your address has opened too many lobbies. Try again in a minute.");
    }
    byte[] permit = Protocol.permit(policy.key(), hello.secret()).getBytes(UTF_8);
    if (permit.length > 0 && !MessageDigest.isEqual(permit, memory.permit().getBytes(UTF_8))) {
      throw new ProtocolException(
          Refusal.Reason.KEY,
          "Opening a lobby on this relay needs the right key. Ask its operator.");
    }
    if (lobbies.size() >= policy.limit(Limit.LOBBIES)) {
      throw new ProtocolException(
          Refusal.Reason.BUSY, "This relay has no room for another lobby. Try again later.");
    }
    if (memory.members().size() > policy.limit(Limit.MEMBERS)) {
      throw new ProtocolException(
          Refusal.Reason.LIMIT, "This lobby has more members than the relay allows.");
    }
  }

  private synchronized boolean closeIfAbandoned(String id, Lobby lobby) {
    boolean abandoned = lobby.abandoned() && lobbies.remove(id, lobby);
    if (abandoned) {
      lobby.close(RESTARTING);
    }
    return abandoned;
  }
}

package twinpad.relay.lobby.connection;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import twinpad.protocol.Hello;
import twinpad.protocol.Input;
import twinpad.protocol.InputBatch;
import twinpad.protocol.Message;
import twinpad.protocol.Peek;
import twinpad.protocol.Protocol;
import twinpad.protocol.ProtocolException;
import twinpad.protocol.Refusal;
import twinpad.protocol.Signal;
import twinpad.protocol.Transfer;
import twinpad.relay.lobby.Allowance;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.control.Lobby;
import twinpad.relay.lobby.membership.Member;
import twinpad.relay.lobby.membership.Outlet;

/** One socket: decodes what it sends, holds it to its limits, and hands it to its lobby. */
final class Connection implements Inbox, Outlet {
  private static final int BURST_SECONDS = 5;

  /** Setting up three direct paths takes a few dozen, once. */
  private static final int SIGNALS_PER_SECOND = 20;

  /** Its key in the relay, which keeps the order of ticks the same in every run of a seed. */
  final long serial;

  private final Relay relay;
  private final Link link;
  private final Allowance messages;
  private final Allowance commands;
  private final Allowance signals;
  private final AtomicBoolean ended = new AtomicBoolean();
  private volatile @Nullable Place place;
  private volatile @Nullable Inbox otherRelay;
  private volatile long lastHeard;

  /** A member of a lobby. */
  record Place(Lobby lobby, Member member) {}

  /** What a first message wants of its lobby, if that is on this relay. */
  private interface Visit {
    void pay(String lobbyId, Ownership.Here lease) throws ProtocolException;
  }

  Connection(Relay relay, Link link, long serial) {
    this.serial = serial;
    this.relay = relay;
    this.link = link;
    lastHeard = relay.now();
    messages = allowance(Limit.MESSAGES_PER_SECOND);
    commands = allowance(Limit.COMMANDS_PER_SECOND);
    signals = new Allowance(SIGNALS_PER_SECOND, SIGNALS_PER_SECOND * BURST_SECONDS, lastHeard);
  }

  String address() {
    return link.address();
  }

  long lastHeard() {
    return lastHeard;
  }

  @Override
  public void receive(byte[] bytes) {
    if (ended.get()) {
      return;
    }
    lastHeard = relay.now();
    relay.totals.messages.increment();
    try {
      Message message = Protocol.decode(bytes);
      int cost = message instanceof InputBatch batch ? Math.max(1, batch.count) : 1;
      if (!messages.take(lastHeard, cost) || (!isRoutine(message) && !commands.take(lastHeard))) {
        throw new ProtocolException(
            Refusal.Reason.LIMIT, "You sent messages faster than this relay allows.");
      }
      if (message instanceof Signal && !signals.take(lastHeard)) {
        return; // The direct path is tried again later, and the game needs none.
      }
      Place current = place;
      Inbox owner = otherRelay;
      if (current != null) {
        current.lobby().receive(this, current.member(), message);
      } else if (owner != null) {
        owner.receive(bytes);
      } else if (message instanceof Hello hello) {
        enter(hello.secret(), bytes, (id, lease) -> greet(hello, id, lease));
      } else if (message instanceof Peek peek) {
        enter(peek.secret(), bytes, this::answerPeek);
      } else {
        throw new ProtocolException(Refusal.Reason.MALFORMED, "The first message must be a hello.");
      }
    } catch (ProtocolException failure) {
      drop(failure.refusal());
    }
  }

  @Override
  public void closed() {
    drop(null);
  }

  @Override
  public void send(byte[] message) {
    link.send(message);
  }

  /** Ends the connection, and takes it from its lobby. */
  void drop(@Nullable Refusal refusal) {
    end(refusal);
    Place current = place;
    if (current != null) {
      current.lobby().drop(this, current.member(), refusal);
    }
    Inbox owner = otherRelay;
    if (owner != null) {
      owner.closed();
    }
  }

  /** Ends the connection. It takes no lock, so a lobby may call it while it holds its own. */
  @Override
  public void end(@Nullable Refusal refusal) {
    if (!ended.getAndSet(true)) {
      if (refusal != null) {
        link.send(Protocol.encode(refusal));
      }
      link.close();
      relay.ended(this, refusal);
    }
  }

  private void greet(Hello hello, String lobbyId, Ownership.Here lease) throws ProtocolException {
    if (hello.charter() != null) {
      link.send(Protocol.encode(new Message.Welcome()));
    }
    place = relay.admit(this, hello, lobbyId, lease);
  }

  private void answerPeek(String lobbyId, Ownership.Here lease) throws ProtocolException {
    link.send(Protocol.encode(relay.peek(lobbyId, lease)));
    end(null);
  }

  private void enter(String secret, byte[] bytes, Visit visit) throws ProtocolException {
    String lobbyId = Protocol.lobbyId(secret);
    Ownership.Claim claim = relay.ownership.claim(lobbyId, link);
    if (claim instanceof Ownership.Here lease) {
      visit.pay(lobbyId, lease);
    } else if (claim instanceof Ownership.Elsewhere elsewhere) {
      otherRelay = elsewhere.owner();
      elsewhere.owner().receive(bytes);
    }
    // The socket may have closed in the meantime.
    if (ended.get()) {
      drop(null);
    }
  }

  /** Whether the message costs the relay little and the other members nothing. */
  private static boolean isRoutine(Message message) {
    return message instanceof Signal
        || message instanceof Input
        || message instanceof InputBatch
        || message instanceof Message.Ping
        || message instanceof Transfer.Chunk
        || message instanceof Transfer.Received;
  }

  private Allowance allowance(Limit rate) {
    double perSecond = relay.policy.limit(rate);
    return new Allowance(perSecond, perSecond * BURST_SECONDS, lastHeard);
  }
}

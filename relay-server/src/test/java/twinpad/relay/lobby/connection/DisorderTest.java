package twinpad.relay.lobby.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import twinpad.protocol.Command;
import twinpad.protocol.Input;
import twinpad.protocol.Message;
import twinpad.protocol.Parcel;
import twinpad.protocol.Position;
import twinpad.protocol.Protocol;
import twinpad.protocol.Sending;
import twinpad.protocol.Signal;
import twinpad.protocol.Transfer;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

/** Clients that say the right things at the wrong times, twice, or garbled. */
class DisorderTest {
  private static final int CLIENTS = 5;

  private final AtomicLong clock = new AtomicLong();
  private final Relay relay =
      new Relay(Policy.STANDARD.with(Limit.SILENCE_SECONDS, 40), clock::get);
  private final Visitor[] visitors = new Visitor[CLIENTS];
  private Random random;

  @Property(seed = "1", tries = 100)
  void theLobbyNeverFailsNeverSendsNonsenseAndGivesAllItsMemoryBack(@ForAll long seed) {
    random = new Random(seed);
    boolean played = false;
    for (int step = 0; step < 600; step++) {
      int number = random.nextInt(CLIENTS);
      Visitor visitor = visitors[number];
      if (visitor == null || visitor.closed || random.nextInt(80) == 0) {
        visitor = new Visitor(relay, "here", number);
        visitors[number] = number == 0 ? visitor.host(Visitor.SECRET) : visitor.join(number > 2);
      } else {
        messagesOf(visitor).forEach(message -> say(visitors[number], message));
      }
      played |= visitor.last(Input.class) != null;
      clock.addAndGet(random.nextInt(200) == 0 ? 31_000 : 20);
      relay.tick();
    }

    for (Visitor visitor : visitors) {
      visitor.inbox.closed();
    }
    clock.addAndGet(700_000);
    relay.tick();
    assertThat(List.of(relay.lobbyCount(), relay.connectionCount())).containsOnly(0);
    assertThat(relay.transferBytes()).isZero();
    Statistics.collect(played);
    Statistics.coverage(runs -> runs.check(true).percentage(share -> share > 25));
  }

  private void say(Visitor visitor, Message message) {
    byte[] bytes = Protocol.encode(message);
    if (random.nextInt(30) == 0) {
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    }
    for (int times = random.nextInt(15) == 0 ? random.nextInt(3) : 1; times > 0; times--) {
      visitor.inbox.receive(bytes);
    }
  }

  /** Mostly fitting answers, without which the lobby would never get as far as playing. */
  private List<Message> messagesOf(Visitor visitor) {
    Transfer.Request request = visitor.last(Transfer.Request.class);
    Transfer.Header header = visitor.last(Transfer.Header.class);
    Message.Epoch epoch = visitor.last(Message.Epoch.class);
    Message.Adopt adopted = visitor.last(Message.Adopt.class);
    int choice = random.nextInt(16);
    if (choice < 3 && request != null) {
      return upload(request.kind(), request.epoch());
    } else if (choice < 7 && header != null) {
      return List.of(
          new Transfer.Received(header.kind(), header.length()),
          random.nextInt(10) == 0
              ? new Message.Reject(header.epoch(), "No.")
              : new Message.Ready(header.epoch(), header.frame(), header.hash()));
    } else if (choice < 10 && epoch != null && epoch.ownSeat() >= 0) {
      return IntStream.range(0, random.nextInt(4))
          .<Message>mapToObj(
              ahead ->
                  new Input(
                      epoch.number(),
                      epoch.ownSeat(),
                      epoch.frame() + ahead,
                      random.nextInt(),
                      0,
                      epoch.frame(),
                      0,
                      0))
          .toList();
    }
    return switch (random.nextInt(13)) {
      case 0 -> upload(any(Transfer.Kind.values()), 0);
      case 1 -> List.of(new Transfer.Request(any(Transfer.Kind.values()), 0));
      case 2 -> List.of(new Message.Mismatch(epoch == null ? 0 : epoch.number(), 3));
      case 3 -> List.of(new Message.Ping(0, 50, 3));
      case 4, 5, 6, 7 ->
          List.of(
              new Command(
                  any(Command.Kind.values()),
                  random.nextInt(7) - 2,
                  Protocol.memberId("%032x".formatted(random.nextInt(CLIENTS)))));
      case 8 ->
          List.of(
              new Signal(Protocol.memberId("%032x".formatted(random.nextInt(CLIENTS))), 0, "", ""));
      default ->
          List.of(new Message.Standing(adopted == null ? Position.NONE : adopted.position()));
    };
  }

  private List<Message> upload(Transfer.Kind kind, int epoch) {
    List<Message> messages = new ArrayList<>();
    Sending unused =
        new Sending(new Parcel(new byte[100], random.nextInt(3), 9), kind, epoch, messages::add);
    return messages;
  }

  private <T> T any(T[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}

package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import twinpad.bytes.Bytes;
import twinpad.protocol.Hello;
import twinpad.protocol.Input;
import twinpad.protocol.Message;
import twinpad.protocol.Parcel;
import twinpad.protocol.Position;
import twinpad.protocol.Protocol;
import twinpad.protocol.Refusal;
import twinpad.protocol.Roster;
import twinpad.protocol.Sending;
import twinpad.protocol.Transfer;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;
import twinpad.relay.lobby.connection.Relay;

/** A host and three guests over real sockets, with the relay's clock in the test's hands. */
class StateTransferTest {
  private static final int SAVED_FRAME = 54_321;

  private final AtomicLong clock = new AtomicLong();
  private final List<Probe> players = new ArrayList<>();
  private final Parcel state = randomState();
  private RelayServer relay;
  private String url;
  private String secret;
  private Probe host;
  private int epoch;

  @BeforeEach
  void seatEveryone() throws Exception {
    Policy patient = Policy.STANDARD.with(Limit.SILENCE_SECONDS, 3600);
    relay = RelayServer.start(Settings.plain("127.0.0.1", 0, patient), clock::get);
    url = "http://127.0.0.1:" + relay.port();
    host = new Probe(url);
    secret = host.host(4);
    players.add(host);
    for (int i = 0; i < 3; i++) {
      Probe guest = new Probe(url);
      guest.join(secret, false);
      players.add(guest);
    }
    players.forEach(player -> player.send(new Message.Standing(Position.NONE)));
    epoch = host.next(Transfer.Request.class).epoch();
  }

  @AfterEach
  void stop() {
    players.forEach(Probe::close);
    relay.close();
  }

  @Test
  void acknowledgementsOfAStateOfManyChunksThatLandTogetherAllCount() throws Exception {
    Message.Ready ready = spreadState();
    CyclicBarrier together = new CyclicBarrier(players.size());
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Callable<Void>> acknowledgements = new ArrayList<>();
    for (Probe player : players) {
      acknowledgements.add(
          () -> {
            together.await();
            player.send(ready);
            return null;
          });
    }
    threads.invokeAll(acknowledgements);
    threads.shutdown();

    for (int seat = 0; seat < players.size(); seat++) {
      assertThat(players.get(seat).next(Message.Adopt.class).position().frame())
          .isEqualTo(SAVED_FRAME);
      Message.Epoch play = nextPlay(players.get(seat));
      assertThat(List.of(play.frame(), play.liveSeats(), play.ownSeat()))
          .containsExactly(SAVED_FRAME, 0b1111, seat);
    }
  }

  @Test
  void anAcknowledgementSentTwiceOrForAnOlderEpochStartsNothing() throws Exception {
    Message.Ready ready = spreadState();
    for (Probe player : players.subList(0, 3)) {
      player.send(ready);
      player.send(ready);
      player.drain();
    }
    Probe last = players.get(3);
    last.send(new Message.Ready(ready.epoch() - 1, ready.frame(), ready.hash()));

    assertThat(last.drain()).noneMatch(Message.Adopt.class::isInstance);
    assertThat(host.drain()).noneMatch(Message.Adopt.class::isInstance);
    last.send(ready);
    assertThat(nextPlay(host).liveSeats()).isEqualTo(0b1111);
  }

  @Test
  void aPeerThatHasNotAcknowledgedInThirtySecondsIsToldWhyAndCanRetry() throws Exception {
    Message.Ready ready = spreadState();
    Probe silent = players.get(3);
    for (Probe player : players.subList(0, 3)) {
      player.send(ready);
      player.drain();
    }

    clock.set(29_999);
    Thread.sleep(4 * Relay.TICK_MILLIS);
    assertThat(silent.drain()).noneMatch(Refusal.class::isInstance);
    clock.set(30_000);
    assertThat(silent.next(Refusal.class).reason()).isEqualTo(Refusal.Reason.TIMEOUT);
    assertThat(nextPlay(host).liveSeats()).isEqualTo(0b0111);

    try (Probe again = new Probe(url)) {
      again.send(new Hello(1, secret, silent.token, "", false, null));
      again.send(new Message.Standing(Position.NONE));
      host.upload(state, Transfer.Kind.STATE, host.next(Transfer.Request.class).epoch());
      again.send(again.download(state));
      assertThat(nextPlay(again).ownSeat()).isEqualTo(3);
    }
  }

  @Test
  void aPeerThatArrivesAtAnotherHashNeverStarts() throws Exception {
    Message.Ready ready = spreadState();
    players.subList(0, 3).forEach(player -> player.send(ready));

    players.get(3).send(new Message.Ready(ready.epoch(), ready.frame(), ready.hash() + 1));

    assertThat(players.get(3).next(Refusal.class).reason()).isEqualTo(Refusal.Reason.BAD_STATE);
    assertThat(nextPlay(host).liveSeats()).isEqualTo(0b0111);
  }

  @Test
  void aDamagedChunkReachesNobodyAndTheLobbyOpensAgain() throws Exception {
    Parcel small = new Parcel(new byte[40_000], SAVED_FRAME, 1);
    List<Message> messages = new ArrayList<>();
    Sending unused = new Sending(small, Transfer.Kind.STATE, epoch, messages::add);
    byte[] flipped = new byte[Protocol.CHUNK_BYTES];
    flipped[77] = 1;
    messages.set(
        2, new Transfer.Chunk(Transfer.Kind.STATE, Protocol.CHUNK_BYTES, Bytes.copyOf(flipped)));

    messages.forEach(host::send);

    assertThat(host.next(Refusal.class).text()).contains("damaged");
    assertThat(players.get(1).drain())
        .noneMatch(Transfer.class::isInstance)
        .filteredOn(Roster.class::isInstance)
        .last()
        .matches(roster -> ((Roster) roster).phase() == Roster.Phase.OPEN);
  }

  @Test
  void inputsOfAStaleEpochAreDroppedAndThoseForAnothersSeatAreRefused() throws Exception {
    Message.Ready ready = spreadState();
    players.forEach(player -> player.send(ready));
    int current = nextPlay(host).number();
    Probe guest = players.get(1);

    guest.send(input(current - 1, 1, 0x11));
    guest.send(input(current, 1, 0x22));
    assertThat(host.next(Input.class).controls()).isEqualTo(0x22);

    guest.send(input(current, 2, 0x33));
    assertThat(guest.next(Refusal.class).text()).contains("another's seat");
    assertThat(host.drain()).noneMatch(Input.class::isInstance);
  }

  @Test
  void aSeatGoesOnlyToItsTokenWhichReplacesTheOldSocket() throws Exception {
    try (Probe stranger = new Probe(url);
        Probe owner = new Probe(url)) {
      stranger.send(new Hello(1, secret, Protocol.memberId(host.token), "", false, null));
      assertThat(stranger.next(Refusal.class).reason()).isEqualTo(Refusal.Reason.FULL);

      owner.send(new Hello(1, secret, host.token, "", false, null));
      assertThat(owner.next(Roster.class).member(Protocol.memberId(host.token)).seat()).isZero();
      assertThat(host.next(Refusal.class).reason()).isEqualTo(Refusal.Reason.REPLACED);
    }
  }

  private Message.Ready spreadState() throws Exception {
    host.upload(state, Transfer.Kind.STATE, epoch);
    Message.Ready ready = null;
    for (Probe player : players) {
      ready = player.download(state);
    }
    return ready;
  }

  private static Message.Epoch nextPlay(Probe player) throws InterruptedException {
    return player.next(Message.Epoch.class, next -> next.ownSeat() != Protocol.NO_SEAT);
  }

  private static Input input(int epoch, int seat, int controls) {
    return new Input(epoch, seat, SAVED_FRAME, controls, 0, SAVED_FRAME, 0, 0);
  }

  private static Parcel randomState() {
    byte[] content = new byte[20 * Protocol.CHUNK_BYTES + 123];
    new Random(5).nextBytes(content);
    return new Parcel(content, SAVED_FRAME, 0xFEED);
  }
}

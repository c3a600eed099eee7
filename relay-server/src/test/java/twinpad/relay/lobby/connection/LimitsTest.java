package twinpad.relay.lobby.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import twinpad.bytes.Bytes;
import twinpad.protocol.Command;
import twinpad.protocol.Notice;
import twinpad.protocol.Refusal;
import twinpad.protocol.Transfer;
import twinpad.relay.lobby.Limit;
import twinpad.relay.lobby.Policy;

class LimitsTest {
  private final AtomicLong clock = new AtomicLong();

  @Test
  void anAddressGetsOnlySoManyConnectionsAndOthersAreNotAffected() {
    Relay relay = relay(Limit.CONNECTIONS_PER_ADDRESS, 2);
    Visitor first = new Visitor(relay, "a", 1);
    assertThat(new Visitor(relay, "a", 2).closed).isFalse();

    assertRefused(new Visitor(relay, "a", 3), "too many connections");
    assertThat(new Visitor(relay, "b", 4).closed).isFalse();
    first.inbox.closed();
    assertThat(new Visitor(relay, "a", 5).closed).isFalse();
  }

  @Test
  void anAddressOpensOnlySoManyLobbiesInAMinute() {
    Relay relay = relay(Limit.LOBBIES_PER_ADDRESS, 1);
    assertThat(new Visitor(relay, "a", 1).host("1".repeat(32)).closed).isFalse();

    assertRefused(new Visitor(relay, "a", 2).host("2".repeat(32)), "too many lobbies");
    clock.addAndGet(60_001);
    assertThat(new Visitor(relay, "a", 2).host("2".repeat(32)).closed).isFalse();
  }

  @Test
  void aFullRelayOrLobbyRefusesOneMore() {
    Policy small =
        Policy.STANDARD.with(Limit.LOBBIES, 1).with(Limit.MEMBERS, 2).with(Limit.CONNECTIONS, 3);
    Relay relay = new Relay(small, clock::get);
    new Visitor(relay, "a", 1).host(Visitor.SECRET);
    new Visitor(relay, "b", 2).join(true);

    assertRefused(new Visitor(relay, "c", 3).host("2".repeat(32)), "no room for another lobby");
    assertRefused(new Visitor(relay, "c", 3).join(true), "This lobby is full");
    assertThat(new Visitor(relay, "c", 3).closed).isFalse();
    assertRefused(new Visitor(relay, "d", 4), "This relay is full");
  }

  @Test
  void aChatFloodEndsAfterItsBurst() {
    Relay relay = relay(Limit.COMMANDS_PER_SECOND, 2);
    Visitor host = new Visitor(relay, "a", 1).host(Visitor.SECRET);
    Visitor talker = new Visitor(relay, "b", 2).join(true);

    IntStream.range(0, 100).forEach(i -> talker.say(Command.chat("hi")));

    assertRefused(talker, "faster than this relay allows");
    assertThat(host.heard)
        .filteredOn(
            message -> message instanceof Notice notice && notice.kind() == Notice.Kind.CHAT)
        .hasSize(9);
  }

  @Test
  void aTransferIsDeclinedByItsHeaderWhenItIsTooLargeOrMemoryIsShort() {
    Policy small = Policy.STANDARD.with(Limit.TRANSFER_KIB, 800).with(Limit.TRANSFER_MEMORY_MIB, 1);
    Relay relay = new Relay(small, clock::get);
    Visitor first = new Visitor(relay, "a", 1).host("1".repeat(32));
    Visitor second = new Visitor(relay, "b", 2).host("2".repeat(32));

    assertThat(first.say(offer(900_000)).last(Notice.class).text()).contains("more than 800 KiB");
    first.say(offer(700_000));
    assertThat(second.say(offer(700_000)).last(Notice.class).text())
        .contains("busy with other transfers");
    assertThat(relay.transferBytes()).isEqualTo(700_000);

    first.inbox.closed();
    assertThat(relay.transferBytes()).isZero();
    assertThat(second.closed).isFalse();
  }

  @Test
  void oneAddressCannotTakeAllTheMemoryForTransfers() {
    Relay relay = relay(Limit.TRANSFER_MEMORY_PER_ADDRESS_MIB, 1);
    new Visitor(relay, "a", 1).host("1".repeat(32)).say(offer(700_000));

    Visitor same = new Visitor(relay, "a", 2).host("2".repeat(32)).say(offer(700_000));
    Visitor other = new Visitor(relay, "b", 3).host("3".repeat(32)).say(offer(700_000));

    assertThat(same.last(Notice.class).text()).contains("busy with other transfers");
    assertThat(other.last(Notice.class)).isNull();
    assertThat(relay.transferBytes()).isEqualTo(1_400_000);
  }

  @Test
  void aConnectionThatSaysNothingIsClosed() {
    Relay relay = relay(Limit.SILENCE_SECONDS, 5);
    Visitor mute = new Visitor(relay, "a", 1);

    clock.set(5000);
    relay.tick();

    assertRefused(mute, "silent");
  }

  private static Transfer.Header offer(int length) {
    return new Transfer.Header(Transfer.Kind.LOAD, 0, length, Bytes.copyOf(new byte[32]), 0, 0);
  }

  private Relay relay(Limit limit, int value) {
    return new Relay(Policy.STANDARD.with(limit, value), clock::get);
  }

  private static void assertRefused(Visitor visitor, String cause) {
    assertThat(visitor.last(Refusal.class).text()).contains(cause);
    assertThat(visitor.closed).isTrue();
  }

  @Test
  void lobbiesThatAreSaidToBeRestoredHaveALimitToo() {
    Relay relay =
        new Relay(
            Policy.STANDARD
                .with(Limit.LOBBIES_PER_ADDRESS, 1)
                .with(Limit.CONNECTIONS_PER_ADDRESS, 3),
            clock::get);
    for (int i = 0; i < 4; i++) {
      Visitor member = new Visitor(relay, "a", i).restore("%032x".formatted(i));
      assertThat(member.closed).isFalse();
      member.inbox.closed();
    }

    assertRefused(new Visitor(relay, "a", 4).restore("f".repeat(32)), "too many lobbies");
  }

  @Test
  void leavingIsNoRefusal() {
    List<Refusal.Reason> refusals = new ArrayList<>();
    Relay relay = new Relay(Policy.STANDARD, clock::get, Ownership.ALONE, refusals::add, id -> "");

    new Visitor(relay, "a", 1).host(Visitor.SECRET).say(Command.of(Command.Kind.LEAVE));
    new Visitor(relay, "a", 2).join(false);

    assertThat(refusals).containsExactly(Refusal.Reason.NO_LOBBY);
  }
}

package twinpad.relay.lobby.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import twinpad.protocol.Charter;
import twinpad.protocol.Hello;
import twinpad.protocol.Notice;
import twinpad.protocol.Protocol;
import twinpad.protocol.Roster;
import twinpad.protocol.Signal;
import twinpad.relay.lobby.Policy;

class SignalTest {
  private final Relay relay =
      new Relay(Policy.STANDARD, () -> 0, Ownership.ALONE, reason -> {}, member -> "for " + member);

  private Visitor join(int number, boolean watching) {
    Visitor visitor = new Visitor(relay, "here", number);
    return visitor.say(
        new Hello(1, Visitor.SECRET, visitor.token, "", watching, null, Charter.NONE, true));
  }

  private static String id(Visitor visitor) {
    return Protocol.memberId(visitor.token);
  }

  @Test
  void signalsPassOnlyBetweenPlayersOfProtocolTwoAndAFloodIsDroppedWithoutHarm() {
    Visitor old = new Visitor(relay, "here", 0).host(Visitor.SECRET);
    Visitor ann = join(1, false);
    Visitor ben = join(2, false);
    Visitor watcher = join(3, true);
    watcher.say(new Signal(id(ben), 1, "from a spectator", ""));
    for (Visitor peer : List.of(old, watcher, ann, ben)) {
      ann.say(new Signal(id(peer), 7, "offer", "stun:elsewhere"));
    }

    assertThat(ben.heard)
        .filteredOn(Signal.class::isInstance)
        .containsExactly(new Signal(id(ann), 7, "offer", "for " + id(ben)));
    assertThat(List.of(ann, watcher)).allMatch(visitor -> visitor.last(Signal.class) == null);
    assertThat(old.heard)
        .allMatch(message -> message instanceof Roster || message instanceof Notice);

    for (int i = 0; i < 500; i++) {
      ann.say(new Signal(id(ben), 7, "more", ""));
    }
    assertThat(ben.heard).filteredOn(Signal.class::isInstance).hasSizeLessThanOrEqualTo(100);
    assertThat(ann.closed).isFalse();
  }
}

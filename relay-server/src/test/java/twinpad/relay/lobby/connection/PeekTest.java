package twinpad.relay.lobby.connection;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twinpad.protocol.Peek;
import twinpad.protocol.Refusal;
import twinpad.relay.lobby.Policy;

class PeekTest {
  private final Relay relay = new Relay(Policy.STANDARD, () -> 0);

  @Test
  void aPeekNamesTheGameAndTheHostAndTheLobbyNoticesNothing() {
    Visitor host = new Visitor(relay, "a", 1).host(Visitor.SECRET);
    int heard = host.heard.size();

    Visitor curious = new Visitor(relay, "b", 2).say(new Peek(Visitor.SECRET));

    assertThat(curious.heard).containsExactly(new Peek.Answer("Toy", "Host", 1, 3, false));
    assertThat(curious.closed).isTrue();
    assertThat(host.heard).hasSize(heard);
  }

  @Test
  void aPeekAtAWrongLinkIsRefusedAndOpensNothing() {
    Visitor curious = new Visitor(relay, "b", 2).say(new Peek(Visitor.SECRET));

    assertThat(curious.last(Refusal.class).reason()).isEqualTo(Refusal.Reason.NO_LOBBY);
    assertThat(relay.lobbyCount()).isZero();
  }
}

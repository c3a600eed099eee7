package twinpad.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TurnTest {
  @ParameterizedTest
  @ValueSource(
      strings = {"example.org:3478", "stun:example.org", "turn://example.org", "turn:a b", ""})
  void anAddressThatBrowsersWouldRefuseIsRefusedAtTheStart(String url) {
    assertThatThrownBy(() -> new Turn(List.of(url), "secret"))
        .hasMessageContaining("looks like turn:");
  }

  @Test
  void credentialsNameTheMemberAndRunOutAfterAnHour() {
    Turn turn = new Turn(List.of("turn:example.org:3478?transport=udp"), "secret");
    // printf 4600:ann | openssl dgst -sha1 -hmac secret -binary | base64
    assertThat(turn.serverFor("ann", Instant.ofEpochSecond(1000)))
        .containsEntry("username", "4600:ann")
        .containsEntry("credential", "YtQdhamiBE0qpHRkk5XzvLJrVwA=");
    assertThat(turn.toString()).doesNotContain("secret");
  }
}

package twinpad.cli.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.bytes.BadInputException;

class ProxySettingsTest {
  private static String proxyFor(String url, Map<String, String> environment)
      throws BadInputException {
    return new ProxySettings(environment).prepare(URI.create(url)).address()
            instanceof InetSocketAddress proxy
        ? proxy.getHostString() + ":" + proxy.getPort()
        : "none";
  }

  @Test
  void eachSchemeTakesItsOwnVariableInEitherCaseBeforeTheOneForAll() throws BadInputException {
    Map<String, String> environment =
        Map.of("HTTPS_PROXY", "http://127.0.0.2:3128/", "http_proxy", "", "all_proxy", "127.0.0.3");

    assertThat(proxyFor("wss://example.org/socket", environment)).isEqualTo("127.0.0.2:3128");
    assertThat(proxyFor("ws://example.org/socket", environment)).isEqualTo("127.0.0.3:80");
    assertThat(proxyFor("ws://localhost:8080/socket", environment)).isEqualTo("none");
  }

  @ParameterizedTest
  @CsvSource({
    "example.org, true",
    "play.example.org, true",
    "badexample.org, false",
    "a.school, true",
    "10.2.3.4, true",
    "11.2.3.4, false",
    "club:8080, true",
    "club:81, false"
  })
  void noProxyExemptsNamesTheirSubdomainsPortsAndRanges(String host, boolean exempt)
      throws BadInputException {
    Map<String, String> environment =
        Map.of(
            "http_proxy", "127.0.0.2:1", "no_proxy", "Example.org, .school,10.0.0.0/8,club:8080");

    assertThat(proxyFor("ws://" + host + "/", environment))
        .isEqualTo(exempt ? "none" : "127.0.0.2:1");
  }

  @Test
  void aProxyOfAnotherKindIsRefusedWithoutItsPassword() {
    assertThatThrownBy(
            () ->
                proxyFor(
                    "ws://example.org/", Map.of("all_proxy", "socks5://ann:sesame@127.0.0.2:1080")))
        .hasMessageContaining("add example.org to no_proxy")
        .hasMessageNotContaining("sesame");
  }
}

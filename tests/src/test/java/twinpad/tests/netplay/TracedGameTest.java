package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.tests.netplay.Cli.GAME;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.relay.RelayServer;

/** Traces of shared games through a real relay, and what {@code compare} makes of them. */
class TracedGameTest {
  @TempDir Path folder;

  @Test
  void aByteThatOnePlayerPokesIsFoundAtItsFrameAndAddress() throws Exception {
    play("50:07f0=5a");
    assertThat(compare(1, List.of("ann", "ben")))
        .contains("agreed is 49.", "differs is 50.", "The odd one out is Ben")
        .containsPattern("1 value differs at that frame.*\\s+ram\\[\\$07f0] .* \\$5a in Ben");
    // How exact one trace is depends on which hashes a busy machine had time to send.
    assertThat(compare(1, List.of("ann"))).containsAnyOf("ram[$07f0]", "met a desync");
    assertThat(compare(1, List.of("ben"))).containsAnyOf("ram[$07f0]", "met a desync");
  }

  @Test
  void aCleanGameAgreesWithItselfAndWithARunAlone() throws Exception {
    play("9999:0=0");
    new Cli("run", GAME, "--frames", 90, "--trace", folder.resolve("alone")).assertSucceeds();
    assertThat(compare(0, List.of("ann", "ben", "alone"))).contains("The peers agree on all");
  }

  private void play(String guestsPoke) throws Exception {
    try (RelayServer relay = RelayServer.start("127.0.0.1", 0)) {
      String url = "http://127.0.0.1:" + relay.port();
      Cli host = new Cli("host", GAME, "--relay", url, "--name=Ann", "--frames=90", trace("ann"));
      Cli guest =
          new Cli(
              "join",
              host.firstLine(),
              "--name=Ben",
              "--frames=90",
              trace("ben"),
              "--poke",
              guestsPoke);
      host.assertSucceeds();
      guest.assertSucceeds();
    }
  }

  private String trace(String name) {
    return "--trace=" + folder.resolve(name);
  }

  private String compare(int status, List<String> traces) throws Exception {
    Cli compare =
        new Cli(
            Stream.concat(Stream.of("compare", "--rom", GAME), traces.stream().map(folder::resolve))
                .toArray());
    assertThat(compare.status()).as(compare.output() + compare.errors()).isEqualTo(status);
    return compare.output();
  }
}

package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.tests.netplay.Cli.GAME;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.relay.RelayServer;
import twinpad.timeline.Movie;
import twinpad.timeline.MovieFile;

/** What the command line keeps of a shared game that is resumed, or whose disk fails. */
class SecondEveningTest {
  @TempDir Path folder;
  private RelayServer relay;

  @BeforeEach
  void startRelay() throws IOException {
    relay = RelayServer.start("127.0.0.1", 0);
  }

  @AfterEach
  void stopRelay() {
    relay.close();
  }

  private Cli host(Object... options) {
    return new Cli(
        Stream.concat(
                Stream.of("host", GAME, "--relay", "http://127.0.0.1:" + relay.port()),
                Stream.of(options))
            .toArray());
  }

  private Path file(String name) {
    return folder.resolve(name);
  }

  private Movie movie(String name) throws Exception {
    return MovieFile.read(Files.readAllBytes(file(name)));
  }

  /** Returns how long the movie then is. */
  private int playAnEvening() throws Exception {
    Cli host =
        host("--record", file("movie"), "--trace", file("trace"), "--session", file("session"));
    new Cli("join", host.firstLine(), "--frames", 40).assertSucceeds();
    host.assertSucceeds();
    return movie("movie").length();
  }

  @Test
  void theMovieAndTheTraceGoOnFromTheFirstEvening() throws Exception {
    int first = playAnEvening();
    byte[] firstTrace = Files.readAllBytes(file("trace"));
    assertThat(playAnEvening()).isGreaterThanOrEqualTo(first + 40);
    assertThat(movie("movie").startsFromPowerOn()).isTrue();
    new Cli("verify", GAME, file("movie")).assertSucceeds();
    assertThat(Files.readAllBytes(file("trace")))
        .startsWith(firstTrace)
        .hasSizeGreaterThan(firstTrace.length);
    new Cli("compare", file("trace"), file("trace")).assertSucceeds();
  }

  @Test
  void aLateJoinerGetsTheStartFromAHostWhoHasResumed() throws Exception {
    Cli first = host("--players", 1, "--frames", 40, "--session", file("session"));
    first.assertSucceeds();
    Cli host = host("--session", file("session"));
    new Cli("join", host.firstLine(), "--watch", "--frames", 60, "--record", file("late"))
        .assertSucceeds();
    host.assertSucceeds();
    assertThat(movie("late").startsFromPowerOn()).isTrue();
    assertThat(movie("late").length()).isGreaterThanOrEqualTo(100);
  }

  @Test
  void aSessionFileThatFailsIsNamedAtOnceAndCostsNeitherTheGameNorTheMovie() throws Exception {
    Path disk = Files.createDirectory(file("disk"));
    Cli host =
        host("--session", disk.resolve("session"), "--record", file("movie"), "--frames", 40);
    String link = host.firstLine();
    Files.move(disk, file("unplugged"));
    host.awaitSaying("cannot write " + disk.resolve("session"));
    new Cli("join", link, "--frames", 40).assertSucceeds();
    assertThat(host.status()).isEqualTo(1);
    assertThat(movie("movie").length()).isEqualTo(40);
  }
}

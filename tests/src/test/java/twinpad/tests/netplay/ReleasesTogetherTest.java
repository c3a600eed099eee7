package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.machine.Machine;

/** Today's classes with programs, players and relays of release 0e7ab7e. */
class ReleasesTogetherTest {
  @TempDir private static Path compiled;
  @TempDir private Path folder;

  private ReleasedProgram old;
  private ReleasedProgram onToday;

  @BeforeAll
  static void compile() throws IOException {
    ReleasedProgram.compileInto(compiled);
  }

  @BeforeEach
  void load() throws Exception {
    old = ReleasedProgram.onItsRelease(compiled);
    onToday = ReleasedProgram.onToday(compiled);
  }

  @AfterEach
  void close() throws Exception {
    old.close();
    onToday.close();
  }

  private Cli host(String relay, int revision) {
    return new Cli(
        "host",
        Cli.GAME,
        "--relay",
        relay,
        "--revision",
        revision,
        "--frames",
        90,
        "--frame-log",
        folder.resolve("log"));
  }

  private void assertInStep(ReleasedProgram program, Cli today) throws Exception {
    today.assertSucceeds();
    assertThat(program.said)
        .contains(Files.readAllLines(folder.resolve("log")).get(59).split(" ", -1)[3]);
    assertThat(today.errors()).doesNotContain("differed");
  }

  @Test
  void aProgramOfThatReleaseGivesTheSameResultsOnTodaysClasses() throws Exception {
    new Cli("run", Cli.GAME, "--revision", 1, "--frames", 50, "--record", folder.resolve("movie"))
        .assertSucceeds();
    byte[] rom = Files.readAllBytes(Cli.GAME);
    byte[] movie = Files.readAllBytes(folder.resolve("movie"));

    assertThat(onToday.replay(rom, movie)).startsWith("Verified").isEqualTo(old.replay(rom, movie));
  }

  @Test
  void thatReleaseRefusesTodaysMovieAsNewer() throws Exception {
    new Cli("run", Cli.GAME, "--frames", 5, "--record", folder.resolve("movie")).assertSucceeds();

    assertThatThrownBy(
            () ->
                old.replay(
                    Files.readAllBytes(Cli.GAME), Files.readAllBytes(folder.resolve("movie"))))
        .cause()
        .hasMessageContaining("newer release");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aGuestOfTodayPlaysInStepInAnOldLobby(boolean oldRelay) throws Exception {
    ReleasedProgram operator = oldRelay ? old : onToday;
    try (AutoCloseable unused = operator.serve()) {
      old.play(operator.awaitSaying("http"));

      assertInStep(
          old,
          new Cli(
              "join",
              old.awaitSaying("#join"),
              "--frames",
              90,
              "--frame-log",
              folder.resolve("log")));
      assertThat(old.said).noneMatch(line -> line.contains("releases"));
    }
  }

  @Test
  void onAnOldRelayTodaysHostHearsOfAnotherReleaseOnlyIfTheGuestCannotJoin() throws Exception {
    try (AutoCloseable unused = old.serve()) {
      Cli joined = new Cli("host", Cli.GAME, "--relay", old.awaitSaying("http"), "--frames", 240);
      Cli guest = new Cli("join", joined.firstLine(), "--frames", 240);
      Cli waiting = host(old.awaitSaying("http"), Machine.CORE_VERSION);
      old.play(waiting.firstLine());

      waiting.awaitSaying("You and Olga run different releases");
      onToday.play(waiting.firstLine());
      assertInStep(onToday, waiting);
      joined.assertSucceeds();
      guest.assertSucceeds();
      assertThat(joined.errors() + guest.errors()).doesNotContain("release");
    }
  }

  @Test
  void anOldGuestIsToldToUpdateAndThenJoinsOnTodaysClasses() throws Exception {
    try (AutoCloseable unused = onToday.serve()) {
      Cli host = host(onToday.awaitSaying("http"), Machine.CORE_VERSION);

      old.play(host.firstLine());
      assertThat(old.awaitSaying("newer release")).contains("Reload or update");
      host.awaitSaying("Olga must reload or update");

      onToday.play(host.firstLine());
      assertInStep(onToday, host);
    }
  }

  @Test
  void anOldGuestPlaysInStepWithAHostWhoKeepsToItsRevision() throws Exception {
    try (AutoCloseable unused = onToday.serve()) {
      Cli host = host(onToday.awaitSaying("http"), 1);

      old.play(host.firstLine());

      assertInStep(old, host);
    }
  }
}

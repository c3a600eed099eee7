package twinpad.tests.netplay;

import static org.assertj.core.api.Assertions.assertThat;
import static twinpad.tests.netplay.Cli.GAME;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.nes.NesFiles;
import twinpad.cli.netplay.Sockets;
import twinpad.netplay.InviteLink;
import twinpad.netplay.NetplayClient;
import twinpad.netplay.Surroundings;
import twinpad.relay.RelayServer;
import twinpad.relay.Settings;
import twinpad.relay.lobby.Policy;
import twinpad.timeline.MovieFile;
import twinpad.web.ProbeRom;

/** The command line's clients, with the built-in game, through a real relay. */
class HostAndJoinTest {
  @TempDir Path folder;
  private RelayServer relay;
  private String url;

  @BeforeEach
  void startRelay() throws IOException {
    relay = RelayServer.start("127.0.0.1", 0);
    url = "http://127.0.0.1:" + relay.port();
  }

  @AfterEach
  void stopRelay() {
    relay.close();
  }

  @Test
  void bothSidesConfirmWhatAnOfflineRunOfTheirInputsGives() throws Exception {
    Files.write(file("one"), masks(frame -> frame / 5 * 37, null));
    Files.write(file("two"), masks(frame -> frame / 3 * 91, null));
    Files.write(file("both"), masks(frame -> frame / 5 * 37, frame -> frame / 3 * 91));

    Cli host =
        host(
            "--frames",
            150,
            "--input-file",
            file("one"),
            "--frame-log",
            file("host.log"),
            "--save-state",
            file("host.state"));
    Cli guest =
        new Cli(
            "join",
            host.firstLine(),
            "--frames",
            150,
            "--input-file",
            file("two"),
            "--frame-log",
            file("guest.log"),
            "--save-state",
            file("guest.state"));
    host.assertSucceeds();
    guest.assertSucceeds();

    new Cli(
            "run",
            GAME,
            "--engine",
            "blind",
            "--frames",
            150,
            "--input-file",
            file("both"),
            "--frame-log",
            file("run.log"),
            "--save-state",
            file("run.state"))
        .assertSucceeds();
    for (String side : List.of("host", "guest")) {
      assertThat(file(side + ".log")).hasSameTextualContentAs(file("run.log"));
      assertThat(file(side + ".state")).hasSameBinaryContentAs(file("run.state"));
    }
  }

  @Test
  void aLoadedStateResumesAtItsOwnFrame() throws Exception {
    new Cli("run", GAME, "--frames", 200, "--input", "30:start", "--save-state", file("saved"))
        .assertSucceeds();

    Cli host = host("--load-state", file("saved"), "--frames", 20, "--frame-log", file("host.log"));
    Cli guest =
        new Cli("join", host.firstLine(), GAME, "--frames", 20, "--frame-log", file("guest.log"));
    host.assertSucceeds();
    guest.assertSucceeds();

    assertThat(file("guest.log"))
        .hasSameTextualContentAs(file("host.log"))
        .content()
        .startsWith("201 ");
    assertThat(guest.errors()).contains("Session synced");
  }

  @Test
  void aPokedByteIsRepairedAndBothEndInTheTrueState() throws Exception {
    Cli host =
        host(
            "--frames",
            120,
            "--poke",
            "40:07f0=5a",
            "--record",
            file("host.movie"),
            "--save-state",
            file("host.state"));
    Cli guest =
        new Cli(
            "join",
            host.firstLine(),
            "--frames",
            120,
            "--record",
            file("guest.movie"),
            "--save-state",
            file("guest.state"));
    host.assertSucceeds();
    guest.assertSucceeds();

    assertThat(guest.errors()).containsPattern("The games differed at frame 4\\d");
    assertEndedLikeAnUntouchedRun(120);
    assertThat(file("host.movie")).hasSameBinaryContentAs(file("guest.movie"));
    new Cli("verify", GAME, file("host.movie")).assertSucceeds();
  }

  @Test
  void aGameOutlivesItsRelay() throws Exception {
    Cli host = host("--frames", 150, "--save-state", file("host.state"));
    Cli guest =
        new Cli("join", host.firstLine(), "--frames", 150, "--save-state", file("guest.state"));
    guest.awaitSaying("Session synced");
    int port = relay.port();
    relay.close();
    relay = RelayServer.start("127.0.0.1", port);

    host.assertSucceeds();
    guest.assertSucceeds();
    assertThat(guest.errors()).containsPattern("(?s)Session synced.*Session synced");
    assertEndedLikeAnUntouchedRun(150);
  }

  @Test
  void aSessionFileTakesANewProcessBackToItsSeat() throws Exception {
    Cli host = host("--frames", 150, "--frame-log", file("host.log"));
    new Cli("join", host.firstLine(), "--name", "Ben", "--frames", 20, "--session", file("seat"))
        .assertSucceeds();
    new Cli(
            "join",
            host.firstLine(),
            "--frames",
            150,
            "--session",
            file("seat"),
            "--frame-log",
            file("guest.log"))
        .assertSucceeds();

    host.assertSucceeds();
    assertThat(host.errors()).contains("Ben is away.", "Ben is back.");
    assertThat(Files.readAllLines(file("guest.log")))
        .containsAll(Files.readAllLines(file("host.log")).subList(100, 150));
  }

  @Test
  void aGuestWhoCannotPlayIsToldWhyAndTheLobbyCarriesOn() throws Exception {
    byte[] other = Files.readAllBytes(GAME);
    other[100] ^= 1;
    Files.write(file("Other.nes"), other);
    Cli host = host("--no-game-transfer");
    String link = host.firstLine();

    new Cli("join", url + "/#join=" + "0".repeat(32)).assertFails(1, "no lobby at this link");
    new Cli("join", link.substring(0, link.length() - 3)).assertFails(2, "cut off");
    new Cli("join", url).assertFails(2, "not an invite link");
    new Cli("join", link, file("Other.nes"))
        .assertFails(2, "Other is not the game that this lobby plays");
    new Cli("join", link)
        .assertFails(1, "The host does not send the game. Open your own copy of builtin.");
    new Cli("join", link, GAME, "--frames", 5).assertSucceeds();
    host.assertSucceeds();
  }

  @Test
  void aFullLobbyCanStillBeWatched() throws Exception {
    Cli host = host("--players", 1, "--frame-log", file("host.log"));
    new Cli("join", host.firstLine()).assertFails(1, "every seat is taken");
    new Cli("join", host.firstLine(), "--watch", "--frames", 5, "--frame-log", file("watcher.log"))
        .assertSucceeds();

    host.assertSucceeds();
    assertThat(Files.readAllLines(file("host.log")))
        .containsSequence(Files.readAllLines(file("watcher.log")));
  }

  @Test
  void aWrongAddressOrABusyPortIsNamed() throws Exception {
    new Cli("serve", "--port", relay.port()).assertFails(1, "Address already in use");
    new Cli("host", GAME, "--relay", "localhost").assertFails(2, "looks like http://");
    new Cli("host", GAME, "--relay", url + "/elsewhere/").assertFails(1, "404");
    host("--players", 5).assertFails(2, "--players");
  }

  private void assertEndedLikeAnUntouchedRun(int frames) throws Exception {
    new Cli("run", GAME, "--frames", frames, "--save-state", file("run.state")).assertSucceeds();
    assertThat(file("host.state")).hasSameBinaryContentAs(file("run.state"));
    assertThat(file("guest.state")).hasSameBinaryContentAs(file("run.state"));
  }

  private Cli host(Object... options) {
    return new Cli(
        Stream.concat(Stream.of("host", GAME, "--relay", url), Stream.of(options)).toArray());
  }

  private static List<String> masks(IntUnaryOperator first, IntUnaryOperator second) {
    return IntStream.range(0, 150)
        .mapToObj(
            frame ->
                "%02x %02x"
                    .formatted(
                        first.applyAsInt(frame) & 0xFF,
                        second == null ? 0xFF : second.applyAsInt(frame) & 0xFF))
        .toList();
  }

  private Path file(String name) {
    return folder.resolve(name);
  }

  @Test
  void aHostWithoutASeatKeepsTheLobbyOpenBetweenGuestsAndRecordsThem() throws Exception {
    Cli host = host("--watch", "--players", 1, "--frames", 90, "--record", file("room.movie"));
    new Cli("join", host.firstLine(), "--name", "Ben", "--frames", 20).assertSucceeds();
    Cli.await(() -> Files.exists(file("room.movie")));
    new Cli("join", host.firstLine(), "--name", "Cy").assertSucceeds();
    host.assertSucceeds();
    assertThat(host.errors()).contains("Ben left.", "Cy joined.");
    assertThat(MovieFile.read(Files.readAllBytes(file("room.movie"))).length()).isEqualTo(90);
    new Cli("verify", GAME, file("room.movie")).assertSucceeds();
  }

  @Test
  void aGuestMayWaitForALobbyThatIsNotOpenYet() throws Exception {
    Cli first = host("--players", 1, "--frames", 1, "--session", file("seat"));
    first.assertSucceeds();
    int port = relay.port();
    relay.close();
    new Cli("host", GAME, "--relay", url).assertFails(1, "No relay answers at 127.0.0.1:" + port);
    relay = RelayServer.start("127.0.0.1", port);
    Cli early = new Cli("join", first.firstLine(), "--wait", "--watch", "--frames", 5);
    early.awaitSaying("Nobody is here yet");
    Cli host = host("--session", file("seat"));
    early.assertSucceeds();
    host.assertSucceeds();
  }

  @Test
  void aGuestWhoseHostHasLongLeftIsToldSoAndDoesNotWait() throws Exception {
    AtomicLong clock = new AtomicLong();
    relay.close();
    relay = RelayServer.start(Settings.plain("127.0.0.1", 0, Policy.STANDARD), clock::get);
    url = "http://127.0.0.1:" + relay.port();
    Cli host = host("--players", 1, "--frames", 1, "--session", file("seat"));
    host.assertSucceeds();
    Cli.await(() -> Web.get(url + "/metrics").body().contains("twinpad_connections 0"));
    clock.addAndGet(120_000);
    Cli guest = new Cli("join", host.firstLine(), "--watch");
    guest.assertFails(1, "The host has left, and nobody here has the game");
    assertThat(guest.errors()).doesNotContain("now the host");
  }

  @Test
  void aGuestFollowsAChangeOfGameAndWritesAMovieOfEach() throws Exception {
    Files.write(file("Probe.nes"), ProbeRom.bytes());
    RecordingPlayer host =
        new RecordingPlayer("Ann", NesFiles.game(GAME)) {
          @Override
          public boolean changesGames() {
            return true;
          }
        };
    Sockets sockets = new Sockets(url);
    host.client =
        NetplayClient.host(
            new Surroundings(sockets.platform(), host, NesFiles::game, "Ann"),
            host.copy,
            World.lobbyFor(2));
    Cli guest =
        new Cli(
            "join",
            InviteLink.of(url, host.client.secret()),
            GAME,
            "--wait",
            "--record",
            file("evening.tpmovie"));
    for (Path game : List.of(GAME, file("Probe.nes"))) {
      host.client.changeGame(NesFiles.game(game));
      int before = host.anchors;
      Cli.await(
          () -> {
            sockets.pump(host.client, 2);
            host.client.tick();
            return host.anchors > before && host.client.confirmedFrame() > 20;
          });
    }
    host.client.leave();
    guest.assertSucceeds();
    new Cli("verify", GAME, file("evening.tpmovie")).assertSucceeds();
    new Cli("verify", file("Probe.nes"), file("evening-2.tpmovie")).assertSucceeds();
  }
}

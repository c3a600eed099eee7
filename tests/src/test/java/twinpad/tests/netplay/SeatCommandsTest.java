package twinpad.tests.netplay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.relay.RelayServer;

/** A bot that holds a seat by commands, through a real relay. */
class SeatCommandsTest {
  @Test
  void aScriptsPressesFollowWithoutAGapAndItsLooksSeeWhatTheyDid(@TempDir Path folder)
      throws Exception {
    Path movie = folder.resolve("inputs.txt");
    String script =
        "run 20\npress start 2\nhold left\nrun 3\npress a 5\npress p2.a\nrun 10\npeek 1d\nrewind\nhold\nsay good game\nrun 10\nmovie "
            + movie
            + "\nscreenshot "
            + folder.resolve("a.png")
            + "\n";
    InputStream keyboard = System.in;
    try (RelayServer relay = RelayServer.start("127.0.0.1", 0)) {
      Cli host = new Cli("host", Cli.GAME, "--relay", "http://127.0.0.1:" + relay.port());
      String link = host.firstLine();
      System.setIn(new ByteArrayInputStream(script.getBytes(UTF_8)));
      Cli bot = new Cli("join", link, "--interactive");
      bot.assertSucceeds();
      host.assertSucceeds();

      List<JsonObject> answers =
          bot.output().lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
      assertThat(
              answers.stream()
                  .map(answer -> answer.get("ok").getAsBoolean() ? "+" : "-")
                  .collect(Collectors.joining()))
          .isEqualTo("+++++-++-+++++");
      int start = answers.get(1).get("from").getAsInt();
      assertThat(Files.readAllLines(movie).subList(start - 1, start + 20))
          .map(line -> line.substring(3))
          .containsExactly(
              "00 08 08 40 40 40 41 41 41 41 41 40 40 40 40 40 40 40 40 40 40".split(" ", -1));
      assertThat(answers.get(7).get("frame").getAsInt()).isGreaterThanOrEqualTo(start + 20);
      assertThat(answers.get(7).get("hex").getAsString())
          .as("what Brink has read from pad 2, with A in bit 7")
          .isEqualTo("02");
      assertThat(host.errors()).contains("good game");
      assertThat(folder.resolve("a.png")).isNotEmptyFile();
    } finally {
      System.setIn(keyboard);
    }
  }
}

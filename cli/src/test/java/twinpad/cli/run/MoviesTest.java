package twinpad.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.cli.Shell;

class MoviesTest {
  private Shell shell;

  @BeforeEach
  void openShell(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
  }

  @Test
  void nineHundredFramesWithThreeStartsTakeAtMost119BytesAndVerify() throws IOException {
    shell.succeeds("run ~/game.nes --frames 900 --input 60-90/200x3:start --record ~/m");
    assertThat(shell.read("m").length).isLessThanOrEqualTo(119);
    assertThat(shell.succeeds("verify ~/game.nes ~/m").out()).startsWith("Verified");
  }

  @Test
  void startOnFrameZeroResetAndPowerReplayOnTheirFramesAndTheBatterySurvives() throws IOException {
    byte[] battery = new byte[8192];
    new Random(1).nextBytes(battery);
    shell.write("sav", battery);
    shell.succeeds(
        "run ~/battery.nes --frames 90 --sram-in ~/sav --input 0:start --reset-at 30 --power-at 60"
            + " --region pal --genie SXIOPO --record ~/m --frame-log ~/recorded");
    Shell.Result replay =
        shell.succeeds(
            "run ~/battery.nes --play ~/m --frame-log ~/played --sram-out ~/out --report -");
    assertThat(shell.lines("played")).isEqualTo(shell.lines("recorded"));
    assertThat(shell.read("out")).isEqualTo(battery);
    assertThat(replay.json("run.state.startedFromPowerOn").getAsBoolean()).isFalse();
    assertThat(replay.json("run.genie").getAsString()).isEqualTo("SXIOPO");
    assertThat(replay.json("run.region").getAsString()).isEqualTo("pal");
    assertThat(replay.json("input.framesWithInput").getAsInt()).isOne();
  }

  @Test
  void aSeekGivesTheStateAndPictureOfStraightPlayback() throws IOException {
    shell.succeeds("run ~/game.nes --frames 200 --input 20:start --record ~/m --frame-log ~/all");
    for (int frame : new int[] {1, 63, 64, 65, 200}) {
      shell.succeeds("run ~/game.nes --play ~/m --frame-log ~/one --seek " + frame);
      assertThat(shell.lines("one")).containsExactly(shell.lines("all").get(frame - 1));
    }
    shell.refuses("run ~/game.nes --play ~/m --seek 201", "from frame 0 to 200");
  }

  @Test
  void aPokedRecordingFailsAtTheNextCheckpoint() {
    shell.succeeds("run ~/game.nes --frames 700 --engine blind --poke 600:07f0=5a --record ~/m");
    Shell.Result verified = shell.run("verify ~/game.nes ~/m");
    assertThat(verified.status()).isOne();
    assertThat(verified.out()).contains("checkpoint of frame 600");
    Shell.Result played = shell.run("run ~/game.nes --play ~/m --engine blind --report -");
    assertThat(played.status()).isOne();
    assertThat(played.json("run.check.differsAt").getAsInt()).isEqualTo(600);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--record ~/x",
        "--input 1:a",
        "--input-file ~/x",
        "--reset-at 1",
        "--disk-at 1:2",
        "--genie SXIOPO",
        "--cheat SXIOPO",
        "--load-state ~/x",
        "--sram-in ~/x",
        "--interactive"
      })
  void playRefusesByNameWhatTheMovieAlreadyAnswers(String option) {
    shell.refuses(
        "run ~/game.nes --play ~/m " + option, option.split(" ", -1)[0] + " cannot go with --play");
  }

  @Test
  void anExportedFm2PlaysToTheSameStateAndIsMarkedUnverified() throws IOException {
    shell.succeeds(
        "run ~/game.nes --frames 60 --input 20:start --reset-at 40 --export-fm2 ~/m --save-state ~/a");
    assertThat(shell.succeeds("run ~/game.nes --play ~/m --save-state ~/b").err())
        .startsWith("Unverified");
    assertThat(shell.read("b")).isEqualTo(shell.read("a"));
    shell.refuses("verify ~/game.nes ~/m", "no state hashes");
    shell.refuses("run ~/game.nes --load-state ~/a --export-fm2 ~/m", "from power-on");
  }

  @Test
  void anR08PlaysUntilItsLatchesRunOut() throws IOException {
    byte[] latches = new byte[2 * 50];
    latches[20] = 0x10;
    shell.write("pads.r08", latches);
    Shell.Result result = shell.succeeds("run ~/game.nes --play ~/pads.r08 --report -");
    assertThat(result.json("input.framesWithInput").getAsInt()).isOne();
    assertThat(result.json("run.lastFrame").getAsInt()).isBetween(25, 100);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void aSessionWithRewindsLoadsAndResetsReplaysToTheSameStateFile(int seed) throws IOException {
    Random random = new Random(seed);
    StringBuilder commands = new StringBuilder("run 15\nsave ~/slot\nrecord start\n");
    for (int i = 0; i < 25; i++) {
      List<String> choices =
          List.of(
              "press start",
              "press right+p2.a %d",
              "run %d",
              "run %d",
              "rewind %d",
              "reset",
              "power",
              "save ~/slot",
              "load ~/slot");
      commands.append(choices.get(random.nextInt(choices.size())).formatted(random.nextInt(40)));
      commands.append('\n');
    }
    String answers =
        shell
            .typing(
                commands + "record stop ~/take\n",
                "run ~/game.nes --interactive --record ~/whole --save-state ~/recorded")
            .out();
    assertThat(answers.lines()).hasSize(29).allMatch(line -> line.startsWith("{\"ok\":true"));
    for (String movie : List.of("take", "whole")) {
      shell.succeeds("run ~/game.nes --save-state ~/played --play ~/" + movie);
      assertThat(shell.read("played")).isEqualTo(shell.read("recorded"));
    }
  }

  @Test
  void interactiveCommandsAnswerInJsonAndABadOneChangesNothing() {
    List<JsonObject> answers =
        shell
            .typing(
                """
                RUN 30\r

                read $07f0 2
                run 10
                seek 30
                jump
                read 800
                load ~/absent
                play 10
                screenshot "~/a b.png"
                quit
                run
                """,
                "run ~/game.nes --interactive --poke 30:07f1=2a")
            .out()
            .lines()
            .map(line -> JsonParser.parseString(line).getAsJsonObject())
            .toList();
    assertThat(answers.stream().map(answer -> answer.get("ok").getAsBoolean()))
        .containsExactly(true, true, true, true, false, false, false, true, true, true);
    assertThat(answers.get(1).get("hex").getAsString()).hasSize(4).endsWith("2a");
    assertThat(answers.get(6).get("hash")).isEqualTo(answers.get(0).get("hash"));
    assertThat(answers.get(7).get("hash")).isEqualTo(answers.get(2).get("hash"));
    assertThat(shell.path("a b.png")).isNotEmptyFile();
  }

  @Test
  void aRefusedOrFailedOutputIsNamedAndTheOthersAreWritten() throws Exception {
    shell.succeeds("run ~/game.nes --frames 5 --save-state ~/start");
    Shell.Result result =
        shell.run(
            "run ~/game.nes --load-state ~/start --frames 5 --export-fm2 ~/m.fm2 --frame-log /dev/full --save-state ~/end --report ~/report");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("m.fm2: ", "from power-on", "cannot write /dev/full");
    assertThat(shell.path("end")).isNotEmptyFile();
    assertThat(shell.path("report")).isNotEmptyFile();
  }
}

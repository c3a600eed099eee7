package twinpad.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.cli.Shell;

/** A game's own tests, on a game in which each button does something wrong. */
class ChecksTest {
  private static final String RUN = "run ~/faults.nes --symbols ~/faults.dbg --frames 30 ";
  private Shell shell;

  @BeforeEach
  void build(@TempDir Path folder) throws Exception {
    shell = new Shell(folder);
    shell.assemble("faults", "faults", "");
  }

  @Test
  void aCrashIsReportedWithItsFrameAndLineHoweverTheRunCameThere() throws Exception {
    String crash =
        "crash game.s:" + lineOf("jam") + " crashed: the CPU halted on the JAM opcode $02";
    Shell.Result recorded = shell.succeeds(RUN + "--input 12:select --record ~/m --report -");
    assertThat(recorded.err()).startsWith("frame 12 $80").contains(crash, "--check crash");
    JsonObject finding = recorded.json("findings").getAsJsonArray().get(0).getAsJsonObject();
    int address = Integer.parseInt(finding.get("pc").getAsString(), 16);
    assertThat(shell.read("faults.nes")[16 + address - 0x8000]).isEqualTo((byte) 2);

    assertThat(shell.succeeds("verify ~/faults.nes ~/m").err()).startsWith("frame 12 $80");
    assertThat(fails("run ~/faults.nes --play ~/m --seek 20 --check crash"))
        .contains("frame 12 $80");
    assertThat(fails(RUN + "--input 12:select --reset-at 15 --input 25:select --assert [score]==0"))
        .contains("frame 12 $80", "frame 25 $80");

    Shell.Result rewound =
        shell.typing("press select\nrewind 1\nrun 5", RUN + "--interactive --check all");
    assertThat(rewound.out().lines().map(line -> line.contains("crashedAt")))
        .containsExactly(true, false, false);
    assertThat(rewound.err()).isEmpty();
  }

  @Test
  void soundGamesHaveNoFindingsAndCheckingChangesNoHash() throws Exception {
    assertThat(shell.succeeds(RUN + "--input 10-20:a+down --check all").err()).isEmpty();
    String brink = "run ~/game.nes --frames 200 --input 20:start --engine blind --record ";
    shell.succeeds(brink + "~/plain");
    shell.succeeds(brink + "~/checked --check all --cpu-load ~/load --debug-port 4018");
    assertThat(shell.read("checked")).isEqualTo(shell.read("plain"));
  }

  @Test
  void eachInstructionThatReadsUnwrittenRamOrWrapsTheStackIsNamedOnce() throws Exception {
    assertThat(fails(RUN + "--input 10-15:b,17:left,20:up --check all").lines())
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith("frame 10 ")
                    .contains("remember game.s:" + lineOf("unwritten") + " read $0002 (forgotten)"),
            line ->
                assertThat(line)
                    .startsWith("frame 17 ")
                    .contains("show_sprites+2", "OAM DMA read $0200"),
            line ->
                assertThat(line)
                    .startsWith("frame 20 ")
                    .contains("game.s:" + lineOf("wraps"), "pushed past $0100"));
    shell.succeeds(RUN + "--input 10:b --check stack --save-state ~/s");
    shell.refuses(RUN + "--load-state ~/s --check unwritten", "from power-on");
  }

  @Test
  void theLoadOfAFrameGrowsByTheCyclesOfItsWork() throws Exception {
    Shell.Result result = shell.succeeds(RUN + "--input 20:down --cpu-load ~/load --report -");
    int[] busy =
        shell.lines("load").stream()
            .mapToInt(line -> Integer.parseInt(line.split(" ", -1)[1]))
            .toArray();
    assertThat(busy).hasSize(30);
    assertThat(busy[19]).isBetween(150, 300);
    assertThat(busy[20] - busy[19]).isBetween(12_860, 12_890);
    assertThat(result.json("cpu.busiestFrame").getAsInt()).isEqualTo(20);
  }

  @Test
  void theDebugPortsPrintLinesWithTheirFrames() {
    assertThat(
            shell
                .succeeds(RUN + "--input 10:a,12:a --debug-port PRINT --debug-hex-port 4019")
                .out()
                .lines())
        .containsExactly("frame 10: score 01", "frame 12: score 02");
    assertThat(shell.succeeds(RUN + "--input 10:a --debug-hex-port score").out())
        .endsWith("frame 10: 01\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "[score]==2;",
        "11:[$1]==1&&{score}==1;",
        "13-:[score]==2;",
        "[score]==3;frame 30 fails --assert '[score]==3': [score] is 2 ($02)",
        "5-20:[score]<2;frame 13 fails",
        "31:[score]==2;the run went from frame 0 to 30",
        "20-40:[score]==2;the run went from frame 0 to 30"
      })
  void anAssertionHoldsOnItsFramesOrFailsTheRun(String condition, String failure) {
    Shell.Result result = shell.run(RUN + "--input 10:a,12:a --assert " + condition);
    assertThat(result.status()).as(result.err()).isEqualTo(failure == null ? 0 : 1);
    assertThat(result.err()).contains(failure == null ? "" : failure);
  }

  @Test
  void aConditionThatCouldOnlyMisleadIsRefused() {
    shell.refuses(RUN + "--assert score==1", "[lives]");
    shell.refuses(RUN + "--assert [0312]==1", "[$0312]");
    shell.refuses("run ~/faults.nes --assert [score]==1", "--symbols");
  }

  @Test
  void aPictureThatDiffersFailsAndTheDifferenceIsDrawn() throws Exception {
    shell.succeeds(RUN + "--screenshot ~/start.png");
    shell.succeeds(RUN + "--engine blind --input 20:a --expect-picture 15:~/start.png");
    assertThat(shell.path("start.diff.png")).doesNotExist();
    assertThat(fails(RUN + "--input 20:a --expect-picture ~/start.png --screenshot ~/end.png"))
        .contains("61440 pixels differ, from x 0, y 0 to x 255, y 239");
    BufferedImage difference = image("start.diff.png");
    assertThat(
            List.of(difference.getRGB(9, 9), difference.getRGB(300, 9), difference.getRGB(600, 9)))
        .containsExactly(
            image("start.png").getRGB(9, 9), image("end.png").getRGB(9, 9), 0xFFFF00FF);
    shell.refuses(RUN + "--expect-picture ~/start.diff.png", "776x240");
    shell.refuses(RUN + "--expect-picture ~/game.s", "not a whole PNG");
    shell.refuses(RUN + "--expect-picture ~/none.png", "--screenshot");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tpmovie", "fm2", "bk2"})
  void aRecordedTestOutlivesARebuild(String format) throws Exception {
    shell.succeeds(RUN + "--region pal --input 10:a,12:a --record ~/m --screenshot ~/end.png");
    shell.succeeds("convert ~/faults.nes ~/m ~/test." + format);
    shell.assemble("faults", "rebuilt", "-D REBUILT");
    String play =
        "run ~/rebuilt.nes --symbols ~/rebuilt.dbg --assert [score]==2 --expect-picture ~/end.png --report - --play ~/test."
            + format;
    shell.refuses(play, "--any-build");
    Shell.Result result = shell.succeeds(play + " --any-build --ram ones");
    assertThat(result.err()).contains("another build", "hashes were not checked");
    assertThat(result.json("run.region").getAsString()).isEqualTo("pal");
    assertThat(result.json("run.otherBuild").getAsBoolean()).isTrue();

    shell.succeeds("convert ~/rebuilt.nes ~/test." + format + " ~/new.tpmovie --any-build");
    assertThat(shell.succeeds("run ~/rebuilt.nes --play ~/new.tpmovie --any-build").err())
        .startsWith("Verified");
  }

  @Test
  void aMovieFromAStateCannotBeCarriedOver() throws Exception {
    shell.succeeds(RUN + "--save-state ~/s");
    shell.succeeds(RUN + "--load-state ~/s --record ~/m");
    shell.refuses("run ~/game.nes --play ~/m --any-build", "Record one from power-on");
  }

  private String fails(String line) {
    Shell.Result result = shell.run(line);
    assertThat(result.status()).as(result.err()).isOne();
    return result.err();
  }

  private BufferedImage image(String name) throws IOException {
    return ImageIO.read(shell.path(name).toFile());
  }

  private long lineOf(String mark) throws IOException {
    return shell.lines("game.s").stream().takeWhile(line -> !line.endsWith("; " + mark)).count()
        + 1;
  }
}

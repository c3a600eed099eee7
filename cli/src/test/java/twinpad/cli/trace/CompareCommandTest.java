package twinpad.cli.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Shell;
import twinpad.forensics.LeftOut;
import twinpad.nes.Nes;
import twinpad.nes.NesGame;

class CompareCommandTest {
  private static final String RUN = "run ~/game.nes --frames 100 --input 20:start --trace ";

  private Shell shell;

  @BeforeEach
  void traceACleanRun(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
    shell.succeeds(RUN + "~/clean");
  }

  @Test
  void twoEnginesGiveEqualTraces() {
    shell.succeeds(RUN + "~/blind --engine blind");
    Shell.Result result = shell.succeeds("compare ~/clean ~/blind --json");
    assertThat(result.json("equal").getAsBoolean()).isTrue();
    assertThat(result.json("lastAgreedFrame").getAsInt()).isEqualTo(100);
    assertThat(result.json("firstDifferentFrame").isJsonNull()).isTrue();
  }

  @Test
  void aPokeIsReportedAtExactlyItsFrameAndAddressWithOrWithoutTheGame() {
    shell.succeeds(RUN + "~/poked --poke 77:0312=5a");
    Shell.Result text = shell.run("compare ~/clean ~/poked");
    assertThat(text.status()).isOne();
    assertThat(text.out())
        .contains("agreed is 76.", "differs is 77.", "1 value differs at that frame")
        .containsPattern("ram\\[\\$0312] +\\$.. in .*clean, \\$5a in .*poked");
    Shell.Result json = shell.run("compare ~/poked ~/clean --rom ~/game.nes --json");
    assertThat(json.json("oddOneOut").getAsString()).endsWith("poked");
    assertThat(json.json("valuesFrame").getAsInt()).isEqualTo(77);
    assertThat(json.json("differences").getAsJsonArray())
        .singleElement()
        .asString()
        .contains("ram[$0312]");
  }

  @Test
  void aCutOffTraceIsReadAsFarAsItGoes() throws IOException {
    shell.write("cut", Arrays.copyOf(shell.read("clean"), shell.read("clean").length - 100));
    assertThat(shell.succeeds("compare ~/clean ~/cut").out())
        .contains("not closed", "agree on all");
  }

  @Test
  void anotherRegionIsNamedAsADifference() {
    shell.succeeds(RUN + "~/pal --region pal");
    Shell.Result result = shell.run("compare ~/clean ~/pal --rom ~/game.nes");
    assertThat(result.status()).isOne();
    assertThat(result.out()).contains("differ in board, region");
  }

  @Test
  void whatCannotBeComparedGetsStatus2() throws IOException {
    byte[] damaged = shell.read("clean");
    damaged[damaged.length - 100] ^= 1;
    shell.write("damaged", damaged);
    shell.write("empty", "");
    shell.refuses("compare ~/clean ~/damaged", "damaged: a checksum");
    shell.refuses("compare ~/clean ~/empty", "not a Twinpad trace");
    shell.refuses("compare ~/clean ~/game.nes", "not a Twinpad trace");
    shell.refuses("compare ~/clean ~/absent", "no such file");
    shell.refuses("compare ~/clean", "nothing to compare");
  }

  @Test
  void theBuiltInGamePassesTheSyncTestWithTheCombinedHashOfItsTrace() throws IOException {
    shell.write("in", "00\n".repeat(15) + "08\n" + "00\n".repeat(20) + "81 42\n".repeat(20));
    shell.succeeds("run ~/game.nes --frames 60 --input-file ~/in --trace ~/t");
    String combined =
        shell
            .succeeds("synctest ~/game.nes --frames 60 --input-file ~/in")
            .out()
            .replaceAll("(?s).*Combined hash |\\s", "");
    assertThat(combined).hasSize(16);
    assertThat(shell.succeeds("compare ~/t ~/t").out()).contains("combined hash " + combined);
  }

  @Test
  void theSearchForLeftOutFieldsFindsNoneInTheConsole() throws Exception {
    Nes nes = NesGame.open("", shell.read("game.nes")).powerOn();
    for (int frame = 0; frame < 60; frame++) {
      nes.advance(frame, true);
    }
    assertThat(LeftOut.of(nes)).isEmpty();
  }
}

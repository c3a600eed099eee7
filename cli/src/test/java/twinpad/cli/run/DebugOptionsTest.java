package twinpad.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Clones;
import twinpad.cli.Shell;

class DebugOptionsTest {
  @TempDir private Path folder;
  private Shell shell;

  @BeforeEach
  void start() throws IOException {
    shell = new Shell(folder);
  }

  /** Returns the number of the line that has the bug. */
  private int buildPlantedGame() throws Exception {
    shell.assemble("planted", "game", "");
    return (int)
            shell.lines("game.s").stream().takeWhile(line -> !line.endsWith("; the bug")).count()
        + 1;
  }

  @Test
  void whoWroteNamesTheLineInTheRightBankAndChangesNoHash() throws Exception {
    int line = buildPlantedGame();
    String answer = "frame 140 $8008 pick_up+8 game.s:" + line + " changed lives from $03 to $09";
    String run = "run ~/game.nes --frames 900 --input 60/20x5:a ";
    String asking = " --symbols ~/game.dbg --who-wrote lives";
    assertThat(shell.succeeds(run + "--record ~/a.tpmovie" + asking).out().trim())
        .isEqualTo(answer);
    shell.succeeds(run + "--record ~/b.tpmovie");
    assertThat(shell.read("a.tpmovie")).isEqualTo(shell.read("b.tpmovie"));

    String play = "run ~/game.nes --play ~/b.tpmovie";
    assertThat(shell.succeeds(play + " --seek 800" + asking).out().trim()).isEqualTo(answer);
    assertThat(shell.succeeds(play + " --seek 100" + asking).out())
        .contains("reset+")
        .contains("to $03");
    assertThat(shell.succeeds(play + " --who-wrote 8").out())
        .startsWith("frame 140 $8008 changed $0008");
    assertThat(shell.succeeds(run + "--poke 500:8=1" + asking).out())
        .contains(answer, "has since made it $01");
    shell.refuses(play + " --who-wrote lives", "no symbols are loaded");
    shell.refuses(play + " --symbols ~/game.s", "game.s");
  }

  @Test
  void theCpuLogHasLabels() throws Exception {
    buildPlantedGame();
    shell.succeeds("run ~/game.nes --frames 5 --symbols ~/game.dbg --cpu-log ~/cpu.log");
    assertThat(String.join("\n", shell.lines("cpu.log")))
        .contains(
            "JSR walk ", "JSR pick_up ", "BPL pick_up::done", "STA PPUCTRL", "LDX lives = $03");
  }

  /** The published log starts at $C000, where the ROM runs its tests without a screen. */
  @Test
  void theCpuLogAgreesWithNestests() throws Exception {
    Path other =
        Clones.checkOut("christopherpow", "nes-test-roms", "other/nestest.*", folder)
            .resolve("other");
    byte[] rom = Files.readAllBytes(other.resolve("nestest.nes"));
    rom[16 + 0x3FFC] = 0;
    rom[16 + 0x3FFD] = (byte) 0xC0;
    shell.write("nestest.nes", rom);
    shell.succeeds("run ~/nestest.nes --frames 2 --cpu-log ~/cpu.log");
    List<String> published = Files.readAllLines(other.resolve("nestest.log"));
    List<String> own = shell.lines("cpu.log");
    assertThat(published).hasSize(8991);
    for (int i = 0; i < published.size(); i++) {
      assertThat(comparable(own.get(i))).isEqualTo(comparable(published.get(i)));
    }
  }

  /** Leaves out the notes on operands, and the beam, which starts elsewhere on each console. */
  private static String comparable(String line) {
    return line.replaceFirst(" [@=] .*?A:", " A:")
        .replaceFirst("PPU:.*CYC", "CYC")
        .replaceAll(" +", " ");
  }
}

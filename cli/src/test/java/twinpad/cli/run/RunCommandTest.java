package twinpad.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twinpad.cli.Shell;
import twinpad.cli.io.Progress;
import twinpad.cli.play.FrameLog;

class RunCommandTest {
  private Shell shell;

  @BeforeEach
  void openShell(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
  }

  @Test
  void aRunWritesEachFileThatItIsAskedFor() throws Exception {
    shell.succeeds(
        "run ~/game.nes --frames 60 --frame-log ~/log --dump ram=~/ram --dump oam=~/oam"
            + " --screenshot ~/p.png --audio ~/s.wav");
    List<String> log = shell.lines("log");
    assertThat(log)
        .hasSize(60)
        .allMatch(line -> line.matches("\\d+( [0-9a-f]{8}){2} [0-9a-f]{16}"));
    assertThat(log.get(0)).startsWith("1 ");
    assertThat(log.get(59)).contains(" " + FrameLog.crc(shell.read("ram")) + " ");
    assertThat(shell.read("ram")).hasSize(2048);
    assertThat(shell.read("oam")).hasSize(256);
    assertThat(ImageIO.read(shell.path("p.png").toFile()).getHeight()).isEqualTo(240);
    assertThat(AudioSystem.getAudioFileFormat(shell.path("s.wav").toFile()).getFrameLength())
        .isBetween(47_500, 48_000);
  }

  @Test
  void allEnginesEndInTheSameState() {
    assertThat(hash("--input 20:start --engine blind"))
        .isEqualTo(hash("--input 20:start --engine reference"))
        .isEqualTo(hash("--input 20:start"))
        .isNotEqualTo(hash("--input 20:start --region pal"))
        .isNotEqualTo(hash("--input 20:start --reset-at 25"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s 00\n", "%s\r\n", "0x%s\t0\n", " %s, 0 \r", "%s;00;00;00\n"})
  void anInputFileAsPeopleSaveItMeansWhatTheSpecDoes(String line) throws IOException {
    StringBuilder text = new StringBuilder("\uFEFF");
    for (int frame = 0; frame < 25; frame++) {
      text.append(line.formatted(frame == 15 || frame == 19 ? "08" : frame > 22 ? "8A" : "0"));
    }
    shell.write("in", text + "\n\n");
    assertThat(hash("--input-file ~/in"))
        .isEqualTo(hash("--input 15/4x2:start --input 23-24:right+b+start"))
        .isNotEqualTo(hash("--input 15/4x2:start"));
  }

  @Test
  void aLoadedStateGoesOnAsTheStraightRunDoesAndAnInputFileStartsThere() throws IOException {
    shell.write("in", "08\n");
    shell.succeeds("run ~/game.nes --frames 50 --input 30:start --save-state ~/straight");
    shell.succeeds("run ~/game.nes --frames 30 --save-state ~/s");
    shell.succeeds(
        "run ~/game.nes --frames 20 --input-file ~/in --load-state ~/s --save-state ~/s");
    assertThat(shell.read("s")).isEqualTo(shell.read("straight"));
  }

  @Test
  void aPaddedBatterySaveLoadsAndAShortOrEmptyOneIsRefused() throws IOException {
    byte[] padded = new byte[32768];
    padded[5] = 9;
    shell.write("padded", padded);
    shell.write("short", new byte[100]);
    shell.write("empty", "");
    shell.succeeds("run ~/battery.nes --frames 5 --sram-in ~/padded --sram-out ~/out");
    assertThat(shell.read("out")).isEqualTo(Arrays.copyOf(padded, 8192));
    shell.refuses("run ~/battery.nes --sram-in ~/short", "100 bytes");
    shell.refuses("run ~/battery.nes --sram-in ~/empty", "empty");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ~/absent.nes                                   | no such file
          ~/text                                         | not a NES game
          ~/game.nes --frames -1                         | --frames
          ~/game.nes --nonsense                          | --nonsense
          ~/game.nes --input 60:jump                     | 'jump' is not a button
          ~/game.nes --input-file ~/text                 | Line 2
          ~/game.nes --load-state ~/text                 | not a Twinpad save state
          ~/game.nes --dump rom=~/x                      | --dump
          ~/game.nes --poke 5:9000=1                     | RAM address
          ~/game.nes --sram-out ~/x                      | no battery
          ~/game.nes --engine blind --screenshot ~/x     | --screenshot
          ~/game.nes --seek 5                            | --play
          ~/game.nes --frames 9999999 --record ~/no/such | no such file
          ~/game.nes --frames 9999999 --save-state ~     | folder
          """)
  void badInputGetsOneLineAndStatus2(String arguments, String cause) throws IOException {
    shell.write("text", "00\nhello\n");
    shell.refuses("run " + arguments, cause);
  }

  @Test
  void aCutOffStateAndOneForAnotherGameAreRefusedAndNoOutputIsTouched() throws IOException {
    shell.succeeds("run ~/game.nes --frames 1 --save-state ~/s");
    byte[] state = shell.read("s");
    shell.write("cut", Arrays.copyOf(state, state.length - 1));
    shell.refuses("run ~/game.nes --load-state ~/cut --save-state ~/s", "cut off");
    byte[] other = shell.read("game.nes");
    other[99] ^= 1;
    shell.write("other.nes", other);
    shell.refuses("run ~/other.nes --load-state ~/s --save-state ~/s", "another game");
    assertThat(shell.read("s")).isEqualTo(state);
  }

  @Test
  void theReportAlwaysHasTheSameKeysAndOnlyItsHostPartVaries() {
    String recording = "run ~/game.nes --frames 30 --input 3-6:a --record ~/m --report -";
    Shell.Result first = shell.succeeds(recording);
    Shell.Result blind = shell.succeeds("run ~/game.nes --play ~/m --engine blind --report -");
    assertThat(keys(JsonParser.parseString(blind.out())))
        .isEqualTo(keys(JsonParser.parseString(first.out())))
        .contains(
            "cart.sha256", "run.region", "run.genie", "run.hacks", "run.record", "run.replay");
    assertThat(blind.json("input.framesWithInput").getAsInt()).isEqualTo(4);
    assertThat(blind.json("run.record").isJsonNull()).isTrue();
    assertThat(first.out().split("\"host\"", -1)[0])
        .isEqualTo(shell.succeeds(recording).out().split("\"host\"", -1)[0]);
  }

  @Test
  void progressAppearsOnlyInALongRunAndIsWipedAtItsEnd() {
    StringWriter terminal = new StringWriter();
    AtomicLong clock = new AtomicLong();
    try (Progress progress = new Progress(new PrintWriter(terminal), clock::get)) {
      progress.show(1, 1000);
      assertThat(terminal.toString()).isEmpty();
      clock.set(2_000_000_000L);
      progress.show(250, 1000);
    }
    assertThat(terminal.toString()).contains("of 1000 (25%), 6 s left").endsWith("\r\033[K");
  }

  private String hash(String options) {
    return shell
        .succeeds("run ~/game.nes --frames 40 --report - " + options)
        .json("run.state.hash")
        .getAsString();
  }

  private static List<String> keys(JsonElement value) {
    List<String> keys = new ArrayList<>();
    if (value.isJsonObject()) {
      for (String key : value.getAsJsonObject().keySet()) {
        keys.add(key);
        keys(value.getAsJsonObject().get(key)).forEach(inner -> keys.add(key + "." + inner));
      }
    }
    return keys;
  }
}

package twinpad.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twinpad.cli.Shell;

/** Where a default does what a user may not expect, it is kept, and said. */
class NotesTest {
  private Shell shell;

  @BeforeEach
  void openShell(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
    shell.write("long.txt", "00\n".repeat(11_294));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "--engine blind --input-file ~/long.txt;11294 lines, and the run took only the first 600. --frames 11294",
        "--engine blind --input 500-700:a;--input 500-700:a was cut short",
        "--frames 9 --input 9:start;--input 9:start was ignored: the run went from frame 0 to 9. It needs --frames 10.",
        "--frames 9 --reset-at 20;--reset-at 20 was ignored",
        "--frames 9 --power-at 20;--power-at 20 was ignored",
        "--frames 9 --poke 10:0=1;--poke 10:0000=01 was ignored",
        "--frames 9 --poke 5:7f0=1 --record ~/m;No movie holds --poke 5:07f0=01",
        "--frames 9 --screenshot ~/x.gif;x.gif is a .png file, whatever its name. 'twinpad render'",
        "--frames 9 --record ~/x.fm2;x.fm2 is a .tpmovie file, whatever its name. 'twinpad convert'",
        "--frames 9 --audio ~/x.MP3;is a .wav file",
        "--frames 0 --screenshot ~/x.png;none until a frame has run",
        "--frames 9 --dump prgram=~/x;game has no prgram"
      })
  void eachSurpriseIsOneLineAndNoFailure(String options, String note) {
    assertThat(shell.succeeds("run ~/game.nes " + options).err().lines())
        .singleElement()
        .asString()
        .startsWith("twinpad: note: ")
        .contains(note);
  }

  @Test
  void aRunThatDoesAllThatWasAskedSaysNothing() {
    assertThat(
            shell
                .succeeds(
                    "run ~/game.nes --frames 9 --input 8:a,0-99:b --reset-at 8 --poke 9:0=1 --screenshot ~/x.PNG --audio ~/x --dump ram=~/r")
                .err())
        .isEmpty();
  }

  @Test
  void soundThatIsNotTheMoviesIsExplained() throws IOException {
    assertThat(
            shell
                .typing(
                    "run 20\nrewind 10\nrun 5",
                    "run ~/game.nes --interactive --audio ~/a.wav --record ~/m")
                .err())
        .contains("all 25 frames", "twinpad render");
    assertThat(shell.read("a.wav").length).isBetween(24 * 1600, 25 * 1600 + 44);
    assertThat(shell.succeeds("run ~/game.nes --play ~/m --seek 10 --audio ~/a.wav").err())
        .contains("--audio is empty");
  }

  @Test
  void commandsAnswerWithTheSameNotes() {
    assertThat(
            shell
                .typing(
                    "read prgram 0\nrun 2\nscreenshot ~/x.gif\nmovie ~/m.tpmovie",
                    "run ~/game.nes --interactive --poke 1:7f0=1")
                .out())
        .containsSubsequence(
            "\"error\":\"game has no prgram.\"", "is a .png file", "No movie holds --poke");
  }
}

package twinpad.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twinpad.cli.Shell;
import twinpad.machine.Machine;
import twinpad.nes.NesGame;
import twinpad.timeline.MovieFile;
import twinpad.timeline.Timeline;

/** The command line with games of an earlier revision. */
class RevisionTest {
  private Shell shell;

  @BeforeEach
  void recordUnderTheFirstRevision(@TempDir Path folder) throws IOException {
    shell = new Shell(folder);
    shell.succeeds("run ~/game.nes --revision 1 --frames 30 --save-state ~/old --record ~/movie");
  }

  private int revisionOf(String options) {
    return shell.succeeds("run ~/game.nes --report - " + options).json("run.revision").getAsInt();
  }

  @Test
  void aStateGoesOnUnderTodaysRulesAndAMovieReplaysUnderItsOwn() {
    assertThat(revisionOf("--frames 1")).isEqualTo(Machine.CORE_VERSION);
    assertThat(revisionOf("--frames 1 --load-state ~/old")).isEqualTo(Machine.CORE_VERSION);
    assertThat(revisionOf("--frames 1 --load-state ~/old --revision 1")).isEqualTo(1);
    assertThat(revisionOf("--play ~/movie")).isEqualTo(1);
  }

  @Test
  void aRevisionThatCannotBeHadIsRefused() {
    shell.succeeds("run ~/game.nes --frames 1 --save-state ~/new");

    shell.refuses("run ~/game.nes --revision 99", "--revision must be from 1 to");
    shell.refuses("run ~/game.nes --revision 1 --load-state ~/new", "saved as revision");
    shell.refuses("verify ~/game.nes ~/movie --revision 2", "saved as revision 1");
  }

  @Test
  void aMovieOfTwoSpansPlaysWithAPictureOnEveryFrameAndItsTraceAgreesWithItself() throws Exception {
    NesGame game = NesGame.open("game.nes", shell.read("game.nes"));
    Timeline timeline = Timeline.of(MovieFile.read(shell.read("movie")), game);
    timeline.seek(30);
    timeline.goOnUnderLatestRevision();
    for (int frame = 0; frame < 30; frame++) {
      timeline.record(0, false);
    }
    shell.write("both", MovieFile.write(timeline.movie(0)));

    shell.succeeds("run ~/game.nes --play ~/both --frame-log ~/log --trace ~/trace");
    shell.succeeds("run ~/game.nes --frames 60 --frame-log ~/straight");

    assertThat(pictures("log")).hasSize(60).isEqualTo(pictures("straight"));
    assertThat(shell.succeeds("compare ~/trace ~/trace").out()).contains("up to frame 60");
  }

  private List<String> pictures(String log) throws IOException {
    return shell.lines(log).stream().map(line -> line.split(" ", -1)[1]).toList();
  }
}

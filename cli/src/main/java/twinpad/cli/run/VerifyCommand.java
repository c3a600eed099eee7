package twinpad.cli.run;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Progress;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.nes.check.CrashLog;
import twinpad.cli.play.MovieSource;
import twinpad.timeline.Verdict;

@Command(name = "verify", description = "Replay a movie, and check its state hashes.")
public final class VerifyCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private GameOptions game;

  @Parameters(index = "1", paramLabel = "MOVIE", description = "A .tpmovie.")
  private Path movie;

  @Override
  public Integer call() throws BadInputException {
    Replay replay = Replay.open(movie, new MovieSource(), game);
    CrashLog crashes = new CrashLog();
    replay.timeline().afterEachFrame(crashes::ran);
    if (replay.timeline().verdict().kind() == Verdict.Kind.UNVERIFIED) {
      throw new BadInputException(
          movie + ": This movie is unverified: it has no state hashes. Play it with run --play.");
    }
    try (Progress progress = Progress.on(spec.commandLine().getErr())) {
      replay.index(progress);
    }
    Verdict verdict = replay.timeline().verdict();
    spec.commandLine().getOut().println(verdict.sentence());
    crashes.print(spec.commandLine().getErr());
    return verdict.kind() == Verdict.Kind.VERIFIED ? ExitCode.OK : ExitCode.SOFTWARE;
  }
}

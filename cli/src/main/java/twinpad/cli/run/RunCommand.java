package twinpad.cli.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.cli.io.Progress;
import twinpad.cli.nes.CpuMemory;
import twinpad.cli.nes.DebugOptions;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.nes.check.CheckOptions;
import twinpad.cli.nes.check.DebugPort;
import twinpad.cli.play.Engine;
import twinpad.cli.play.FrameCount;
import twinpad.cli.play.FrameLog;
import twinpad.cli.play.MovieSource;
import twinpad.cli.play.Poke;
import twinpad.cli.play.StartOptions;
import twinpad.cli.trace.TraceOptions;
import twinpad.cli.trace.Tracing;
import twinpad.timeline.Timeline;

@Command(
    name = "run",
    description = "Run a game without a screen, as fast as it goes.",
    sortOptions = false)
public final class RunCommand implements Callable<Integer> {
  private static final int DEFAULT_FRAMES = 600;

  @Spec private CommandSpec spec;
  @Mixin private GameOptions game;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description = "How many frames to run (600, or the movie's length).")
  private @Nullable Integer frames;

  @Option(
      names = "--engine",
      paramLabel = "fast|reference|blind",
      description = "All give the same states. Blind makes no picture and no sound.")
  private Engine engine = Engine.FAST;

  @Mixin private StartOptions start;
  @Mixin private InputOptions inputs;
  @Mixin private MovieOptions movies;

  @Option(
      names = "--interactive",
      description = "Take commands from standard input, and answer each with a line of JSON.")
  private boolean interactive;

  @Option(
      names = "--poke",
      paramLabel = "N:ADDR=VALUE",
      converter = Poke.Converter.class,
      description = "At frame N, change a RAM byte (hex): a desync on purpose. Repeatable.")
  private List<Poke> pokes = new ArrayList<>();

  @Option(
      names = "--no-sprite-limit",
      description = "Draw every sprite of a line. It changes only the picture.")
  private boolean noSpriteLimit;

  @Mixin private OutputOptions outputs;
  @Mixin private TraceOptions trace;
  @Mixin private DebugOptions debug;
  @Mixin private CheckOptions checks;

  @Override
  public Integer call() throws BadInputException, IOException {
    long startedAt = System.nanoTime();
    PrintWriter errors = spec.commandLine().getErr();
    FrameCount.check(frames);
    movies.checkUsage(spec.commandLine().getParseResult());
    debug.prepare(game);
    Replay replay = movies.open(game);
    MovieSource.Opened movie = replay != null ? replay.opened() : movies.openContinued(game);
    Timeline timeline = movie != null ? movie.timeline() : Timeline.startingAt(start.start(game));
    Run run = new Run(timeline, engine, pokes);
    run.liftSpriteLimit(noSpriteLimit);
    int first = movie != null && replay == null ? movies.from(timeline) : timeline.frame();
    IntToLongFunction script = inputs.script(run.machine().game(), first);
    outputs.check(run);
    boolean repeatable = replay == null || replay.isMovie();
    Outputs files = new Outputs(errors);
    debug.check(run.machine().game(), repeatable, movies.seek() != null);
    checks.prepare(debug, timeline, files, repeatable, movies.seek() != null);
    movies.checkOutputs(run, files);
    if (movie != null && replay == null) {
      run.seek(first);
      errors.println(movie.verdict());
    }

    SoundRecorder sound = outputs.followSound(run);
    perform(run, replay, script, files);
    noteUnused(run, first, files);
    movies.write(run, files);
    CheckOptions.Outcome outcome;
    try (Progress progress = Progress.on(errors)) {
      outcome = checks.check(run.timeline(), run.crashes(), run::again, files, progress);
    }
    Report report =
        Report.of(run, movies, replay, sound, outcome, (System.nanoTime() - startedAt) / 1e9);
    outputs.write(run, sound, report, files, spec.commandLine().getOut());
    if (replay != null && replay.isMovie()) {
      errors.println(replay.opened().verdict());
    }
    outcome.print(errors);
    boolean failed = outcome.failed() || (movie != null && movie.differs());
    debug.answer(run.timeline(), textOut());
    return Math.max(files.status(), failed ? ExitCode.SOFTWARE : ExitCode.OK);
  }

  /** Runs the frames, with all that is written as they go. */
  private void perform(Run run, @Nullable Replay replay, IntToLongFunction script, Outputs files)
      throws BadInputException, IOException {
    PrintWriter errors = spec.commandLine().getErr();
    try (DebugPort port = checks.openPort(run.machine(), interactive ? errors : textOut());
        FrameLog unused = outputs.followFrames(run, files);
        DebugOptions.LogFile cpuLog = debug.openLog(run.machine(), files);
        Tracing tracing = trace.open(errors, files, null, false);
        Progress progress = Progress.on(errors)) {
      if (port != null) {
        run.addRepeater(port::standAt, port::frame);
      }
      if (cpuLog != null) {
        run.addRepeater(cpuLog::standAt, cpuLog::frame);
      }
      if (tracing != null) {
        run.addListener(new RunTrace(tracing.writer(), run));
      }
      if (replay != null) {
        play(replay, run, progress);
      } else {
        record(run, script, progress);
      }
      if (tracing != null) {
        // A difference that has lasted can be seen in the last states, without the game.
        tracing.writer().keyframe(run.machine());
      }
    }
  }

  /** Standard output stays one JSON value where it holds the report. */
  private PrintWriter textOut() {
    return outputs.printsReport() ? spec.commandLine().getErr() : spec.commandLine().getOut();
  }

  /** One who gives commands decides where the run goes, and sees it. */
  private void noteUnused(Run run, int first, Outputs files) {
    if (interactive) {
      return;
    }
    int end = run.timeline().frame();
    inputs.noteUnused(first, end, frames != null, files);
    for (Poke poke : pokes) {
      if (poke.frame() < run.timeline().firstFrame()
          || poke.frame() > Math.max(end, run.timeline().indexedTo())) {
        files.note(
            "--poke %s was ignored: the run went from frame %d to %d.".formatted(poke, first, end));
      }
    }
  }

  private void play(Replay replay, Run run, Progress progress)
      throws BadInputException, IOException {
    Integer target = movies.seek();
    if (target == null) {
      replay.play(run, frames, progress);
    } else {
      replay.seek(run, target, progress);
    }
  }

  private void record(Run run, IntToLongFunction script, Progress progress) throws IOException {
    int total = frames != null ? frames : interactive ? 0 : DEFAULT_FRAMES;
    for (int done = 0; done < total; done++) {
      run.record(script.applyAsLong(run.machine().frame()));
      progress.show(done, total);
    }
    if (interactive) {
      progress.close();
      new Interactive(run, script, game, movies.source(), new CpuMemory(debug))
          .converse(System.in, spec.commandLine().getOut());
    }
  }
}

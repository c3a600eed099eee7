package twinpad.cli.run;

import java.io.IOException;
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
import twinpad.cli.nes.DebugOptions;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.play.Engine;
import twinpad.cli.play.FrameCount;
import twinpad.cli.play.FrameLog;
import twinpad.cli.play.Poke;
import twinpad.cli.play.StartOptions;
import twinpad.cli.trace.TraceOptions;
import twinpad.cli.trace.Tracing;
import twinpad.machine.Machine;
import twinpad.timeline.Timeline;
import twinpad.timeline.Verdict;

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

  @Override
  public Integer call() throws BadInputException, IOException {
    long startedAt = System.nanoTime();
    FrameCount.check(frames);
    movies.checkUsage(spec.commandLine().getParseResult());
    debug.prepare(game);
    Replay replay = movies.open(game);
    Timeline timeline = replay != null ? replay.timeline() : Timeline.startingAt(start.start(game));
    Run run = new Run(timeline, engine, pokes);
    run.liftSpriteLimit(noSpriteLimit);
    IntToLongFunction script = inputs.script(run.machine().game(), timeline.frame());
    outputs.check(run);
    debug.check(run.machine().game(), replay == null || replay.isMovie(), movies.seek() != null);
    Outputs files = new Outputs(spec.commandLine().getErr());
    movies.checkOutputs(run, files);
    SoundRecorder sound = outputs.followSound(run);
    try (FrameLog unused = outputs.followFrames(run, files);
        DebugOptions.LogFile cpuLog = debug.openLog(run.machine(), files);
        Tracing tracing = trace.open(spec.commandLine().getErr(), files, null, false);
        Progress progress = Progress.on(spec.commandLine().getErr())) {
      if (cpuLog != null) {
        run.addListener(logging(cpuLog, run));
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
    movies.write(run.timeline(), files);
    Report report = Report.of(run, movies, replay, sound, (System.nanoTime() - startedAt) / 1e9);
    outputs.write(run, sound, report, files, spec.commandLine().getOut());
    if (replay != null && replay.isMovie()) {
      spec.commandLine().getErr().println(timeline.verdict().sentence());
    }
    boolean differs = timeline.verdict().kind() == Verdict.Kind.DIFFERS;
    // Standard output stays one JSON value where it holds the report.
    debug.answer(
        run.timeline(),
        outputs.printsReport() ? spec.commandLine().getErr() : spec.commandLine().getOut());
    return Math.max(files.status(), differs ? ExitCode.SOFTWARE : ExitCode.OK);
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
      new Interactive(run, script, game).converse(System.in, spec.commandLine().getOut());
    }
  }

  private static Run.Listener logging(DebugOptions.LogFile log, Run run) {
    return new Run.Listener() {
      @Override
      public void advanced(Machine machine, long input) throws IOException {
        log.frame(input);
        log.standAt(run.machine());
      }

      @Override
      public void jumped(Machine machine) {
        log.standAt(machine);
      }
    };
  }
}

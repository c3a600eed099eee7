package twinpad.cli;

import java.io.IOException;
import java.nio.file.Path;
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
import twinpad.nes.Nes;
import twinpad.nes.controllers.ReplayDevice;
import twinpad.state.Snapshot;

@Command(
    name = "run",
    description = "Run a game without a screen, as fast as it goes.",
    sortOptions = false)
final class RunCommand implements Callable<Integer> {
  enum Engine {
    FAST,
    REFERENCE,
    BLIND
  }

  @Spec private CommandSpec spec;
  @Mixin private GameOptions game;

  @Option(names = "--frames", paramLabel = "N", description = "How many frames to run (600).")
  private int frames = 600;

  @Option(
      names = "--engine",
      paramLabel = "fast|reference|blind",
      description = "All give the same states. Blind makes no picture and no sound.")
  private Engine engine = Engine.FAST;

  @Mixin private StartOptions start;
  @Mixin private InputOptions inputs;

  @Option(names = "--play", paramLabel = "F", description = "Take the pads from an .r08 replay.")
  private @Nullable Path replay;

  @Option(
      names = "--poke",
      paramLabel = "N:ADDR=VALUE",
      converter = Poke.Converter.class,
      description = "At frame N, change a RAM byte (hex): a desync on purpose. Repeatable.")
  private List<Poke> pokes = new ArrayList<>();

  @Mixin private OutputOptions outputs;

  @Override
  public Integer call() throws BadInputException, IOException {
    if (frames < 0) {
      throw new BadInputException("--frames cannot be negative.");
    }
    long startedAt = System.nanoTime();
    Nes nes = start.start(game);
    boolean drawn = engine != Engine.BLIND;
    outputs.check(nes, !drawn);
    nes.useReferenceEngine(engine == Engine.REFERENCE);
    Pictures.drawIndices(nes);
    if (replay != null) {
      nes.attachReplayDevice(UserFiles.read(replay, ReplayDevice::new));
    }
    int firstFrame = nes.frame();
    Sound sound = outputs.newSound();
    Report.Input input = play(nes, drawn, sound);
    Report.State state =
        new Report.State(start.fromPowerOn(), Snapshot.format(Snapshot.of(nes).hash()));
    Report report =
        new Report(
            Report.Cart.of(nes.game()),
            new Report.Run(
                Report.name(nes.game().region()),
                Report.name(engine),
                firstFrame,
                nes.frame(),
                state),
            input,
            drawn ? Report.Picture.of(nes) : null,
            drawn ? sound.summary() : null,
            new Report.Host(
                Twinpad.Version.number(),
                Runtime.version().toString(),
                (System.nanoTime() - startedAt) / 1e9));
    outputs.write(nes, sound, report, spec.commandLine().getOut());
    return ExitCode.OK;
  }

  private Report.Input play(Nes nes, boolean drawn, Sound sound)
      throws BadInputException, IOException {
    IntToLongFunction script = inputs.script(nes.frame());
    int framesWithInput = 0;
    int lagFrames = 0;
    try (FrameLog log = outputs.openFrameLog()) {
      pokes.forEach(poke -> poke.apply(nes));
      for (int i = 0; i < frames; i++) {
        long input = script.applyAsLong(nes.frame());
        nes.advance(input, drawn);
        pokes.forEach(poke -> poke.apply(nes));
        framesWithInput += input != 0 ? 1 : 0;
        lagFrames += nes.lagged() ? 1 : 0;
        if (drawn) {
          sound.add(nes);
        }
        if (log != null) {
          log.write(nes, drawn);
        }
      }
    }
    return new Report.Input(framesWithInput, lagFrames);
  }
}

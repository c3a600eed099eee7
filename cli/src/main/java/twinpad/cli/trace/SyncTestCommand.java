package twinpad.cli.trace;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Printing;
import twinpad.cli.io.Progress;
import twinpad.cli.nes.GameOptions;
import twinpad.cli.play.Engine;
import twinpad.cli.play.FrameCount;
import twinpad.cli.play.InputFile;
import twinpad.forensics.LeftOut;
import twinpad.forensics.SyncTest;
import twinpad.machine.Game;
import twinpad.state.Snapshot;

@Command(
    name = "synctest",
    description = "Roll back and reload on every frame, and compare with a straight run.",
    sortOptions = false)
public final class SyncTestCommand implements Callable<Integer> {
  /** Random buttons are held long enough for a game to act on them. */
  private static final int HELD_FRAMES = 8;

  @Spec private CommandSpec spec;
  @Mixin private GameOptions game;

  @Option(names = "--frames", paramLabel = "N", description = "How many frames to run (600).")
  private int frames = 600;

  @Option(
      names = "--input-file",
      paramLabel = "F",
      description = "A line a frame, with one to four pad masks in hex. Default: random buttons.")
  private @Nullable Path inputFile;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Chooses the rollbacks' depths and the random buttons (1).")
  private long seed = 1;

  @Override
  public Integer call() throws BadInputException {
    FrameCount.check(frames);
    InputFile inputs = inputFile == null ? null : InputFile.read(inputFile);
    Game played = game.open();
    SyncTest test = new SyncTest(played, engines(), seed);
    SyncTest.Split split = null;
    try (Progress progress = Progress.on(spec.commandLine().getErr())) {
      for (int frame = 0; frame < frames && split == null; frame++) {
        split =
            test.advance(inputs == null ? randomInput(frame, played) : inputs.input(frame, played));
        progress.show(frame, frames);
      }
    }
    PrintWriter out = spec.commandLine().getOut();
    if (split == null) {
      out.println(
          frames + " frames agree on every engine, straight, with rollbacks and with reloads.");
      out.println("Combined hash " + Snapshot.format(test.combinedHash()));
    } else {
      print(split, LeftOut.of(test.straight()), out);
    }
    out.flush();
    return split == null ? ExitCode.OK : ExitCode.SOFTWARE;
  }

  private static void print(SyncTest.Split split, List<String> leftOut, PrintWriter out) {
    String run = split.engine() + "/" + Printing.name(split.mode());
    out.println("The " + run + " run splits from the straight one at frame " + split.frame() + ".");
    if (split.refusal() != null) {
      out.println("Its own save was refused: " + split.refusal());
    }
    CompareCommand.print(split.differences(), "straight", run, out);
    if (!leftOut.isEmpty()) {
      out.println("The state leaves out " + String.join(", ", leftOut) + ".");
    }
  }

  private long randomInput(int frame, Game played) {
    int buttons = new SplittableRandom((seed << 32) + frame / HELD_FRAMES).nextInt();
    return played.addControls(played.addControls(0, 0, buttons & 0xFF), 1, (buttons >> 8) & 0xFF);
  }

  private static List<SyncTest.Engine> engines() {
    return Arrays.stream(Engine.values())
        .map(engine -> new SyncTest.Engine(Printing.name(engine), engine.draws(), engine::setUp))
        .toList();
  }
}

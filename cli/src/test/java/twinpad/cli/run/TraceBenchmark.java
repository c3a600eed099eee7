package twinpad.cli.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.Outputs;
import twinpad.cli.nes.NesFiles;
import twinpad.cli.play.Engine;
import twinpad.cli.trace.Tracing;
import twinpad.nes.InputWord;
import twinpad.timeline.Timeline;

/** What {@code --trace} adds to a frame, as a share of the frame's own time. Arguments: ROMs. */
final class TraceBenchmark {
  /** Long enough for each round to have a keyframe. */
  private static final int FRAMES = 16_384;

  private static final int ROUNDS = 5;
  private static final int START = 8;
  private static final int NEITHER_START_NOR_SELECT = 0xF3;

  private TraceBenchmark() {}

  public static void main(String[] roms) throws BadInputException, IOException {
    Path file = Files.createTempFile("benchmark", ".tptrace");
    for (String rom : roms) {
      Timeline timeline = Timeline.startingAt(NesFiles.game(Path.of(rom)).powerOn());
      Run run = new Run(timeline, Engine.FAST, List.of());
      double[] shares = new double[ROUNDS];
      Outputs outputs = new Outputs(new PrintWriter(System.err, true, UTF_8));
      try (Tracing tracing = new Tracing(file, false, outputs, null)) {
        RunTrace trace = new RunTrace(tracing.writer(), run);
        for (int round = 0; round < ROUNDS; round++) {
          shares[round] = share(run, trace);
        }
      }
      Arrays.sort(shares);
      System.out.printf(
          "%s: tracing adds %.1f%% (median; %.1f to %.1f)%n",
          rom, shares[ROUNDS / 2], shares[0], shares[ROUNDS - 1]);
    }
    Files.delete(file);
  }

  private static double share(Run run, RunTrace trace) throws IOException {
    long emulating = 0;
    long tracing = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
      int pad = frame % 900 / 10 == 6 ? START : (frame / 12 * 37) & NEITHER_START_NOR_SELECT;
      long input = InputWord.pads(pad, 0);
      long before = System.nanoTime();
      run.record(input);
      long between = System.nanoTime();
      trace.advanced(run.machine(), input);
      tracing += System.nanoTime() - between;
      emulating += between - before;
    }
    return 100.0 * tracing / emulating;
  }
}

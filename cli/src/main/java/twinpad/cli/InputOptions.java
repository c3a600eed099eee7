package twinpad.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.nes.InputWord;

/** The scripted input of a run. What the options hold is combined. */
final class InputOptions {
  @Option(
      names = "--input",
      paramLabel = "SPEC",
      split = ",",
      converter = Press.Converter.class,
      description = "Hold buttons: 60:start, 100-160:right+a, 60/40x3:start, 90:p2.b. Repeatable.")
  private List<Press> presses = new ArrayList<>();

  @Option(
      names = "--input-file",
      paramLabel = "F",
      description = "A line a frame, with one to four pad masks in hex.")
  private @Nullable Path file;

  @Option(
      names = "--reset-at",
      paramLabel = "N",
      description = "Press Reset at frame N. Repeatable.")
  private List<Integer> resets = new ArrayList<>();

  @Option(
      names = "--power-at",
      paramLabel = "N",
      description = "Switch the console off and on at frame N. Repeatable.")
  private List<Integer> powerCycles = new ArrayList<>();

  /** The input word for each frame, of a run that starts at {@code firstFrame}. */
  IntToLongFunction script(int firstFrame) throws BadInputException {
    InputFile lines = file == null ? InputFile.EMPTY : InputFile.read(file);
    return frame -> {
      long input = lines.line(frame - firstFrame);
      for (Press press : presses) {
        input |= press.at(frame);
      }
      int reset = resets.contains(frame) ? InputWord.RESET_BUTTON : 0;
      int power = powerCycles.contains(frame) ? InputWord.POWER_BUTTON : 0;
      return InputWord.add(input, 0, reset | power);
    };
  }
}

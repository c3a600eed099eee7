package twinpad.cli.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.cli.play.InputFile;
import twinpad.machine.Buttons;
import twinpad.machine.Game;

/** The scripted input of a run. What the options hold is combined. */
final class InputOptions {
  @Option(
      names = "--input",
      paramLabel = "SPEC",
      split = ",",
      description = "Hold buttons: 60:start, 100-160:right+a, 60/40x3:start, 90:p2.b. Repeatable.")
  private List<String> specs = new ArrayList<>();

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

  @Option(
      names = "--disk-at",
      paramLabel = "N:SIDE",
      description = "Change to a side of the disk, counted from 1, at frame N. Repeatable.")
  private List<String> sides = new ArrayList<>();

  /** The input word for each frame, of a run that starts at {@code firstFrame}. */
  IntToLongFunction script(Game game, int firstFrame) throws BadInputException {
    List<Press> presses = new ArrayList<>();
    for (String spec : specs) {
      try {
        presses.add(Press.parse(spec, game));
      } catch (BadInputException refusal) {
        throw new BadInputException("--input: " + refusal.getMessage());
      }
    }
    Set<Integer> changes = new HashSet<>();
    for (String side : sides) {
      Press change = sideChange(side, game);
      if (!changes.add(change.first())) {
        throw new BadInputException("--disk-at names frame " + change.first() + " twice.");
      }
      presses.add(change);
    }
    Buttons buttons = game.buttons();
    InputFile lines = file == null ? InputFile.EMPTY : InputFile.read(file);
    return frame -> {
      long input = lines.input(frame - firstFrame, game);
      for (Press press : presses) {
        input |= press.at(frame);
      }
      int reset = resets.contains(frame) ? buttons.reset() : 0;
      int power = powerCycles.contains(frame) ? buttons.power() : 0;
      return game.addControls(input, 0, reset | power);
    };
  }

  private static Press sideChange(String text, Game game) throws BadInputException {
    if (!text.matches("\\d{1,9}:\\d{1,9}")) {
      throw new BadInputException("--disk-at: '" + text + "' is not like 600:2");
    }
    try {
      return Press.parse(text.replace(":", ":side."), game);
    } catch (BadInputException refusal) {
      throw new BadInputException("--disk-at: " + refusal.getMessage());
    }
  }
}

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
import twinpad.cli.io.Outputs;
import twinpad.cli.play.InputFile;
import twinpad.cli.play.Press;
import twinpad.machine.Buttons;
import twinpad.machine.Game;
import twinpad.timeline.Movie;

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

  /** What was asked for, and the frames that it needs. */
  private record Wish(String typed, int first, long last) {}

  private final List<Wish> wishes = new ArrayList<>();
  private int lineCount;

  /** The input word for each frame, of a run that starts at {@code firstFrame}. */
  IntToLongFunction script(Game game, int firstFrame) throws BadInputException {
    List<Press> presses = new ArrayList<>();
    for (String spec : specs) {
      try {
        Press press = Press.parse(spec, game);
        presses.add(press);
        wishes.add(new Wish("--input " + spec, press.first(), press.end()));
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
      wishes.add(new Wish("--disk-at " + side, change.first(), change.first()));
    }
    resets.forEach(frame -> wishes.add(new Wish("--reset-at " + frame, frame, frame)));
    powerCycles.forEach(frame -> wishes.add(new Wish("--power-at " + frame, frame, frame)));
    Buttons buttons = game.buttons();
    InputFile lines = file == null ? InputFile.EMPTY : InputFile.read(file);
    lineCount = lines.length();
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

  /**
   * Names the input that a run from frame {@code first} to {@code end} had no frames for. Input
   * that is only cut short is no surprise to one who has chosen the length.
   */
  void noteUnused(int first, int end, boolean lengthChosen, Outputs files) {
    if (lineCount > end - first) {
      files.note(
          "--input-file has %d lines, and the run took only the first %d. --frames %d takes them all."
              .formatted(lineCount, Math.max(0, end - first), lineCount));
    }
    for (Wish wish : wishes) {
      boolean missed = wish.first() >= end || wish.last() < first;
      if (missed || (wish.last() >= end && !lengthChosen)) {
        files.note(
            "%s was %s: the run went from frame %d to %d."
                    .formatted(wish.typed(), missed ? "ignored" : "cut short", first, end)
                + (wish.last() < first || wish.last() - first >= Movie.MAX_LENGTH
                    ? ""
                    : " It needs --frames " + (wish.last() + 1 - first) + "."));
      }
    }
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

package twinpad.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import twinpad.bytes.BadInputException;
import twinpad.cli.io.UserFiles;
import twinpad.machine.Game;

/** An {@code --input-file}: a line a frame, with one to four pad masks in hex. */
public final class InputFile {
  public static final InputFile EMPTY = new InputFile(new int[0][]);
  private static final int MAX_MASKS = 4;

  private static final Pattern SEPARATOR = Pattern.compile("[\\s,;]+");
  private static final Pattern MASK = Pattern.compile("(0[xX])?\\p{XDigit}{1,2}");

  private final int[][] lines;

  private InputFile(int[][] lines) {
    this.lines = lines;
  }

  public static InputFile read(Path file) throws BadInputException {
    return UserFiles.read(file, content -> parse(new String(content, UTF_8)));
  }

  static InputFile parse(String text) throws BadInputException {
    List<String> lines = text.replace("\uFEFF", "").stripTrailing().lines().toList();
    int[][] pads = new int[lines.size()][];
    for (int i = 0; i < pads.length; i++) {
      List<String> masks = SEPARATOR.splitAsStream(lines.get(i).strip()).toList();
      if (masks.size() > MAX_MASKS || !masks.stream().allMatch(MASK.asMatchPredicate())) {
        throw new BadInputException(
            "Line "
                + (i + 1)
                + " is not one to four pad masks in hex, such as '08 00'. The file must be plain UTF-8 text.");
      }
      pads[i] =
          masks.stream()
              .mapToInt(mask -> Integer.parseInt(mask.replaceFirst("0[xX]", ""), 16))
              .toArray();
    }
    return new InputFile(pads);
  }

  /** A pad's mask on a line. Both count from 0. Nothing is held after the last line. */
  public int mask(int line, int pad) {
    return line >= 0 && line < lines.length && pad < lines[line].length ? lines[line][pad] : 0;
  }

  /** The input word of a line. */
  public long input(int line, Game game) {
    long input = 0;
    for (int pad = 0; pad < MAX_MASKS; pad++) {
      input = game.addControls(input, pad, mask(line, pad));
    }
    return input;
  }
}

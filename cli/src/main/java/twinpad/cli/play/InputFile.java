package twinpad.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import twinpad.bytes.BadInputException;
import twinpad.bytes.Hex;
import twinpad.cli.io.UserFiles;
import twinpad.machine.Buttons;
import twinpad.machine.Game;
import twinpad.timeline.Movie;

/** An {@code --input-file}: a line a frame, with one to four pad masks in hex. */
public final class InputFile {
  public static final InputFile EMPTY = new InputFile(new int[0][]);
  private static final int MAX_MASKS = 4;
  private static final int SNIFFED_BYTES = 4096;

  private static final Pattern SEPARATOR = Pattern.compile("[\\s,;]+");
  private static final Pattern MASK = Pattern.compile("(0[xX])?\\p{XDigit}{1,2}");

  private final int[][] lines;

  private InputFile(int[][] lines) {
    this.lines = lines;
  }

  public static InputFile read(Path file) throws BadInputException {
    return UserFiles.read(file, content -> parse(new String(content, UTF_8)));
  }

  /** Whether a file starts as this text does. */
  static boolean recognises(byte[] file) {
    String start =
        new String(file, 0, Math.min(file.length, SNIFFED_BYTES), UTF_8)
            .replace("\uFEFF", "")
            .strip();
    return SEPARATOR.splitAsStream(start).findFirst().filter(MASK.asMatchPredicate()).isPresent();
  }

  /** The pads of a movie. Refuses one that holds anything else. */
  static byte[] write(Movie movie, Game game) throws BadInputException {
    Buttons buttons = game.buttons();
    int[][] pads = new int[movie.length()][];
    int used = 1;
    for (int frame = 0; frame < pads.length; frame++) {
      pads[frame] = new int[MAX_MASKS];
      for (int pad = 0; pad < MAX_MASKS; pad++) {
        pads[frame][pad] = buttons.pad(movie.input(frame), pad);
        used = pads[frame][pad] == 0 ? used : Math.max(used, pad + 1);
      }
    }
    InputFile lines = new InputFile(pads);
    StringBuilder text = new StringBuilder();
    for (int frame = 0; frame < pads.length; frame++) {
      if (lines.input(frame, game) != movie.input(frame)) {
        throw new BadInputException(
            "The input text holds only pads, and line "
                + (frame + 1)
                + " would need Reset, power or another device. Convert the frames before it with --to, or choose another format.");
      }
      for (int pad = 0; pad < used; pad++) {
        text.append(Hex.digits(pads[frame][pad], 2)).append(pad < used - 1 ? ' ' : '\n');
      }
    }
    return text.toString().getBytes(UTF_8);
  }

  /** Its lines as a movie from power-on. */
  Movie movie(Game game) {
    Movie movie = Movie.startingAt(game.powerOn());
    for (int line = 0; line < lines.length; line++) {
      movie.append(input(line, game));
    }
    return movie;
  }

  public int length() {
    return lines.length;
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

package twinpad.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import twinpad.bytes.BadInputException;
import twinpad.nes.InputWord;

/** An {@code --input-file}: a line a frame, with one to four pad masks in hex. */
final class InputFile {
  static final InputFile EMPTY = new InputFile(new long[0]);

  private static final Pattern SEPARATOR = Pattern.compile("[\\s,;]+");
  private static final Pattern MASK = Pattern.compile("(0[xX])?\\p{XDigit}{1,2}");

  private final long[] words;

  private InputFile(long[] words) {
    this.words = words;
  }

  static InputFile read(Path file) throws BadInputException {
    return UserFiles.read(file, content -> parse(new String(content, UTF_8)));
  }

  static InputFile parse(String text) throws BadInputException {
    List<String> lines = text.replace("\uFEFF", "").stripTrailing().lines().toList();
    long[] words = new long[lines.size()];
    for (int i = 0; i < words.length; i++) {
      List<String> masks = SEPARATOR.splitAsStream(lines.get(i).strip()).toList();
      if (masks.size() > InputWord.PADS || !masks.stream().allMatch(MASK.asMatchPredicate())) {
        throw new BadInputException(
            "Line "
                + (i + 1)
                + " is not one to four pad masks in hex, such as '08 00'. The file must be plain UTF-8 text.");
      }
      for (int pad = 0; pad < masks.size(); pad++) {
        int mask = Integer.parseInt(masks.get(pad).replaceFirst("0[xX]", ""), 16);
        words[i] = InputWord.add(words[i], pad, mask);
      }
    }
    return new InputFile(words);
  }

  /** The input word of a line, counted from 0. Nothing is held after the last. */
  long line(int index) {
    return index >= 0 && index < words.length ? words[index] : 0;
  }
}

package twinpad.cli.nes.check;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Machine;

/** Something that must hold on some frames of a run. It is reported at most once. */
abstract class Expectation {
  private static final Pattern WHEN =
      Pattern.compile("\\s*(\\d{1,9})\\s*(-\\s*(\\d{1,9})?\\s*)?:(.*)", Pattern.DOTALL);
  private static final int END = Integer.MAX_VALUE;

  /** What follows the frames. */
  final String subject;

  private final String kind;
  private final String asked;
  private final int first;
  private final int last;
  private @Nullable Finding failure;

  /**
   * {@code typed} may start with {@code N:}, {@code N-M:} or {@code N-:}. Without, it is for the
   * last frame.
   */
  Expectation(String kind, String flag, String typed) throws BadInputException {
    this.kind = kind;
    asked = flag + " '" + typed + "'";
    Matcher when = WHEN.matcher(typed);
    boolean timed = when.matches();
    subject = (timed ? when.group(4) : typed).strip();
    first = timed ? Integer.parseInt(when.group(1)) : END;
    last =
        !timed || when.group(2) == null
            ? first
            : when.group(3) == null ? END : Integer.parseInt(when.group(3));
    if (last < first) {
      throw refusal("It ends before it starts.");
    }
  }

  /**
   * What is wrong with a machine, or null. {@code drawn} has the picture, if this frame has one.
   */
  abstract @Nullable String fault(Machine machine, @Nullable Machine drawn);

  final BadInputException refusal(String why) {
    return new BadInputException(asked + ": " + why);
  }

  final boolean isDue(int frame, int end) {
    return failure == null && (first == END ? frame == end : frame >= first && frame <= last);
  }

  final void look(int frame, Machine machine, @Nullable Machine drawn) {
    String fault = fault(machine, drawn);
    if (fault != null) {
      failure =
          new Finding(
              kind,
              frame,
              null,
              "frame " + frame + " fails " + asked + (fault.isEmpty() ? "" : ": " + fault));
    }
  }

  /** A frame that the run never had cannot pass. */
  final @Nullable Finding outcome(int start, int end) {
    int needed = last == END ? first : last;
    if (failure == null && first != END && (first < start || needed > end)) {
      return new Finding(
          kind,
          first < start ? first : needed,
          null,
          asked + " fails: the run went from frame " + start + " to " + end);
    }
    return failure;
  }
}

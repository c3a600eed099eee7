package twinpad.cli.run;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import twinpad.bytes.BadInputException;
import twinpad.machine.Buttons;
import twinpad.machine.Game;

/**
 * One {@code --input}: {@code input} is held from frame {@code first} to {@code last}, and again
 * after every {@code interval} frames, {@code times} times in all.
 */
record Press(int first, int last, int interval, int times, long input) {
  private static final Pattern SPEC =
      Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?(?:/([1-9]\\d{0,8})x([1-9]\\d{0,8}))?:(.+)");
  private static final Pattern BUTTON = Pattern.compile("(?:p([1-4])\\.)?(.*)");
  private static final Pattern SIDE = Pattern.compile("side\\.(\\d{1,9})");
  private static final Pattern AIM = Pattern.compile("aim\\.(\\d{1,3})\\.(\\d{1,3})");

  long at(int frame) {
    if (frame < first) {
      return 0;
    }
    int round = Math.min((frame - first) / interval, times - 1);
    return frame - round * interval <= last ? input : 0;
  }

  static Press parse(String text, Game game) throws BadInputException {
    Matcher spec = SPEC.matcher(text.replace(" ", "").toLowerCase(Locale.ROOT));
    if (!spec.matches()) {
      throw new BadInputException(
          "'" + text + "' is not like 60:start, 100-160:right+a or 60/40x3:start");
    }
    int first = Integer.parseInt(spec.group(1));
    int last = number(spec.group(2), first);
    if (last < first) {
      throw new BadInputException("'" + text + "' ends before it starts");
    }
    long input = buttons(spec.group(5), game);
    return new Press(first, last, number(spec.group(3), 1), number(spec.group(4), 1), input);
  }

  /** The input word for names such as {@code right+a} or {@code p2.b}, in lower case. */
  static long buttons(String names, Game game) throws BadInputException {
    long input = 0;
    for (String name : names.split("\\+", -1)) {
      input |= button(name, game);
    }
    return input;
  }

  private static long button(String name, Game game) throws BadInputException {
    Buttons buttons = game.buttons();
    Matcher aim = AIM.matcher(name);
    if (aim.matches()) {
      return game.addControls(
          0, 0, buttons.lightGun(number(aim.group(1), 0), number(aim.group(2), 0), false));
    }
    if (name.equals("trigger")) {
      return game.addControls(0, 0, buttons.lightGun(-1, -1, true));
    }
    Matcher side = SIDE.matcher(name);
    if (side.matches()) {
      int controls = buttons.insertSide(number(side.group(1), 0));
      if (controls == 0) {
        throw new BadInputException(
            game.title()
                + (game.diskSides() == 0
                    ? " is not a disk"
                    : " has the sides 1 to " + game.diskSides()));
      }
      return game.addControls(0, 0, controls);
    }
    Matcher button = BUTTON.matcher(name);
    int bit = button.matches() ? buttons.names().indexOf(button.group(2)) : -1;
    if (bit < 0) {
      throw new BadInputException(
          "'"
              + name
              + "' is not a button; they are "
              + String.join(", ", buttons.names())
              + ", trigger and aim.X.Y");
    }
    return game.addControls(0, number(button.group(1), 1) - 1, 1 << bit);
  }

  private static int number(@Nullable String digits, int otherwise) {
    return digits == null ? otherwise : Integer.parseInt(digits);
  }
}

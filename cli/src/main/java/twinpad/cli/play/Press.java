package twinpad.cli.play;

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
public record Press(int first, int last, int interval, int times, long input) {
  private static final Pattern SPEC =
      Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?(?:/([1-9]\\d{0,8})x([1-9]\\d{0,8}))?:(.+)");
  private static final Pattern BUTTON = Pattern.compile("(?:p([1-4])\\.)?(.*)");
  private static final Pattern DEVICE =
      Pattern.compile("(mic|service|fire|coin)|(coin|side|mat|paddle)\\.(\\d{1,9})");
  private static final Pattern AIM = Pattern.compile("aim\\.(\\d{1,3})\\.(\\d{1,3})");

  public long at(int frame) {
    if (frame < first) {
      return 0;
    }
    int round = Math.min((frame - first) / interval, times - 1);
    return frame - round * interval <= last ? input : 0;
  }

  /** The last frame on which it is held. */
  public long end() {
    return last + (long) (times - 1) * interval;
  }

  public static Press parse(String text, Game game) throws BadInputException {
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
  public static long buttons(String names, Game game) throws BadInputException {
    long input = 0;
    for (String name : names.split("\\+", -1)) {
      Matcher button = BUTTON.matcher(name);
      int seat = button.matches() ? number(button.group(1), 1) - 1 : 0;
      input |= game.addControls(0, seat, control(name, game));
    }
    return input;
  }

  /** The controls of one seat, for names that say no seat. */
  public static int controls(String names, Game game) throws BadInputException {
    int controls = 0;
    for (String name : names.split("\\+", -1)) {
      if (name.matches("p[1-4]\\..*")) {
        throw new BadInputException("'" + name + "' names a pad, but a player has only its own.");
      }
      controls |= control(name, game);
    }
    return controls;
  }

  private static int control(String name, Game game) throws BadInputException {
    Buttons buttons = game.buttons();
    Matcher aim = AIM.matcher(name);
    if (aim.matches()) {
      return buttons.lightGun(number(aim.group(1), 0), number(aim.group(2), 0), false);
    }
    if (name.equals("trigger")) {
      return buttons.lightGun(-1, -1, true);
    }
    Matcher device = DEVICE.matcher(name);
    if (device.matches()) {
      return device(
          device.group(device.group(1) != null ? 1 : 2), number(device.group(3), 1), game);
    }
    Matcher button = BUTTON.matcher(name);
    int bit = button.matches() ? buttons.names().indexOf(button.group(2)) : -1;
    if (bit < 0) {
      throw new BadInputException(
          "'"
              + name
              + "' is not a button; they are "
              + String.join(", ", buttons.names())
              + ", trigger, aim.X.Y, mic, coin, coin.2, service, side.N, mat.N, paddle.X and fire");
    }
    return 1 << bit;
  }

  private static int device(String name, int number, Game game) throws BadInputException {
    Buttons buttons = game.buttons();
    int controls =
        switch (name) {
          case "mic" -> buttons.microphone();
          case "service" -> buttons.service();
          case "coin" -> buttons.coin(number - 1);
          case "side" -> buttons.insertSide(number);
          case "mat" -> buttons.step(number - 1);
          case "paddle" -> buttons.paddle(number, false);
          default -> buttons.paddle(-1, true);
        };
    if (controls == 0) {
      throw new BadInputException(game.title() + " " + lack(name, game));
    }
    return controls;
  }

  private static String lack(String name, Game game) {
    Buttons buttons = game.buttons();
    return switch (name) {
      case "mic" -> "has no microphone";
      case "service", "coin" ->
          buttons.coinSlots() == 0
              ? "is not an arcade game"
              : "has the coin slots 1 to " + buttons.coinSlots();
      case "side" ->
          game.diskSides() == 0 ? "is not a disk" : "has the sides 1 to " + game.diskSides();
      case "mat" ->
          buttons.matSensors() == 0
              ? "has no mat; --controllers plugs one in"
              : "has the sensors 1 to " + buttons.matSensors();
      default ->
          buttons.paddlePluggedIn()
              ? "has the paddle positions 0 to 255"
              : "has no paddle; --controllers plugs one in";
    };
  }

  private static int number(@Nullable String digits, int otherwise) {
    return digits == null ? otherwise : Integer.parseInt(digits);
  }
}

package twinpad.cli.nes;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import twinpad.bytes.BadInputException;
import twinpad.machine.Game;
import twinpad.nes.NesGame;
import twinpad.nes.Setting;
import twinpad.nes.ppu.VsPpu;

/** The options that give a {@link Setting}. */
final class SettingOptions {
  @Option(
      names = "--overclock",
      paramLabel = "LINES",
      description = "Give the CPU up to 1000 more scanlines in each frame, against slowdown.")
  private @Nullable Integer extraLines;

  @Option(
      names = "--scatter-input",
      negatable = true,
      description = "Whether the pads change during the picture, and not just before vblank.")
  private @Nullable Boolean scattered;

  @Option(names = "--manual-sides", description = "Never change the side of a disk unasked.")
  private boolean manualSides;

  @Option(
      names = "--dip",
      paramLabel = "SWITCHES",
      description = "The Vs. System's DIP switches 1 to 8, as in 01000000.")
  private @Nullable String switches;

  @Option(
      names = "--vs-ppu",
      paramLabel = "NAME",
      description = "The Vs. System's PPU: 2c03, 2c04-0001 to 2c04-0004, or 2c05-01 to 2c05-05.")
  private @Nullable String ppu;

  @Option(
      names = "--vs-protection",
      paramLabel = "NAME",
      description =
          "The Vs. System's: none, rbi-baseball, tko-boxing, super-xevious or ice-climber.")
  private @Nullable String protection;

  @Option(
      names = "--swap-pads",
      negatable = true,
      description = "Whether a Vs. System game takes the first player from the second port.")
  private @Nullable Boolean swapped;

  /** By the values of {@link Setting#VS_HARDWARE}. */
  static final List<String> PROTECTIONS =
      List.of("none", "rbi-baseball", "tko-boxing", "super-xevious", "ice-climber");

  private record Choice(String flag, Setting setting, int value) {}

  NesGame applyTo(NesGame opened) throws BadInputException {
    NesGame game = opened;
    for (Choice choice : choices()) {
      if (!game.offers(choice.setting())) {
        throw new BadInputException(
            choice.flag()
                + " does not apply to "
                + game.title()
                + (game.revision() == Game.FIRST_REVISION ? " in revision 1." : "."));
      }
      if (choice.value() < 0 || choice.value() > choice.setting().max()) {
        throw new BadInputException(
            choice.flag() + " must be from 0 to " + choice.setting().max() + ".");
      }
      game = game.withSetting(choice.setting(), choice.value());
    }
    return game;
  }

  void requireAgreement(NesGame stored) throws BadInputException {
    for (Choice choice : choices()) {
      if (choice.value() != stored.setting(choice.setting())) {
        throw new BadInputException(choice.flag() + " cannot change what a game was saved with.");
      }
    }
  }

  /** As {@code --dip} takes them. */
  static String switchesOf(NesGame game) {
    int bits = 0x100 | game.setting(Setting.DIP_SWITCHES);
    return new StringBuilder(Integer.toBinaryString(bits)).reverse().substring(0, 8);
  }

  private List<Choice> choices() throws BadInputException {
    List<Choice> choices = new ArrayList<>();
    if (extraLines != null) {
      choices.add(new Choice("--overclock", Setting.EXTRA_LINES, extraLines));
    }
    if (scattered != null) {
      choices.add(new Choice("--scatter-input", Setting.SCATTERED_INPUT, scattered ? 1 : 0));
    }
    if (manualSides) {
      choices.add(new Choice("--manual-sides", Setting.MANUAL_SIDES, 1));
    }
    if (switches != null) {
      if (!switches.matches("[01]{8}")) {
        throw new BadInputException(
            "--dip takes a 0 or a 1 for each of eight switches, as in 01000000.");
      }
      choices.add(
          new Choice(
              "--dip",
              Setting.DIP_SWITCHES,
              Integer.reverse(Integer.parseInt(switches, 2)) >>> 24));
    }
    if (ppu != null) {
      choices.add(
          new Choice("--vs-ppu", Setting.VS_PPU, 1 + placeOf("--vs-ppu", ppu, VsPpu.NAMES)));
    }
    if (protection != null) {
      choices.add(
          new Choice(
              "--vs-protection",
              Setting.VS_HARDWARE,
              placeOf("--vs-protection", protection, PROTECTIONS)));
    }
    if (swapped != null) {
      choices.add(new Choice("--swap-pads", Setting.SWAPPED_PADS, swapped ? 1 : 0));
    }
    return choices;
  }

  private static int placeOf(String flag, String name, List<String> names)
      throws BadInputException {
    int place = names.indexOf(name.toLowerCase(Locale.ROOT));
    if (place < 0) {
      throw new BadInputException(
          flag
              + ": '"
              + name
              + "' is not one of "
              + String.join(", ", names.stream().distinct().toList())
              + ".");
    }
    return place;
  }
}

package twinpad.exchange;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import twinpad.bytes.BadInputException;
import twinpad.bytes.TextLines;
import twinpad.nes.InputWord;
import twinpad.nes.NesGame;
import twinpad.nes.PowerOnRam;
import twinpad.nes.Region;
import twinpad.nes.Setting;
import twinpad.nes.controllers.Controllers;
import twinpad.timeline.Movie;

/**
 * Reads the movies of Mesen and Mesen 2: a zip with settings, and a log with a field for the
 * console and for each device.
 */
final class Mmo implements ForeignMovie {
  private static final String SETTINGS = "GameSettings.txt";
  private static final String LOG = "Input.txt";
  private static final List<String> SAVES =
      List.of("SaveState.mss", "SaveState.mst", "Battery.sav", "Battery.ips");
  private static final List<String> OVERCLOCKING =
      List.of(
          "ExtraScanlinesBeforeNmi",
          "ExtraScanlinesAfterNmi",
          "nes.ppuExtraScanlinesBeforeNmi",
          "nes.ppuExtraScanlinesAfterNmi");
  private static final List<String> PAD =
      List.of("up", "down", "left", "right", "start", "select", "b", "a");

  /** In place of a seat. */
  private static final int ZAPPER = -1;

  private final Map<String, String> settings;
  private final Iterable<String> log;
  private final boolean isMesen2;

  /**
   * For each device's field, the seat of its pad. An adapter's field has that one and those after
   * it.
   */
  private final List<Integer> seats = new ArrayList<>();

  private Controllers controllers = Controllers.PADS;

  Mmo(Map<String, byte[]> zip) throws BadInputException {
    settings = Text.header(TextLines.of(zip.getOrDefault(SETTINGS, new byte[0])));
    log = TextLines.of(zip.getOrDefault(LOG, new byte[0]));
    isMesen2 = settings.containsKey("emu.consoleType");
    if (!(isMesen2 ? is("emu.consoleType", "Nes") : settings.containsKey("Region"))) {
      throw new BadInputException("This Mesen movie is not for the NES.");
    }
    if (SAVES.stream().anyMatch(zip::containsKey)) {
      throw new BadInputException(
          "This movie starts from a Mesen save. Only movies from power-on can be imported.");
    }
    if (settings.containsKey("Cheat")
        || OVERCLOCKING.stream().anyMatch(key -> Text.isOn(settings, key))) {
      throw new BadInputException(
          "This Mesen movie was made with cheats or overclocking, and cannot be imported.");
    }
    if (isMesen2) {
      plug("nes.port1.type", 0);
      plug("nes.port2.type", 1);
      plug("nes.expPort.type", 2);
    } else {
      plugAsInMesen1();
    }
  }

  static boolean isPart(String entryName) {
    return entryName.equals(SETTINGS) || entryName.equals(LOG) || SAVES.contains(entryName);
  }

  static boolean recognises(Map<String, byte[]> zip) {
    return zip.containsKey(SETTINGS) && zip.containsKey(LOG);
  }

  private boolean is(String key, String value) {
    return value.equals(settings.get(key));
  }

  /** There each of four pads has a field, and the adapter's is empty. */
  private void plugAsInMesen1() throws BadInputException {
    boolean famicom = is("ConsoleType", "Famicom");
    boolean adapter = is("ExpansionDevice", "FourPlayerAdapter");
    boolean four = settings.containsKey("Controller3") && (adapter || !famicom);
    if (four) {
      controllers = famicom ? Controllers.FAMICOM_FOUR : Controllers.FOUR_SCORE;
    }
    for (int seat = 0; seat < (four ? InputWord.PADS : 2); seat++) {
      plug("Controller" + (seat + 1), seat);
    }
    if (!adapter) {
      plug("ExpansionDevice", 2);
    }
  }

  private void plug(String port, int seat) throws BadInputException {
    switch (settings.getOrDefault(port, "None")) {
      case "None" -> {}
      case "StandardController", "NesController", "FamicomController", "FamicomControllerP2" ->
          seats.add(seat);
      case "FourScore" -> {
        controllers = Controllers.FOUR_SCORE;
        seats.add(0);
      }
      case "TwoPlayerAdapter" -> {
        controllers = Controllers.FAMICOM_FOUR;
        seats.add(2);
      }
      case "Zapper", "NesZapper", "FamicomZapper" -> {
        if (seat == 0) {
          throw new BadInputException(
              "This movie has the Zapper in port 1, and Twinpad has it in port 2.");
        }
        controllers = Controllers.ZAPPER;
        seats.add(ZAPPER);
      }
      default ->
          throw new BadInputException("This movie uses a controller that Twinpad cannot import.");
    }
  }

  /** Mesen hashes the whole file, before and after any patch. */
  @Override
  public boolean names(NesGame game) {
    String hash =
        Text.lower(settings.getOrDefault("PatchedRomSHA1", settings.getOrDefault("SHA1", "")));
    return hash.isEmpty() || hash.equals(Checksums.sha1(game.file()).hex());
  }

  @Override
  public String gameName() {
    return settings.getOrDefault("GameFile", "");
  }

  /**
   * Mesen reads a line at each vblank, and obeys its Reset or Power button at the end of that
   * frame. It reads one more as it restarts, except that Mesen 2 records none at power-on.
   */
  @Override
  public Movie movie(NesGame game) throws BadInputException {
    boolean ones = is("RamPowerOnState", "255") || is("nes.ramPowerOnState", "AllOnes");
    NesGame played =
        game.withRegion(region(game.region()))
            .withControllers(controllers)
            .withPowerOnRam(ones ? PowerOnRam.ONES : PowerOnRam.ZEROS)
            .withSetting(Setting.SCATTERED_INPUT, 0);
    Movie movie = Movie.startingAt(played.powerOn());
    if (isMesen2) {
      movie.append(0);
    }
    int number = 0;
    int restart = 0;
    boolean surplus = false;
    for (String line : log) {
      number++;
      if (!Text.isInput(line)) {
        continue;
      }
      List<String> fields = TextLines.split(line.trim(), '|');
      long input = input(fields, number);
      if (surplus) {
        surplus = false;
        continue;
      }
      movie.append(InputWord.add(input, 0, restart));
      restart = restart(fields.get(1));
      if (restart == InputWord.POWER_BUTTON && isMesen2) {
        movie.append(InputWord.add(0, 0, restart));
        restart = 0;
      }
      // Where Reset leaves the beam alone, no picture lies between it and the next vblank.
      surplus = restart == InputWord.RESET_BUTTON && !played.resetMovesBeam();
    }
    return movie;
  }

  private Region region(Region automatic) {
    return switch (Text.lower(settings.getOrDefault(isMesen2 ? "nes.region" : "Region", ""))) {
      case "ntsc", "ntscjapan" -> Region.NTSC;
      case "pal" -> Region.PAL;
      case "dendy" -> Region.DENDY;
      default -> automatic;
    };
  }

  private static int restart(String buttons) {
    return buttons.contains("R")
        ? InputWord.RESET_BUTTON
        : buttons.contains("P") ? InputWord.POWER_BUTTON : 0;
  }

  private long input(List<String> fields, int lineNumber) throws BadInputException {
    try {
      if (fields.size() < 2 + seats.size()) {
        throw new BadInputException("it is not a whole frame of input");
      }
      if (fields.get(1).length() != 2) {
        throw new BadInputException("it is not for a plain NES");
      }
      long input = 0;
      for (int device = 0; device < seats.size(); device++) {
        int seat = seats.get(device);
        for (String field : TextLines.split(fields.get(2 + device), ':')) {
          input =
              seat == ZAPPER
                  ? InputWord.add(input, 1, zapper(field))
                  : InputWord.add(input, seat++, pad(field));
        }
      }
      return input;
    } catch (BadInputException cause) {
      throw new BadInputException(
          "Line " + lineNumber + " of this movie's log is unusable: " + cause.getMessage() + ".");
    }
  }

  /** An adapter's empty socket has no places, and the Famicom's second pad has a ninth. */
  private static int pad(String field) throws BadInputException {
    if (!field.isEmpty() && field.length() < PAD.size()) {
      throw new BadInputException("a pad must have eight buttons");
    }
    int mask = 0;
    for (int i = 0; i < field.length(); i++) {
      if (Text.isPressed(field.charAt(i))) {
        if (i >= PAD.size()) {
          throw new BadInputException("the microphone cannot be imported");
        }
        mask |= 1 << InputWord.BUTTONS.indexOf(PAD.get(i));
      }
    }
    return mask;
  }

  private static int zapper(String field) throws BadInputException {
    List<String> words = TextLines.split(field, ' ');
    if (words.size() != 3) {
      throw new BadInputException("the Zapper's aim is missing");
    }
    return InputWord.zapper(
        Text.number(words.get(0)), Text.number(words.get(1)), words.get(2).equals("F"));
  }
}

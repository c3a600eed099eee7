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

/** Reads BizHawk's movies: a zip with a header, and a log whose first line names its columns. */
final class Bk2 implements ForeignMovie {
  static final String HEADER = "Header.txt";
  static final String LOG = "Input Log.txt";
  static final String SETTINGS = "SyncSettings.json";
  static final String LOG_KEY = "LogKey:";
  static final String ZEROS = "\"InitialWRamStatePattern\":[0]";
  static final String ONES = "\"InitialWRamStatePattern\":[255]";
  static final List<String> PAD =
      List.of("Up", "Down", "Left", "Right", "Start", "Select", "B", "A");

  private final Map<String, String> header;
  private final Iterable<String> log;
  private final String settings;
  private final List<String> columns = new ArrayList<>();

  Bk2(Map<String, byte[]> zip) throws BadInputException {
    header = Text.header(lines(zip, HEADER));
    log = lines(zip, LOG);
    settings = String.join("", lines(zip, SETTINGS)).replace(" ", "");
    for (String line : log) {
      if (line.startsWith(LOG_KEY)) {
        columns.addAll(
            TextLines.split(line.substring(LOG_KEY.length()).replace("#", "").trim(), '|'));
        columns.removeIf(String::isEmpty);
      } else if (Text.isInput(line)) {
        if (columns.isEmpty()) {
          assumeColumns(line);
        }
        break;
      }
    }
    if (!header.getOrDefault("Platform", "").equals("NES")) {
      throw new BadInputException("This BizHawk movie is not for the NES.");
    }
    if (Text.isOn(header, "StartsFromSavestate") || Text.isOn(header, "StartsFromSaveRam")) {
      throw new BadInputException(
          "This movie starts from a BizHawk save. Only movies from power-on can be imported.");
    }
    if (header.getOrDefault("Core", "").equals("SubNESHawk")) {
      throw new BadInputException(
          "This SubNESHawk movie changes its input within frames, and cannot be imported.");
    }
    if (columns.isEmpty()) {
      throw new BadInputException("This BizHawk movie is damaged: its log names no buttons.");
    }
  }

  /** For a log whose key is blank: the console's two buttons, and a pad for each further field. */
  private void assumeColumns(String line) {
    List<String> fields = TextLines.split(line.trim(), '|');
    fields.removeIf(String::isEmpty);
    if (fields.isEmpty() || fields.remove(0).length() != 2) {
      return;
    }
    columns.addAll(List.of("Power", "Reset"));
    for (int pad = 1; pad <= Math.min(fields.size(), InputWord.PADS); pad++) {
      for (String button : PAD) {
        columns.add("P" + pad + " " + button);
      }
    }
  }

  static boolean isPart(String entryName) {
    return List.of(HEADER, LOG, SETTINGS).contains(entryName);
  }

  static boolean recognises(Map<String, byte[]> zip) {
    return zip.containsKey(HEADER) && zip.containsKey(LOG);
  }

  /** BizHawk hashes the content of the games that it knows, and the whole file of the others. */
  @Override
  public boolean names(NesGame game) {
    String named = header.getOrDefault("SHA1", header.getOrDefault("MD5", ""));
    String hash = named.substring(named.indexOf(':') + 1);
    return hash.isEmpty() || isHashOf(hash, game.content()) || isHashOf(hash, game.file());
  }

  @Override
  public String gameName() {
    return header.getOrDefault("GameName", "");
  }

  @Override
  public Movie movie(NesGame game) throws BadInputException {
    NesGame played =
        game.withRegion(region())
            .withControllers(ports())
            .withPowerOnRam(powerOnRam())
            .withSetting(Setting.SCATTERED_INPUT, 0);
    Movie movie = Movie.startingAt(played.powerOn());
    // After power-on, BizHawk's first frame starts where Twinpad's second does.
    movie.append(0);
    int[] controls = new int[columns.size()];
    for (int i = 0; i < controls.length; i++) {
      controls[i] = control(columns.get(i));
    }
    int number = 0;
    for (String line : log) {
      number++;
      try {
        if (Text.isInput(line)) {
          append(movie, game, input(line.trim().replace("|", ""), controls));
        }
      } catch (BadInputException cause) {
        throw new BadInputException(
            "Line " + number + " of this movie's log is unusable: " + cause.getMessage() + ".");
      }
    }
    return movie;
  }

  /** A restart that moves the beam takes a frame of its own, as power-on does. */
  private static void append(Movie movie, NesGame game, long input) {
    int reset = game.resetMovesBeam() ? InputWord.RESET_BUTTON : 0;
    long restart = input & InputWord.add(0, 0, InputWord.POWER_BUTTON | reset);
    if (restart != 0) {
      movie.append(restart);
    }
    movie.append(input & ~restart);
  }

  private PowerOnRam powerOnRam() {
    return settings.contains(ZEROS)
        ? PowerOnRam.ZEROS
        : settings.contains(ONES) ? PowerOnRam.ONES : PowerOnRam.STRIPES;
  }

  private Region region() {
    if (settings.contains("\"RegionOverride\":3")) {
      return Region.DENDY;
    }
    boolean pal = Text.isOn(header, "PAL") || settings.contains("\"RegionOverride\":2");
    return pal ? Region.PAL : Region.NTSC;
  }

  private Controllers ports() {
    if (columns.contains("P3 A")) {
      return settings.contains("Famicom4P") ? Controllers.FAMICOM_FOUR : Controllers.FOUR_SCORE;
    }
    return columns.contains("P2 Fire") ? Controllers.ZAPPER : Controllers.PADS;
  }

  /** What a pressed column adds to its seat's controls; 0 if it cannot be imported. */
  private static int control(String column) {
    int button = InputWord.BUTTONS.indexOf(Text.lower(column.substring(column.indexOf(' ') + 1)));
    return switch (column) {
      case "Reset" -> InputWord.RESET_BUTTON;
      case "Power" -> InputWord.POWER_BUTTON;
      case "P2 Fire" -> InputWord.TRIGGER;
      default -> button >= 0 && seat(column) >= 0 ? 1 << button : 0;
    };
  }

  private static int seat(String column) {
    return column.length() > 2 && column.charAt(0) == 'P' ? "1234".indexOf(column.charAt(1)) : -1;
  }

  /** NesHawk counts the Four Score's pads by port: its P1 and P2 are the first and the third. */
  private int pad(String column) {
    int seat = seat(column);
    return ports() == Controllers.FOUR_SCORE
            && settings.contains("FourScore")
            && (seat == 1 || seat == 2)
        ? 3 - seat
        : seat;
  }

  /** A button takes one character of the line, and an axis a number and a comma. */
  private long input(String line, int[] controls) throws BadInputException {
    long input = 0;
    int x = -1;
    int at = 0;
    for (int i = 0; i < controls.length; i++) {
      String column = columns.get(i);
      boolean axis = column.startsWith("P2 Zapper ");
      int end = axis ? line.indexOf(',', at) : at;
      if (end < 0 || end >= line.length()) {
        throw new BadInputException("it is cut off");
      }
      if (column.equals("P2 Zapper X")) {
        x = Text.number(line.substring(at, end));
      } else if (axis) {
        int y = Text.number(line.substring(at, end));
        input = InputWord.add(input, 1, InputWord.zapper(x, y, false));
      } else if (Text.isPressed(line.charAt(at))) {
        if (controls[i] == 0) {
          throw new BadInputException("Twinpad cannot import the control " + column);
        }
        // Releases differ in the order of these two, so their letters count.
        int restart =
            line.charAt(at) == 'P'
                ? InputWord.POWER_BUTTON
                : line.charAt(at) == 'r' ? InputWord.RESET_BUTTON : controls[i];
        input =
            seat(column) < 0
                ? InputWord.add(input, 0, restart)
                : InputWord.add(input, pad(column), controls[i]);
      }
      at = end + 1;
    }
    if (!line.substring(at).replace('.', ' ').trim().isEmpty()) {
      throw new BadInputException("it has a controller that Twinpad cannot import");
    }
    return input;
  }

  private static boolean isHashOf(String hash, byte[] data) {
    return Text.lower(hash)
        .equals((hash.length() == 32 ? Checksums.md5(data) : Checksums.sha1(data)).hex());
  }

  private static Iterable<String> lines(Map<String, byte[]> zip, String name) {
    return TextLines.of(zip.getOrDefault(name, new byte[0]));
  }
}
